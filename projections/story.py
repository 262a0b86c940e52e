"""A stretch of the story: between two entries or times, or about one thing."""

from collections.abc import Callable, Iterator

from ..events.base import Event, Id, Number, Time
from ..events.core import Moved
from ..events.entry import Entry, rank
from ..events.errors import BadValue
from ..events.hints import held
from ..events.records import changed
from .history import History, Passage
from .past import up_to

Rank = tuple[int, int]
Bound = tuple[Number, Time | None]
"""An entry's number, or else a time. Both ends of a stretch are in it."""


def story(
    history: History, since: Bound | None, until: Bound | None, who: Id | None
) -> Iterator[Passage]:
    earliest, latest = (bound[1] if bound else None for bound in (since, until))
    first, last = _rank_of(history, since, (0, 0)), _rank_of(history, until, (1 << 62, 0))
    if first > last or (earliest is not None and latest is not None and earliest > latest):
        raise BadValue("The stretch ends before it begins.", "Swap its two ends.")
    for passage in _numbered(
        history, first, last, lambda at: history.may_hold(at, earliest, latest, who)
    ):
        if entry := _part(passage.entry, earliest, latest, who):
            yield passage if entry is passage.entry else changed(passage, entry=entry)


def _rank_of(history: History, bound: Bound | None, default: Rank) -> Rank:
    if bound is None or bound[1] is not None:
        return default
    return rank(bound[0] and history.passage(bound[0]).entry.number)


def _numbered(
    history: History, first: Rank, last: Rank, may_matter: Callable[[int], bool]
) -> Iterator[Passage]:
    """The entries numbered in a range, and those that a correction in it changed."""
    corrections = [each for each in history.head.rewinds if first <= rank(each.number) <= last]
    named = {
        n for each in map(history.corrected, corrections) for n in (*each.removed, *each.added)
    }
    for number, offsets in history.order():
        within = first <= rank(number) <= last
        rewritten = corrections and offsets[-1] > corrections[0].offset and len(offsets) > 1
        if not (within or rewritten or number in named) or not may_matter(offsets[-1]):
            continue
        if passage := history.passage_at(number, offsets):
            causes = (each.correction.number for each in passage.revisions if each.correction)
            if within or any(first <= rank(cause) <= last for cause in causes):
                yield passage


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
        return entry if who in involved(entry) else None
    kept: list[Event] = []
    moved: list[Event] = []
    for event in entry.events:
        if isinstance(event, Moved):
            moved = [event]
        elif who in held(event, Id):
            kept += [*moved, event]
            moved = []
    return changed(entry, events=tuple(kept)) if kept else None


def involved(entry: Entry) -> Iterator[Id]:
    """The things that an entry's events or its action name."""
    for event in entry.events:
        yield from held(event, Id)
    for value in entry.action.values():
        for each in value if isinstance(value, list) else [value]:
            if isinstance(each, dict) and isinstance(each.get("id"), str):
                yield each["id"]
