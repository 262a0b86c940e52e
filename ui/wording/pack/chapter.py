"""A moon of the wolf-pack game, topic by topic."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from ....events import pack
from ....events.base import Event, Id
from ....events.core import Picked
from ....projections.words import counting, listing
from ...blocks import Block, Heading, Line
from ...reports.telling import told
from .. import Names, named


def by_topic(events: Sequence[Event], name: Names) -> Iterator[Block]:
    def said(*kinds: type[Event]) -> list[Line]:
        return [line for each in events if isinstance(each, kinds) for line in told(each, name)]

    reckonings = [each for each in events if isinstance(each, pack.Reckoned)]
    topics = {
        "At the Summit": said(pack.Howled, pack.Divined),
        "Newcomers": [*said(pack.Founded), *_arrivals(events, name)],
        "Hunts": _hunts(events, name),
        "Battles": said(pack.BattleBegan, pack.BattleEnded),
        "Omens and powers": said(pack.OmenFound, pack.Empowered),
        "Hunger": [_hunger(each, name) for each in reckonings],
        "Land": [*said(pack.Charted, pack.Handover), *(_land(each, name) for each in reckonings)],
        "Deaths": _deaths(events, name),
        "Wounds": said(pack.Wounded, pack.Injured),
        "Healing": said(pack.Healed),
        "New ranks": said(pack.Joined, pack.Promoted),
        "Ranks due": said(pack.Aged),
    }
    for title, lines in topics.items():
        if lines:
            yield Heading(title, minor=True)
            yield from lines


def _arrivals(events: Sequence[Event], name: Names) -> Iterator[Line]:
    arrived: dict[Id | None, list[Id]] = defaultdict(list)
    for event in events:
        if isinstance(event, pack.Arrived):
            arrived[event.pack].append(event.id)
    for home, wolves in arrived.items():
        yield Line(f"{f'To {name(home)}' if home else 'With no pack'}: {named(wolves, name)}.")


def _hunts(events: Sequence[Event], name: Names) -> list[Line]:
    hunts: dict[Id, list[pack.Hunted]] = {
        each.pack: [] for each in events if isinstance(each, pack.Reckoned)
    }
    for event in events:
        if isinstance(event, pack.Hunted):
            hunts.setdefault(event.who, []).append(event)
    return [Line(f"{name(who)} makes {_bag(made)}.") for who, made in hunts.items()]


def _bag(hunts: Sequence[pack.Hunted]) -> str:
    if not hunts:
        return "no hunt"
    fates = []
    for verb, outcome in (("catches", "success"), ("misses", "failure")):
        prey = Counter(each.prey for each in hunts if each.outcome == outcome)
        if prey:
            counts = (each + f" ×{count}" * (count > 1) for each, count in prey.items())
            fates.append(f"{verb} {listing(counts)}")
    return f"{counting(len(hunts), 'hunt')}: it {', and '.join(fates)}"


def _hunger(event: pack.Reckoned, name: Names) -> Line:
    return Line(f"{name(event.pack)} ends the moon {event.hunger}, on {event.eaten:g} food.")


def _land(event: pack.Reckoned, name: Names) -> Line:
    owed = f", and owes {counting(event.deaths_owed, 'death')}" if event.deaths_owed else ""
    land = named(event.land, name) or "no land"
    return Line(f"{name(event.pack)} ends the moon with {land}{owed}.")


def _deaths(events: Sequence[Event], name: Names) -> list[Line]:
    """With the die that picked each wolf for the toll."""
    return [
        line
        for each in events
        if isinstance(each, pack.Killed | pack.Culled | pack.DebtLapsed)
        or (isinstance(each, Picked) and each.rule == "pack.toll")
        for line in told(each, name)
    ]
