"""Replay: fold the live lines of a log, in memory that does not grow with it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from attrs import Factory, define
from orjson import loads

from ..events import codec, links
from ..events.base import Number, Roll
from ..events.entry import rank
from ..events.errors import MISFITS, Damaged, MoonledgerError
from ..events.log import Log, Mark, read_entry
from .fold import FOLDS, Fold, change_nothing, fold, use_dice
from .state import State

REWINDING = b'[{"type":"corrected"'
"""How a correction's events begin. Text cannot hold these bytes, for its quotes are escaped."""


class Rewind(NamedTuple):
    """A correction's place in the log, and the lines that it voids."""

    offset: int
    number: Number
    first: int
    line: int
    """Its own line. It voids `first` up to the line before this one."""


@define
class Head:
    """All that is known after some line of a log."""

    state: State
    mark: Mark
    latest: Number = 0
    """The highest entry number given out."""
    rewinds: list[Rewind] = Factory(list)
    unmade: dict[str, str] = Factory(dict)
    """The names of things that only voided entries know."""

    @classmethod
    def opening(cls, log: Log) -> "Head":
        return cls(State.opening(log.header), log.start)


def catch_up(log: Log, head: Head) -> Head:
    """The head at the end of the log: `head` carried on, unless a correction voids its past."""
    found = list(find_rewinds(log, head.mark.offset))
    rewinds = head.rewinds + found
    if any(rewind.first <= head.mark.line for rewind in found):
        head, found = Head.opening(log), rewinds
    head.rewinds = rewinds
    line = fold_lines(log, head.state, head.mark, rewinds)
    head.mark = Mark(log.end, line, log.link_before(log.end))
    numbers = [head.latest]
    for rewind in found:
        entry = log.entry(log.line_at(rewind.offset), rewind.offset)
        if (corrected := entry.correction) is not None:
            fold(head.state, [corrected])
            head.unmade |= corrected.unmade or {}
            numbers += [entry.number, *corrected.added]
    for offset, last in log.backward(log.end):
        numbers.append(log.entry(last, offset).number)
        break
    try:
        head.latest = max(numbers, key=rank)
    except ValueError:
        raise log.damage(line, Damaged("An entry's number is malformed.")) from None
    return head


def find_rewinds(log: Log, offset: int = 0) -> Iterator[Rewind]:
    for start, line in log.find(REWINDING, offset):
        if not links.holds(log.link_before(start), line):
            continue  # The fold names the first broken link, which may be an earlier one.
        entry = log.entry(line, start)
        if (corrected := entry.correction) and len(corrected.voids) == 2:
            yield Rewind(start, entry.number, corrected.voids[0], corrected.voids[1] + 1)


def live_runs(rewinds: Iterable[Rewind], first: int, stop: int) -> Iterator[tuple[int, int]]:
    """The half-open runs of lines between `first` and `stop` that hold live actions."""
    for void, line in sorted((rewind.first, rewind.line) for rewind in rewinds):
        if void >= stop:
            break
        if void > first:
            yield first, void
        first = max(first, line + 1)
    if first < stop:
        yield first, stop


def fold_lines(
    log: Log, state: State, since: Mark, rewinds: list[Rewind], until: int | None = None
) -> int:
    """Fold the live lines from a mark up to an offset. Gives the last line's number."""
    runs = live_runs(rewinds, since.line + 1, _ENDLESS)
    start, stop = next(runs)
    after = since.line + 1
    for first, lines in log.blocks(since, until):
        after = first + len(lines)
        while start < after:
            _fold_run(log, state, max(start, first), lines[max(start - first, 0) : stop - first])
            if stop > after:
                break
            start, stop = next(runs)
    return after - 1


_ENDLESS = 1 << 62


class _Appliers(dict[str, Fold]):
    def __missing__(self, name: str) -> Fold:
        cls = codec.event_class(name)
        if issubclass(cls, Roll):
            self[name] = codec.applier(cls, use_dice, only="address")
        else:
            self[name] = codec.applier(cls, None if FOLDS[cls] is change_nothing else FOLDS[cls])
        return self[name]


_APPLIERS = _Appliers()


def _fold_run(log: Log, state: State, first: int, lines: list[bytes]) -> None:
    appliers = _APPLIERS
    line = b""
    try:
        for line in lines:
            for parsed in loads(line)["events"]:
                appliers[parsed["type"]](state, parsed)
    except (MoonledgerError, *MISFITS) as error:
        raise log.damage(first + lines.index(line), diagnose(line, error)) from None


def diagnose(line: bytes, error: Exception) -> MoonledgerError:
    try:
        read_entry(line)
    except MoonledgerError as malformed:
        return malformed
    return Damaged(f"The entry does not follow from those before it ({error!r}).")
