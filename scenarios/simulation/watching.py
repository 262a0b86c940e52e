"""Reading the watched paths of one playing: when it ends, and moon by moon."""

from collections.abc import Sequence

from ...engine.paths import follow, getters, plain, spoken, start_of
from ...engine.ruling import Ruling
from ...events.base import Event, Time
from ...events.core import Moved
from ...events.entry import Header
from ...events.errors import Absent, Unknown
from ...projections.fold import fold
from ...projections.players import open_entry, open_state
from ...projections.state import State

MOST_MOONS = 240

Seen = bool | int | float | str | None
"""A watched value. A list or a map is seen as its text."""
Sighting = tuple[Seen, ...]
"""What each watched path held at one moment."""


class Watcher:
    def __init__(self, paths: Sequence[str], players: bool) -> None:
        self.actions = 0
        self._paths, self._players = paths, players
        self._last: Sequence[Event] | None = None

    def hear(self, ruling: Ruling) -> None:
        self.actions += 1
        if not self._players:
            self._last = ruling.events
        elif entry := open_entry(ruling.entry()):
            self._last = entry.events

    def look(self, state: State) -> Sighting:
        state = self.visible(state)
        return tuple([self._seen(path, state) for path in self._paths])

    def visible(self, state: State) -> State:
        return open_state(state) if self._players else state

    def moons(self, end: Sighting) -> tuple[Sighting, ...]:
        return ()

    def _seen(self, path: str, state: State) -> Seen:
        try:
            held, hint = follow(path, state, self._last)
        except Absent:
            return None
        except Unknown as error:
            if not _is_rooted(path, state):
                return None  # On this seed it was never made, or has yet to be.
            raise error.at(path) from None
        if fields := getters(type(held)):
            raise Unknown("That is not one value.", f"Add a field: {', '.join(fields)}.", path)
        value = plain(held, hint, state)
        return spoken(value) if isinstance(value, list | dict) else value


class MoonWatcher(Watcher):
    """It also looks in each moon's last second, before whatever falls due as the moon ends.

    One `advance` may span many moons, so it folds a state of its own, which can stop part-way.
    """

    def __init__(self, paths: Sequence[str], players: bool, header: Header) -> None:
        super().__init__(paths, players)
        self._state = State.opening(header)
        self._moons: list[Sighting] = []

    def hear(self, ruling: Ruling) -> None:
        for event in ruling.events:
            if isinstance(event, Moved):
                self._look_until(event.to)
            fold(self._state, (event,))
        super().hear(ruling)

    def moons(self, end: Sighting) -> tuple[Sighting, ...]:
        """The last moon is unfinished, so it shows how the playing ended."""
        return (*self._moons, end)[:MOST_MOONS]

    def _look_until(self, time: Time) -> None:
        while len(self._moons) < MOST_MOONS:
            end = self._state.clock.start_of(len(self._moons) + 2)
            if end > time:
                return
            fold(self._state, (Moved(to=Time(end - 1)),))
            self._moons.append(self.look(self._state))


def _is_rooted(path: str, state: State) -> bool:
    """Whether what the path begins with exists."""
    try:
        start_of(path, state)
    except Unknown:
        return False
    return True
