"""Characters and chases as they stand."""

from collections.abc import Iterator
from typing import get_args

from ....engine.forsaken.cold import lifetime
from ....engine.forsaken.pool import wound_penalty
from ....engine.forsaken.traits import most, rating, titled
from ....events.forsaken import Attribute, Damage
from ....projections.clock import show_span, show_time
from ....projections.forsaken import Character, Chase
from ....projections.state import State
from ....projections.words import counting, listing
from ...blocks import Block, Box, Card, Facts, Heading, Table, Track, meter
from .. import signed
from .story import GROUND, KINDS, position, sky, wounds

ATTRIBUTES = get_args(Attribute)
GROUPS = {"Mental": ATTRIBUTES[:3], "Physical": ATTRIBUTES[3:6], "Social": ATTRIBUTES[6:]}
COMPASS = (
    "north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west",
)  # fmt: skip


def sheet(thing: Character | Chase, state: State) -> Card:
    return _character(thing, state) if isinstance(thing, Character) else _chase(thing, state)


def summary(state: State) -> Iterator[Block]:
    if cast := state.all(Character):
        rows = [
            [
                who.name,
                titled(who.form) if who.is_werewolf else titled(who.kind).replace(" ", "-"),
                (wounds(who.wounds) or "unhurt") if who.alive else "dead",
                str(who.essence) if who.is_werewolf else "",
                ", ".join([*map(titled, who.conditions), *who.tilts]),
            ]
            for who in cast
        ]
        yield Heading("The Forsaken and their prey")
        yield Table(["Character", "Form", "Health", "Essence", "Conditions and Tilts"], rows)
    if chases := state.all(Chase):
        rows = [
            [each.name, *map(state.name_of, (each.hunter, each.prey)), each.status, _spoor(each)]
            for each in chases
        ]
        yield Table(["Chase", "Hunter", "Prey", "Status", "Spoor"], rows)


def _character(who: Character, state: State) -> Card:
    tracks = [_health(who), meter("Willpower", who.willpower, most(who, "willpower"))]
    subtitle = KINDS[who.kind]
    if who.is_werewolf:
        tracks.append(meter("Essence", who.essence, most(who, "essence")))
        subtitle += f" in {titled(who.form)}, Primal Urge {who.primal_urge}"
    facts = [
        *((group, ", ".join(_trait(who, each) for each in of)) for group, of in GROUPS.items()),
        ("Skills", ", ".join(f"{titled(skill)} {n}" for skill, n in who.skills.items() if n)),
        ("Body", _trait(who, "size")),
        ("Senses", _senses(who)),
        ("Tilts", ", ".join(who.tilts)),
        ("Conditions", ", ".join(map(titled, who.conditions))),
        ("Beats", str(who.beats or "")),
        ("Blood trail", _blood_trail(who, state)),
        ("Position", position(who.east, who.north)),
    ]
    return Card(who.name, subtitle + ", dead" * (not who.alive), [*tracks, Facts(facts)])


def _health(who: Character) -> Track:
    """The worst wounds go on the left, as on paper."""
    boxes: list[Box] = [kind for kind in get_args(Damage)[::-1] for _ in range(getattr(who, kind))]
    boxes += ["empty"] * (who.boxes - len(boxes))
    caption = wounds(who.wounds) or "unhurt"
    if who.alive and (penalty := wound_penalty(who)):
        caption += f"; {signed(penalty.amount)} to rolls"
    return Track("Health", boxes, caption)


def _trait(who: Character, trait: str) -> str:
    now, in_hishu = rating(who, trait), getattr(who, trait)
    return f"{titled(trait)} {now}" + ("" if now == in_hishu else f" ({in_hishu} in Hishu)")


def _senses(who: Character) -> str:
    where = "on both sides of" if who.on_both_sides else "across"
    parts = [
        who.senses if who.is_werewolf else "",
        f"{listing(who.across)} {where} the Gauntlet" if who.across else "",
        f"no {' or '.join(who.lost_senses)}" if who.lost_senses else "",
    ]
    return "; ".join(filter(None, parts))


def _blood_trail(who: Character, state: State) -> str:
    if who.quarry is None or who.quarry_until is None:
        return ""
    bearing = who.bearing(state)
    way = "right here" if bearing is None else f"{COMPASS[round(bearing / 45) % 8]} ({bearing}°)"
    return f"{state.name_of(who.quarry)}, {way}, until {show_time(who.quarry_until)}"


def _chase(chase: Chase, state: State) -> Card:
    signs = [
        f"strength {signed(chase.trail)}" if chase.trail else "",
        f"{counting(chase.age, 'day')} old" if chase.age else "fresh",
        "bloody" if chase.bleeding else "",
    ]
    fading = f"; a spoor fades every {show_span(lifetime(chase))}" if chase.fade_due else ""
    facts = [
        ("Hunter", state.name_of(chase.hunter)),
        ("Prey", state.name_of(chase.prey)),
        ("Spoor", _spoor(chase)),
        ("Ground", f"{GROUND[chase.terrain]}, {counting(chase.miles, 'mile')} apart"),
        ("Trail", ", ".join(filter(None, signs))),
        ("Weather", sky(chase.weather) + fading),
        ("Next rolls", show_time(chase.rolls_due) if chase.rolls_due else ""),
        ("Found at", show_time(chase.find_due) if chase.find_due else ""),
    ]
    kind = "a contested chase" if chase.contested else "an uncontested chase"
    return Card(chase.name, f"{kind}: {chase.status}", [Facts(facts)])


def _spoor(chase: Chase) -> str:
    return f"{chase.spoor} of {chase.needed} needed" if chase.contested else ""
