"""A moon's chapter, for players: its events by topic, the rest as story, and the seal."""

from collections import defaultdict
from collections.abc import Iterator

from ...engine.view import View
from ...events.base import Event, Roll, Time
from ...events.core import Moved
from ...events.entry import Entry, rank
from ...events.errors import BadValue
from ...events.records import changed
from ...events.registry import system_of
from ...projections.clock import show_time
from ...projections.history import Passage
from ..blocks import Block, Facts, Heading, Line, Tale
from ..wording import Names, system_wording, wording_of
from .telling import tale, told


def chapter(view: View, moon: int) -> Iterator[Block]:
    clock, name = view.state.clock, view.names
    if not 1 <= moon <= clock.moon:
        raise BadValue(f"The campaign has no moon {moon}.", f"It is now in moon {clock.moon}.")
    start, end = clock.start_of(moon), clock.start_of(moon + 1)
    since, until = show_time(start), show_time(min(end, clock.now))
    by_topic: dict[str, list[Event]] = defaultdict(list)
    story: list[Tale] = []
    revised: list[Entry | None] = []
    for passage in view.story(since, until):
        events = list(_within(passage.entry, start, end))
        if events:
            revised += (each.correction for each in passage.revisions)
        if passage.live and (rest := _sort_out(events, by_topic, name)):
            story.append(tale(Passage(changed(passage.entry, events=rest)), name))
    corrections = [tale(Passage(each), name) for each in _corrections(view, start, end, revised)]

    yield Heading(f"Moon {moon}" + ", so far" * (clock.now < end), f"{since} to {until}")
    for system, events in by_topic.items():
        if tell := system_wording(system).chapter:
            yield from tell(events, name)
    if not by_topic and not story:
        yield Line("There is nothing to tell.")
    for title, tales in (
        ("Also this moon" if by_topic else "", story),
        ("Corrections", corrections),
    ):
        yield from [Heading(title, minor=True)] if title and tales else ()
        yield from tales
    yield from seal(view)


def seal(view: View) -> Iterator[Block]:
    """With these, players can later show that the record or the dice were changed."""
    yield Heading("Keep these", "they let you check the record and the dice later", minor=True)
    yield Facts(
        [
            (f"Link, after entry {rank(view.head().latest)[0]}", view.link),
            (f"Commitment to period {view.state.period}", view.commitment),
        ]
    )


def _within(entry: Entry, start: Time, end: Time) -> Iterator[Event]:
    """A moon's last instant is the next one's first. What falls due then closes the old moon,
    unless its system says that it opens the new one, and what is done then is in the new one."""
    at = entry.at
    if at >= end:
        return
    for event in entry.events:
        at = event.to if isinstance(event, Moved) else at
        opening = isinstance(event, wording_of(event.type).opens_moon)
        closed_the_last = entry.at < start == at and not opening
        if not closed_the_last and not (at == end and opening):
            yield event


def _sort_out(
    events: list[Event], by_topic: dict[str, list[Event]], name: Names
) -> tuple[Event, ...]:
    """File the events of systems that write their own chapter, and give those left to tell."""
    rest: list[Event] = []
    moved: list[Event] = []
    for event in events:
        owner = event.rule if isinstance(event, Roll) else event.type
        if isinstance(event, Moved):
            moved = [event]
        elif wording_of(owner).chapter:
            by_topic[system_of(owner)].append(event)
        elif told(event, name):
            rest += [*moved, event]
            moved = []
    return tuple(rest)


def _corrections(view: View, start: Time, end: Time, revised: list[Entry | None]) -> list[Entry]:
    """Those that were made in this moon, and those that changed it since."""
    touching = {each.number for each in revised if each}
    with view.history() as history:
        made = history.corrections_seen()
        return [each for each in made if start <= each.at < end or each.number in touching]
