"""An index of the story, for a reader that stays open and follows the log as it grows."""

from bisect import bisect_left, bisect_right
from itertools import takewhile
from typing import NamedTuple

from ..events.base import Number, Time
from ..events.core import SettingChanged
from ..events.entry import rank
from ..events.log import Mark
from .clock import MEAN_NEW_MOON, Clock
from .history import History, Passage, Spot

_NEW_SKY = b'{"type":"setting_changed","name":"clock.new_moon"'


class Row(NamedTuple):
    """An entry's place in the story. It may be live, void or a correction."""

    number: Number
    offsets: tuple[int, ...]
    time: Time
    """What the clock reads at this place. Unlike a void entry's own time, it never runs back."""
    taken: int
    """How many live entries there are up to here, this one included."""


class Kept(NamedTuple):
    """How many of an index's first rows and live entries are as they were."""

    rows: int
    live: int


class Index:
    def __init__(self) -> None:
        self.rows: list[Row] = []
        """In story order. Players have none for a secret entry."""
        self.places: dict[Number, int] = {}
        self.live: list[Spot] = []
        self.mark: Mark | None = None
        self._skies: list[tuple[Time, Time]] = []

    def follow(self, history: History) -> Kept:
        """Catch up. An append costs only its own lines, and a correction one pass over the log."""
        head, mark, rows, live = history.head, self.mark, self.rows, self.live
        kept = Kept(len(rows), len(live))
        if mark == head.mark:
            return kept
        self.mark = None  # If this fails part-way, the next call starts afresh.
        if not mark or not history.log.runs_through(mark):
            self._build(history)
            kept = Kept(0, 0)
        elif head.rewinds and head.rewinds[-1].offset >= mark.offset:
            self._build(history)
            kept = Kept(_shared(rows, self.rows), _shared(live, self.live))
        else:
            self._extend(history, mark)
        self.mark = head.mark
        return kept

    def passage(self, history: History, place: int) -> Passage:
        row = self.rows[place]
        passage = history.passage_at(row.number, row.offsets)
        assert passage is not None
        return passage

    def between(self, since: int, before: int) -> range:
        """The places of the rows from one time up to, not including, another."""
        return range(*(bisect_left(self.rows, at, key=lambda r: r.time) for at in (since, before)))

    def taken_by(self, time: Time) -> int:
        """How many live entries had begun by a time."""
        return bisect_right(self.live, time, key=lambda spot: spot.at)

    def eighth(self, time: Time) -> int:
        """The moon's phase at a time, under the sky that was in force then."""
        changes = bisect_right(self._skies, time, key=lambda change: change[0])
        return Clock(time, time, self._skies[changes - 1][1] if changes else MEAN_NEW_MOON).eighth

    def _build(self, history: History) -> None:
        self.rows, self.places, self._skies = [], {}, []
        self.live = list(history.live_spots())
        times = [*(spot.at for spot in self.live), history.head.state.clock.now]
        taken = 0
        for number, offsets in _with_corrections(history):
            time = times[taken]
            taken += taken < len(self.live) and self.live[taken].number == number
            self._add(history, Row(number, tuple(offsets), time, taken))
        self._read_skies(history, 0)

    def _extend(self, history: History, mark: Mark) -> None:
        added = list(takewhile(lambda spot: spot.line > mark.line, history.live_backward()))
        for spot in reversed(added):
            self.live.append(spot)
            self._add(history, Row(spot.number, (spot.offset,), spot.at, len(self.live)))
        self._read_skies(history, mark.offset)

    def _add(self, history: History, row: Row) -> None:
        if isinstance(row.number, int) or not history.players:
            self.places[row.number] = len(self.rows)
            self.rows.append(row)

    def _read_skies(self, history: History, since: int) -> None:
        for offset, line in history.log.find(_NEW_SKY, since):
            live = bisect_left(self.live, offset, key=lambda spot: spot.offset)
            if live < len(self.live) and self.live[live].offset == offset:
                entry = history.log.entry(line, offset)
                changes = (each for each in entry.events if isinstance(each, SettingChanged))
                self._skies += [(entry.at, Time(int(each.value))) for each in changes]


def _with_corrections(history: History) -> list[tuple[Number, list[int]]]:
    """The story's order, with each correction after the entries that were there before it."""
    corrections = list(history.head.rewinds)
    backward = []
    for number, offsets in reversed(list(history.order())):
        while corrections and rank(corrections[-1].number) > rank(number):
            correction = corrections.pop()
            backward.append((correction.number, [correction.offset]))
        backward.append((number, offsets))
    return backward[::-1]


def _shared(old: list[Row] | list[Spot], new: list[Row] | list[Spot]) -> int:
    pairs = enumerate(zip(old, new, strict=False))
    return next((count for count, (was, now) in pairs if was != now), min(len(old), len(new)))
