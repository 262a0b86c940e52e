"""The state as it stood at an entry or a story time."""

from ..events.base import Number, Time
from ..events.core import Moved
from ..events.entry import Entry, rank
from ..events.errors import BadValue
from ..events.records import changed
from . import snapshot
from .clock import show_time
from .fold import fold
from .history import History, Spot
from .replay import Head, fold_lines
from .state import State


def state_before(history: History, offset: int) -> State:
    """The state after the live entries that lie before an offset."""
    log, rewinds = history.log, history.head.rewinds
    start = snapshot.load(log, by=offset)
    if not start or any(each.first <= start.mark.line < each.line for each in rewinds):
        start = Head.opening(log)
    fold_lines(log, start.state, start.mark, rewinds, offset)
    return start.state


def state_after(history: History, spot: Spot | None, until: Time | None = None) -> State:
    """The state after a live entry (before any, for None), or part-way through it."""
    state = state_before(history, spot.offset if spot else history.log.start.offset)
    if spot:
        entry = history.read(spot.offset)
        fold(state, (entry if until is None else up_to(entry, until)).events)
    if until is not None:
        state.clock.now = until
    return state


def spot_of(history: History, number: Number) -> Spot | None:
    """A live entry's place. A void entry or a correction stands after the one before it."""
    if number == 0:
        return None
    history.passage(number)
    earlier = None
    for spot in history.live_backward():
        if spot.number == number:
            return spot
        if earlier is None and rank(spot.number) < rank(number):
            earlier = spot
    return earlier


def spot_at(history: History, time: Time) -> Spot | None:
    """The place of the last live entry that began at or before a time."""
    clock = history.head.state.clock
    if not clock.start <= time <= clock.now:
        raise BadValue(
            f"The campaign has no {show_time(time)}.",
            f"It runs from {show_time(clock.start)} to {show_time(clock.now)}.",
        )
    return next((spot for spot in history.live_backward() if spot.at <= time), None)


def up_to(entry: Entry, time: Time) -> Entry:
    """An entry without what happened after a time."""
    for index, event in enumerate(entry.events):
        if isinstance(event, Moved) and event.to > time:
            return changed(entry, events=entry.events[:index])
    return entry
