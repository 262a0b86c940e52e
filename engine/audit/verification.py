"""Checking a GM's log: every link, every die, and every ruling against today's rules."""

from collections.abc import Iterator
from copy import deepcopy
from functools import lru_cache
from typing import Any

import orjson

from ...events import codec, links
from ...events.base import Number
from ...events.core import Corrected
from ...events.entry import Entry, following, rank
from ...events.errors import MISFITS, MoonledgerError, Unknown
from ...events.log import Log, Mark, parse, read_entry
from ...projections.history import History
from ...projections.replay import REWINDING, Head, Rewind
from ...projections.state import State
from ...projections.tally import parts
from ..dice import faces_from, stream_at
from ..forms import Draft
from ..game import Game
from ..ruling import Ruling
from .rerun import Rerun
from .verdicts import Kind, Verdict, chain_broken


def verify_log(log: Log) -> Verdict:
    return _Audit(log).verdict()


class _Audit:
    """Plays the log again in the order that it was written, corrections and all."""

    def __init__(self, log: Log) -> None:
        self._log = log
        self._verdict = Verdict(unfinished=log.unfinished())
        self._game = Game.opening(log.header)
        self._latest: Number = 0
        self._line = 1
        self._rewinds: list[Rewind] = []
        self._returns = _lines_rewound_to(log)
        self._saved: dict[int, tuple[int, State]] = {}
        self._batch: _Batch | None = None

    def verdict(self) -> Verdict:
        log, link = self._log, self._log.start.link
        if not links.holds(b"", log.header_line):
            self._find("link", 0, "The header was edited.")
        for self._line, (offset, line) in enumerate(log.lines(log.start.offset), 2):
            if self._line in self._returns:
                self._saved[self._line] = offset, self._game.state.copy()
            holds = links.holds(link, line)
            if not (holds and self._batch is None and self._agrees(line)):
                self._examine(offset, line, holds)
            link = line[links.LINK]
        self._verdict.lines, self._verdict.latest = self._line, rank(self._latest)[0]
        self._verdict.link = link.decode(errors="replace")
        return self._verdict

    def _agrees(self, line: bytes) -> bool:
        """The common case, made quick: deciding the action again gives these very bytes."""
        start, end = line.find(b',"action":') + 10, line.find(b',"events":[')
        self._game.latest = self._latest
        try:
            ruling = self._game.play(_draft(line[start:end]))
        except (MoonledgerError, *MISFITS):
            return False
        if codec.encode(ruling.entry()) != links.unsealed(line):
            self._game.take_back()
            return False
        self._latest = ruling.number
        return True

    def _examine(self, offset: int, line: bytes, holds: bool) -> None:
        try:
            entry = read_entry(line)
        except MoonledgerError as error:
            if isinstance(error, Unknown) and holds:
                raise self._log.damage(self._line, error) from None
            self._latest = following(self._latest, False)
            self._find("link", self._latest, f"The line cannot be read. {error}")
            return
        self._check_place(entry, holds)
        try:
            if entry.correction:
                self._rewind(entry, offset)
            else:
                self._check_ruling(entry)
        except (MoonledgerError, *MISFITS):
            self._find("ruling", entry.number, "It does not follow from the entries before it.")
        if self._batch and not links.says_more(line):
            if missing := self._batch.unanswered():
                self._find("link", missing[0], "A correction lost it, without saying so.")
            self._batch = None

    def _check_place(self, entry: Entry, holds: bool) -> None:
        again = self._batch is not None and self._batch.knows(entry.number)
        expected = entry.number if again else following(self._latest, entry.secret)
        if not holds or entry.number != expected:
            self._find("link", *chain_broken(entry.number, expected, holds))
        self._latest = max(self._latest, entry.number, key=rank)

    def _rewind(self, entry: Entry, offset: int) -> None:
        corrected = entry.correction
        assert corrected is not None
        first, last = corrected.voids
        start, past = self._saved[first]
        if last != self._line - 1:
            raise ValueError(last)
        mark = Mark(offset, last, b"")
        history = History(self._log, Head(self._game.state, mark, rewinds=list(self._rewinds)))
        rerun = Rerun(past.copy(), self._game.state.dice)
        self._batch = _Batch(history, corrected, rerun, list(history.live_since(first, start)))
        self._game = rerun.game
        self._game.adopt([corrected])
        self._rewinds.append(Rewind(offset, entry.number, first, self._line))

    def _check_ruling(self, entry: Entry) -> None:
        if self._batch and (cause := self._batch.objection(entry)):
            self._find("link", entry.number, cause)
        if entry.action.get("type") == "fork" and not entry.rolls:
            self._game.adopt(entry.events)
            return
        try:
            ruling = self._decide(entry)
        except MoonledgerError as error:
            cause = f"Today's rules refuse it: {error}"
        else:
            if (today := read_entry(codec.encode(ruling.entry()))) == entry:
                return
            self._game.take_back()
            cause = f"Today's rules decide it differently: {_first_difference(entry, today)}."
        forged = next(self._forgeries(entry), None)
        self._find("dice" if forged else "ruling", entry.number, forged or cause)
        self._game.adopt(entry.events)
        if forged:  # One skipped address must not put every later roll in the wrong.
            self._game.state.dice.gaps.clear()
            self._game = Game(self._game.state)
            if self._batch:
                self._batch.rerun.game = self._game

    def _decide(self, entry: Entry) -> Ruling:
        draft = Draft.from_log(entry.action)
        if self._batch:
            return self._batch.decide(draft, entry.number)
        return self._game.play(draft, entry.number)

    def _forgeries(self, entry: Entry) -> Iterator[str]:
        tally = deepcopy(self._game.state.dice)
        typed = sum(len(roll.faces) for roll in entry.rolls if roll.typed)
        if typed != len(entry.action.get("dice", ())):
            yield "It has dice that were neither typed nor drawn from the seed."
        for roll in entry.rolls:
            if roll.address:
                stream, deck = stream_at(tally, roll.address), getattr(roll, "deck", None)
                if (true := faces_from(stream, len(roll.faces), roll.sides, deck)) != list(
                    roll.faces
                ):
                    yield f"Its dice are {list(roll.faces)}, but the seed gives {true}."
                due = tally.lowest_free(parts(roll.address)[1])
                if not self._batch and roll.address != due:
                    yield f"Its dice are from {roll.address}, but {due} was next."
                tally.take(roll.address)

    def _find(self, kind: Kind, number: Number, cause: str) -> None:
        self._verdict.find(kind, number, self._line, cause)


