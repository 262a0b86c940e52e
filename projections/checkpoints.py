"""The past at little cost: copies of the state, kept in memory at intervals through the log."""

from bisect import bisect_left, bisect_right
from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..events.base import Event, Time
from ..events.core import Moved
from ..events.log import Mark
from .fold import fold
from .history import History
from .index import Index
from .replay import fold_lines
from .state import State

STRIDE = 1 << 18
STRIDE_PER_THING = 1 << 10
"""Bytes of log between copies. Larger states are further apart, so memory follows the log."""


class Stop(NamedTuple):
    """A point in the story: after so many live entries, or at a time within the last of them."""

    taken: int
    time: Time | None = None


class Checkpoints:
    def __init__(self, index: Index) -> None:
        self._index = index
        self._copies: list[tuple[int, State]] = []
        """Each state, with the count of live entries that made it."""

    def keep(self, taken: int) -> None:
        """Forget whatever rests on more than the first so many live entries."""
        self._copies = [copy for copy in self._copies if copy[0] < taken]

    def lay(self, history: History) -> bool:
        """Add the next checkpoint ahead of need. False once they reach the end of the log."""
        taken, state = self._nearest(history, len(self._index.live))
        if (due := self._next_due(taken, state)) >= len(self._index.live):
            return False
        self._fold_on(history, state.copy(), taken, due)
        return True

    def states(self, history: History, stops: Iterable[Stop]) -> Iterator[State]:
        """The whole state at each of some stops, in story order. The next one changes it."""
        state, reached, rest = State.opening(history.log.header), 0, deque[Event]()
        for taken, time in stops:
            if taken > reached:
                fold(state, rest)
                saved, copy = self._nearest(history, taken - 1)
                if saved > reached:
                    state, reached = copy.copy(), saved
                self._fold_on(history, state, reached, taken - 1)
                reached, rest = taken, deque(history.read(self._offset(taken - 1)).events)
            while rest and (time is None or not isinstance(rest[0], Moved) or rest[0].to <= time):
                fold(state, [rest.popleft()])
            if time is not None:
                state.clock.now = time
            yield state

    def _nearest(self, history: History, taken: int) -> tuple[int, State]:
        self._copies = self._copies or [(0, State.opening(history.log.header))]
        return self._copies[bisect_right(self._copies, taken, key=lambda copy: copy[0]) - 1]

    def _fold_on(self, history: History, state: State, taken: int, goal: int) -> None:
        while taken < goal:
            due = self._next_due(*self._copies[-1])
            stop = due if taken < due < goal else goal
            _, _, line, offset = self._index.live[taken]
            mark = Mark(offset, line - 1, history.log.link_before(offset))
            fold_lines(history.log, state, mark, history.head.rewinds, self._offset(stop))
            if (taken := stop) >= due:
                self._copies.append((taken, state.copy()))

    def _next_due(self, taken: int, state: State) -> int:
        if not (live := self._index.live):
            return 0
        offset = self._offset(taken) + STRIDE + STRIDE_PER_THING * len(state.things)
        return bisect_left(live, offset, key=lambda spot: spot.offset)

    def _offset(self, taken: int) -> int:
        return self._index.live[taken].offset
