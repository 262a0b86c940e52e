"""Characters and environments as they stand."""

from collections.abc import Iterator

from ....events.base import Time
from ....projections.clock import show_time
from ....projections.state import State
from ....projections.wfrp import Character, Environment
from ...blocks import Block, Card, Facts, Heading, Table, meter
from .. import spaced


def sheet(thing: Character | Environment, state: State) -> Card:
    if isinstance(thing, Character):
        return _character(thing, state)
    rows = [[label, spaced(beast)] for label, beast in thing.table.items()]
    return Card(thing.name, "an environment", [Table(["Roll", "Beast"], rows)])


def summary(state: State) -> Iterator[Block]:
    rows = [
        [
            who.name,
            f"{who.wounds} of {who.max_wounds}" if who.alive else "dead",
            str(who.bleeding) if who.alive else "",
            str(who.corruption),
            "marked" if who.dhar else "",
            _spell(who),
            spaced(who.beast or ""),
        ]
        for who in state.all(Character)
    ]
    if rows:
        yield Heading("The Old World")
        yield Table(
            ["Character", "Wounds", "Bleeding", "Corruption", "Dhar", "Spell", "Beast"], rows
        )


def _character(who: Character, state: State) -> Card:
    skills = {"Channelling": who.channelling, "Pray": who.pray}
    blood = ", ".join(f"{lost} from {state.name_of(id)}" for id, lost in who.cuts.items())
    facts = [
        ("Bleeding", str(who.bleeding) if who.alive and who.bleeding else ""),
        ("Profile", f"S {who.strength}, T {who.toughness}, WP {who.willpower}"),
        ("Skills", ", ".join(f"{skill} {rating}" for skill, rating in skills.items() if rating)),
        ("Corruption", f"{who.corruption}{', marked by Dhar' if who.dhar else ''}"),
        ("Spell", _spell(who)),
        ("Wounds spent on it", blood),
        ("Cards", _cards(who, state) if who.seer else ""),
        ("Beast", _beast(who)),
        ("Next summons", _later(who.summons_again, state)),
    ]
    callings = {"wizard": who.channelling, "priest": who.pray, "seer": who.seer}
    subtitle = ", ".join(word for word, is_so in callings.items() if is_so) or "a character"
    blocks: list[Block] = [meter("Wounds", who.wounds, who.max_wounds), Facts(facts)]
    return Card(who.name, subtitle if who.alive else f"{subtitle}, dead", blocks)


def _spell(who: Character) -> str:
    return "" if who.channel == "none" else f"{who.channel} at {who.channelled} of {who.cn}"


def _cards(seer: Character, state: State) -> str:
    ready = "prepared" if seer.prepared else "not prepared"
    again = _later(seer.reads_again, state)
    return f"{ready}; next reading {again}" if again else ready


def _beast(who: Character) -> str:
    if who.beast is None or who.beast_until is None:
        return ""
    beast, until = spaced(who.beast), show_time(who.beast_until)
    if who.beast_status == "present":
        return f"{beast}, until {until}"
    if who.beast_arrives is None:
        return f"{beast}, too far off to come by {until}"
    return f"{beast}, coming at {show_time(who.beast_arrives)}, until {until}"


def _later(time: Time | None, state: State) -> str:
    return f"from {show_time(time)}" if time is not None and time > state.clock.now else ""
