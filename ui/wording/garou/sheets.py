"""Werewolves and humans as they stand."""

from collections.abc import Iterator

from ....engine.garou.characters import MOST_RAGE
from ....engine.ratings import label
from ....events.base import Id
from ....projections.clock import show_time
from ....projections.garou import Character
from ....projections.state import State
from ...blocks import Block, Card, Facts, Heading, Table, meter
from .. import spaced
from ..ratings import dotted, rating_facts
from .story import sought, standing

VIRTUES = {"conscience": 5, "instincts": 5, "courage": 5}
WILLPOWER = {"willpower": 10}
LEANINGS = {"human": "toward the human", "wolf": "toward the wolf", "balanced": "balanced"}


def sheet(who: Character, state: State) -> Card:
    cursed = who.kind == "werewolf"
    boxes = VIRTUES | ({"gnosis": 10, "rage": MOST_RAGE.of(state)} if cursed else {}) | WILLPOWER
    tracks = [
        meter(label(name), dots, max(dots, boxes[name])) for name, dots in who.dots(*boxes).items()
    ]
    now = [
        ("Form", _form(who) if cursed and who.alive else ""),
        ("Condition", ", ".join(_conditions(who))),
        ("Trance", _trance(who)),
        ("Strain", str(who.strain or "")),
        ("Bitten", spaced(who.fate or "")),
        ("Haunted by", ", ".join(_ghost(who, ghost, state) for ghost in who.ghosts)),
    ]
    always = [
        ("Leaning", LEANINGS[who.leaning] if cursed else ""),
        *rating_facts(who),
        ("Fetch Traits", dotted(who.traits)),
        ("Nature", who.nature or ""),
        ("Demeanor", who.demeanor or ""),
        ("Renown", str(who.renown or "")),
        ("Mark", who.mark or ""),
    ]
    subtitle = standing(who.kind, who.breed, who.species)
    return Card(who.name, subtitle, [Facts(now), *tracks, Facts(always)])


def summary(state: State) -> Iterator[Block]:
    rows = [
        [
            who.name,
            who.form if who.kind == "werewolf" else "human",
            *map(str, who.dots("rage", "willpower", "gnosis", "conscience").values()),
            ", ".join(_conditions(who)) or spaced(who.fate or ""),
            ", ".join(map(state.name_of, who.ghosts)),
        ]
        for who in state.all(Character)
    ]
    if rows:
        yield Heading("The cursed, and those near them")
        yield Table(
            ["Name", "Form", "Rage", "Will", "Gnosis", "Conscience", "Condition", "Ghosts"], rows
        )


def _form(who: Character) -> str:
    notes: list[str] = [who.form]
    if who.form != "homid":
        notes += ["forced"] * who.forced + ["fed" if who.fed else "not yet fed"]
    if who.held_until is not None:
        notes.append(f"held until {show_time(who.held_until)}")
    if who.changing:
        notes.append(f"changing to {who.changing.form} by {show_time(who.changing.until)}")
    if who.warded_until is not None:
        notes.append(f"warded until {show_time(who.warded_until)}")
    return ", ".join(notes)


def _conditions(who: Character) -> list[str]:
    conditions = {
        "in control": who.control,
        "in a frenzy": who.frenzy,
        "asleep": who.asleep,
        "in a trance": who.trance,
        "in the Umbra": who.in_umbra,
        "slipping": who.slipping,
        "mad": who.mad,
    }
    return [words for words, holds in conditions.items() if holds] if who.alive else ["dead"]


def _trance(who: Character) -> str:
    if not (trance := who.trance):
        return ""
    term = "its span has passed" if trance.until is None else f"until {show_time(trance.until)}"
    return f"at {trance.caern}, {sought(trance.purpose, trance.trait, trance.level)}; {term}"


def _ghost(who: Character, ghost: Id, state: State) -> str:
    away = f" (gone until {show_time(who.gone[ghost])})" if ghost in who.gone else ""
    return state.name_of(ghost) + away
