"""History: the entries in story order, each with what corrections have made of it."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from attrs import frozen

from ..events.base import Id, Number, Time
from ..events.core import Corrected
from ..events.entry import Entry, rank
from ..events.errors import Unknown
from ..events.log import Log, Mark
from .players import open_entry
from .replay import Head, Rewind, live_runs

_OPENING = re.compile(rb'\{"entry":(?:(\d+)|"(\d+s\d+)"),"at":(-?\d+),')


class Spot(NamedTuple):
    """Where an entry is. Much cheaper to list than the entry itself."""

    number: Number
    at: Time
    line: int
    offset: int


@frozen
class Revision:
    """What one correction did to one entry. `old` is None for an entry that it brought in."""

    correction: Entry | None
    """None when players must not know of it."""
    old: Entry | None
    new: Entry | None


@frozen
class Passage:
    """An entry as it stands now, or as it last stood if it is void."""

    entry: Entry
    live: bool = True
    revisions: tuple[Revision, ...] = ()


class History:
    """Reads entries from an open log, through the players' filter if `players` is set."""

    def __init__(self, log: Log, head: Head, players: bool = False) -> None:
        self.log = log
        self.head = head
        self.players = players
        self._corrections: dict[int, Entry] = {}

    def spots(self) -> Iterator[Spot]:
        """Every line's, in the order written: voided entries and corrections too."""
        lines = self.log.lines(self.log.start.offset, self.head.mark.offset)
        return (self._spot(line, *found) for line, found in enumerate(lines, 2))

    def live_spots(self) -> Iterator[Spot]:
        return (spot for spot in self.spots() if self.is_live(spot.line))

    def live(self) -> Iterator[Entry]:
        """Every live entry, whole."""
        return self.live_since(self.log.start.line + 1, self.log.start.offset)

    def live_seen(self) -> Iterator[Entry]:
        return filter(None, map(self.seen, self.live()))

    def corrections_seen(self) -> Iterator[Entry]:
        return filter(None, (self.seen(self.correction(each)) for each in self.head.rewinds))

    def live_since(self, line: int, offset: int) -> Iterator[Entry]:
        """The live entries from one line on, whole."""
        for number, (start, text) in enumerate(self.log.lines(offset, self.head.mark.offset), line):
            if self.is_live(number):
                yield self.log.entry(text, start)

    def voided_by(self, number: Number) -> Iterator[Entry]:
        """The entries that a correction rewound, as they were. Any other number has none."""
        rewinds = self.head.rewinds
        if rewind := next((each for each in rewinds if each.number == number), None):
            mark = Mark(rewind.offset, rewind.line - 1, b"")
            then = Head(self.head.state, mark, rewinds=rewinds[: rewinds.index(rewind)])
            for spot in History(self.log, then).live_backward():
                if spot.line < rewind.first:
                    return
                yield self.read(spot.offset)

    def live_backward(self) -> Iterator[Spot]:
        """The live entries, latest first."""
        for back, found in enumerate(self.log.backward(self.head.mark.offset)):
            if self.is_live(line := self.head.mark.line - back):
                yield self._spot(line, *found)

    def is_live(self, line: int) -> bool:
        return bisect_right(self._edges, line) % 2 == 1

    def read(self, offset: int) -> Entry:
        """The entry at an offset, whole: not yet through the players' filter."""
        return self.log.entry(self.log.line_at(offset), offset)

    def seen(self, entry: Entry | None) -> Entry | None:
        return open_entry(entry) if self.players and entry else entry

    def last(self, by: float = float("inf")) -> Entry | None:
        """The latest live action, or the latest by some offset."""
        spots = (spot for spot in self.live_backward() if spot.offset <= by)
        return next(filter(None, (self.seen(self.read(spot.offset)) for spot in spots)), None)

    def may_hold(self, offset: int, since: Time | None, until: Time | None, who: Id | None) -> bool:
        """A quick look at a line's bytes, to spare decoding those that cannot matter."""
        if since is None and until is None and who is None:
            return True
        line = self.log.line_at(offset)
        at = self._spot(0, offset, line).at
        return (
            (until is None or at <= until)
            and (since is None or at >= since or b'"moved"' in line)
            and (who is None or b'"%b"' % who.encode() in line)
        )

    def versions(self, number: Number) -> list[int]:
        """The offset of each line that has carried a number."""
        opening = (
            b'{"entry":%d,' % number
            if isinstance(number, int)
            else b'{"entry":"%b",' % (number.encode())
        )
        return [
            offset
            for offset, line in self.log.find(opening)
            if line.startswith(opening) and offset < self.head.mark.offset
        ]

    def passage(self, number: Number) -> Passage:
        if found := self.passage_at(number, self.versions(number)):
            return found
        latest = rank(self.head.latest)[0]
        remedy = f"The entries run from 1 to {latest}." if latest else "There are none yet."
        raise Unknown(f"There is no entry {number}.", remedy)

    def passages(self) -> Iterator[Passage]:
        """The story. A correction shows in the passages of the entries that it changed."""
        return filter(None, (self.passage_at(*place) for place in self.order()))

    def order(self) -> Iterator[tuple[Number, list[int]]]:
        """Every action ever taken, live or void, in story order, with its versions' offsets."""
        rewinds = {rewind.offset: rewind for rewind in self.head.rewinds}
        settled = min((rewind.first for rewind in self.head.rewinds), default=None)
        versions: dict[Number, list[int]] = defaultdict(list)
        late: dict[Number, list[Number]] = defaultdict(list)
        for spot in self.spots():
            if settled is None or spot.line < settled:
                yield spot.number, [spot.offset]
            elif spot.offset not in rewinds:
                versions[spot.number].append(spot.offset)
            elif (corrected := self.corrected(rewinds[spot.offset])).before is not None:
                late[corrected.before] += corrected.added
        posted_late = {number for numbers in late.values() for number in numbers}
        waiting = [number for number in reversed(versions) if number not in posted_late]
        while waiting:
            if waiting[-1] in late:
                waiting += reversed(late.pop(waiting[-1]))
            else:
                number = waiting.pop()
                yield number, versions[number]

    def correction(self, rewind: Rewind) -> Entry:
        if rewind.offset not in self._corrections:
            self._corrections[rewind.offset] = self.read(rewind.offset)
        return self._corrections[rewind.offset]

    def corrected(self, rewind: Rewind) -> Corrected:
        corrected = self.correction(rewind).correction
        assert corrected is not None
        return corrected

    def passage_at(self, number: Number, offsets: Sequence[int]) -> Passage | None:
        """The passage of an entry whose versions are at these offsets, unless it is hidden."""
        standing: Entry | None = None
        latest: Entry | None = None
        revisions = []
        for cause, offset in self._steps(number, offsets):
            new = None if offset is None else self.seen(self.read(offset))
            if cause and _is_news(number, self.corrected(cause), standing, new):
                correction = self.seen(self.correction(cause))
                if correction or new != standing:
                    revisions.append(Revision(correction, standing, new))
            standing, latest = new, new or latest
        return Passage(latest, standing is not None, tuple(revisions)) if latest else None

    def _steps(
        self, number: Number, offsets: Sequence[int]
    ) -> list[tuple[Rewind | None, int | None]]:
        """Each writing and each removal of an entry in turn, with the correction behind it."""
        rewinds = self.head.rewinds
        steps: dict[int, tuple[Rewind | None, int | None]] = {}
        for version, offset in enumerate(offsets):
            before = bisect_right(rewinds, offset - 1, key=lambda rewind: rewind.offset)
            cause = rewinds[before - 1] if before else None
            brought = cause and (version or number in self.corrected(cause).added)
            steps[offset] = (cause if brought else None), offset
        for rewind in self._removals.get(number, ()):
            steps[rewind.offset] = rewind, None
        return [steps[offset] for offset in sorted(steps)]

    @cached_property
    def _removals(self) -> dict[Number, list[Rewind]]:
        removals = defaultdict(list)
        for rewind in self.head.rewinds:
            for number in self.corrected(rewind).removed:
                removals[number].append(rewind)
        return removals

    @cached_property
    def _edges(self) -> list[int]:
        runs = live_runs(self.head.rewinds, 2, self.head.mark.line + 1)
        return [edge for run in runs for edge in run]

    def _spot(self, line: int, offset: int, text: bytes) -> Spot:
        if opening := _OPENING.match(text):
            plain, secret, at = opening.groups()
            return Spot(int(plain) if plain else secret.decode(), Time(int(at)), line, offset)
        entry = self.log.entry(text, offset)
        return Spot(entry.number, entry.at, line, offset)


def _is_news(number: Number, corrected: Corrected, old: Entry | None, new: Entry | None) -> bool:
    if old is None or new is None:
        return old is not new
    return number in corrected.amended or old.events != new.events
