"""A stretch of the story: between two entries or times, or about one thing."""

from collections.abc import Iterator

from ..events.base import Event, Id, Number, Time, changed
from ..events.core import Moved
from ..events.entry import Entry, rank
from ..events.errors import BadValue
from ..events.hints import held
from .history import History, Passage
from .past import up_to

Bound = tuple[Number, Time | None]
"""An entry's number, or else a time. Both ends of a stretch are in it."""


def story(
    history: History, since: Bound | None, until: Bound | None, who: Id | None
) -> Iterator[Passage]:
    earliest, latest = (bound[1] if bound else None for bound in (since, until))
    first, last = (_entry_of(history, bound) for bound in (since, until))
    if earliest is not None and latest is not None and earliest > latest:
        raise BadValue("The stretch ends before it begins.", "Swap the two times.")
    begun = first is None
    for number, offsets in history.order():
        begun = begun or number == first
        if begun and history.may_hold(offsets[-1], earliest, latest, who):
            passage = history.passage_at(number, offsets)
            if passage and (entry := _part(passage.entry, earliest, latest, who)):
                yield passage if entry is passage.entry else changed(passage, entry=entry)
        if number == last:
            if not begun:
                raise BadValue("The stretch ends before it begins.", "Swap the two entries.")
            return


def _entry_of(history: History, bound: Bound | None) -> Number | None:
    """The action that a bound means. A correction's number means the entry that it corrected."""
    if bound is None or bound[1] is not None or rank(bound[0]) == (0, 0):
        return None
    entry = history.passage(bound[0]).entry
    return entry.correction.target if entry.correction else entry.number


def _part(entry: Entry, since: Time | None, until: Time | None, who: Id | None) -> Entry | None:
    if until is not None:
        if entry.at > until:
            return None
        entry = up_to(entry, until)
    if since is not None and entry.at < since:
        moves = (i for i, e in enumerate(entry.events) if isinstance(e, Moved) and e.to >= since)
        if (index := next(moves, None)) is None:
            return None
        entry = changed(entry, events=entry.events[index:])
    return entry if who is None else _about(entry, who)


def _about(entry: Entry, who: Id) -> Entry | None:
    """A whole action that involves a thing, or just its part in the passing of time."""
    if not any(isinstance(event, Moved) for event in entry.events):
        asked = (each for value in entry.action.values() for each in _listed(value))
        involved = {"id": who} in asked or any(who in held(event, Id) for event in entry.events)
        return entry if involved else None
    kept: list[Event] = []
    moved: list[Event] = []
    for event in entry.events:
        if isinstance(event, Moved):
            moved = [event]
        elif who in held(event, Id):
            kept += [*moved, event]
            moved = []
    return changed(entry, events=tuple(kept)) if kept else None


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]