class _Batch:
    """A correction under audit. Whatever it does not own up to must come back as it was."""

    def __init__(
        self, history: History, corrected: Corrected, rerun: Rerun, old: list[Entry]
    ) -> None:
        self.rerun, self._corrected = rerun, corrected
        removed = set(corrected.removed)
        versions = filter(None, map(history.versions, corrected.added))
        restored = [history.read(offsets[-1]) for offsets in versions]
        self._own = rerun.allot(history, corrected.target, old, removed, restored)
        self._old = {each.number: each for each in old if each.number not in removed}

    def knows(self, number: Number) -> bool:
        return number in self._own

    def objection(self, entry: Entry) -> str | None:
        if entry.number in self._corrected.added:
            return None
        if entry.number != next(iter(self._old), None):
            self._old.pop(entry.number, None)
            return "A correction moved it or brought it in, without saying so."
        same = self._old.pop(entry.number).action == entry.action
        allowed = same or entry.number in self._corrected.amended
        return None if allowed else "A correction changed its action, without saying so."

    def decide(self, draft: Draft, number: Number) -> Ruling:
        amended = number in self._corrected.amended
        return self.rerun.decide(draft, number, self._own.get(number, []), amended)

    def unanswered(self) -> list[Number]:
        return list(self._old)


@lru_cache(maxsize=4096)
def _draft(stored: bytes) -> Draft:
    """From an entry's bytes between `"action":` and its events."""
    return Draft.from_log(orjson.loads(b'{"action":%b}' % stored)["action"])


def _lines_rewound_to(log: Log) -> set[int]:
    firsts = set()
    for _, line in log.find(REWINDING):
        parsed: Any = parse(line)
        match parsed:
            case {"events": [{"voids": [int(first), _]}]}:
                firsts.add(first)
    return firsts


def _first_difference(stored: Entry, today: Entry) -> str:
    for old, new in zip(stored.events, today.events, strict=False):
        if type(old) is not type(new):
            return f"{new.type} in place of {old.type}"
        for name, value in orjson.loads(codec.encode(new)).items():
            if getattr(old, name) != getattr(new, name):
                return f"the {name} of {new.type} is {value}, not {getattr(old, name)}"
    if len(stored.events) != len(today.events):
        return f"{len(today.events)} events in place of {len(stored.events)}"
    return "its details are not the same"
