"""What falls due next. Due times live in the state; this puts them in order."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from heapq import heappop, heappush
from math import inf
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from ..events.base import Id, Time
from .state import State, Thing


class Watch(Protocol):
    """Something that can fall due: for each thing of a kind, or once for a whole system."""

    @property
    def system(self) -> str: ...
    @property
    def kind(self) -> type[Thing] | None: ...
    @property
    def due(self) -> Callable[[Any], Time | None]: ...


W = TypeVar("W", bound=Watch)


class Deadline(NamedTuple, Generic[W]):
    at: Time
    timer: W
    subject: Thing | None


class Agenda(Generic[W]):
    """A heap of deadlines, so that each costs its own work and not a look at every thing.

    Ties go by system name, then the order in which the subjects were made, then the order of
    `timers`. A system's own timer comes after its things'.
    """

    def __init__(self, state: State, timers: Sequence[W]) -> None:
        self._state = state
        self._timers = timers
        self._by_kind: dict[type[Thing], list[int]] = {}
        self._pending: dict[tuple[Id | None, int], Time] = {}
        self._heap: list[tuple[Time, str, float, int, Id | None]] = []
        for index, timer in enumerate(timers):
            if timer.kind:
                self._by_kind.setdefault(timer.kind, []).append(index)
            else:
                self._look(None, index)
        for kind in self._by_kind:
            self.review(thing.id for thing in state.all(kind))

    @property
    def follows_things(self) -> bool:
        return bool(self._by_kind)

    def review(self, touched: Iterable[Id]) -> None:
        """Look again at things that may have changed."""
        for id in touched:
            thing = self._state.things[id]
            for index in self._by_kind.get(type(thing), ()):
                self._look(thing, index)

    def next_time(self) -> Time | None:
        while self._heap:
            at, _, _, index, id = self._heap[0]
            if self._pending.get((id, index)) == at:
                return at
            heappop(self._heap)
        return None

    def take(self, until: float) -> Iterator[Deadline[W]]:
        """Each deadline up to a time. Its subject is looked at again once it has been fired."""
        while (at := self.next_time()) is not None and at <= until:
            deadline, index = self._pop()
            yield deadline
            self._look(deadline.subject, index)

    def drain(self) -> Iterator[Deadline[W]]:
        """The deadlines as they stand, with none fired."""
        while self.next_time() is not None:
            yield self._pop()[0]

    def _pop(self) -> tuple[Deadline[W], int]:
        at, _, _, index, id = heappop(self._heap)
        del self._pending[id, index]
        return Deadline(at, self._timers[index], self._state.things[id] if id else None), index

    def _look(self, thing: Thing | None, index: int) -> None:
        timer, id = self._timers[index], thing.id if thing else None
        if (thing and thing.absence()) or (at := timer.due(thing or self._state)) is None:
            self._pending.pop((id, index), None)
        elif self._pending.get((id, index)) != (at := max(at, self._state.clock.now)):
            self._pending[id, index] = at
            heappush(self._heap, (at, timer.system, thing.order if thing else inf, index, id))
