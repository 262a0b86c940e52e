"""The players' ledger: their own chain over the open entries, and checking it without the seed."""

from collections.abc import Iterable, Iterator
from hashlib import sha256
from typing import Any

import orjson

from ...events import codec, links
from ...events.base import Number
from ...events.entry import FORMAT, GENERATOR
from ...events.errors import MISFITS
from ...events.log import Log, parse
from ...events.writing import Scribe
from ...projections.players import open_entry
from ...projections.replay import find_rewinds
from ...projections.tally import parts
from ..dice import faces_from
from ..seed import Stream, commitment_to, key_of
from .verdicts import Verdict, chain_broken

_TELLTALES = (b'"secret', b'"dice":', b'"relied":', b'"corrected"')
"""A line with none of these, and at most one stop of the clock, is the same for players."""


def ledger_lines(log: Log) -> Iterator[bytes]:
    """It only ever grows, so a link that was published stays in it."""
    scribe, header = Scribe(), log.header
    commitment = commitment_to(key_of(header.seed, 1))
    opening = {"moonledger": "ledger", "format": FORMAT, "dice": header.dice, "start": header.start}
    yield scribe.seal(orjson.dumps(opening | {"commitment": commitment}))
    yield from map(scribe.seal, _issued(log))


def _issued(log: Log) -> Iterator[bytes]:
    """An entry is issued again only if a correction changes what players see of it."""
    settled = min((rewind.first for rewind in find_rewinds(log)), default=float("inf"))
    standing: dict[bytes, bytes] = {}
    for count, (offset, line) in enumerate(log.lines(log.start.offset), 2):
        number = line[len(b'{"entry":') : line.find(b",")]
        removed: tuple[Number, ...] = ()
        if not any(map(line.__contains__, _TELLTALES)) and line.count(b'"moved"') < 2:
            shown = links.unsealed(line) if number.isdigit() else None
        else:
            entry = log.entry(line, offset)
            shown = codec.encode(seen) if (seen := open_entry(entry)) else None
            removed = entry.correction.removed if entry.correction else ()
        if shown and count < settled:
            yield shown
        elif shown and standing.get(number) != (digest := sha256(shown).digest()):
            standing[number] = digest
            yield shown
        for gone in removed:
            if standing.pop(str(gone).encode(), None):
                yield orjson.dumps({"entry": gone, "void": True})


def verify_ledger(lines: Iterable[bytes]) -> Verdict:
    return _Audit().verdict(lines)


class _Audit:
    """It reads plain JSON, so that a player needs none of the campaign's systems."""

    def __init__(self) -> None:
        self._verdict = Verdict(ledger=True)
        self._latest, self._line, self._period = 0, 1, 1
        self._commitments: dict[int, str] = {}
        self._names: dict[str, str] = {}
        self._counts: dict[str, int] = {}
        self._holders: dict[str, Number | None] = {}
        self._held: dict[Number, list[str]] = {}
        self._keys: dict[int, str] = {}
        self._waiting: dict[int, list[tuple[Number, int, Any]]] = {}

    def verdict(self, lines: Iterable[bytes]) -> Verdict:
        link, verdict = b"", self._verdict
        for self._line, line in enumerate(lines, 1):
            try:
                self._read(parse(line), links.holds(link, line))
            except MISFITS:
                self._latest += self._line > 1
                verdict.find("link", self._latest, self._line, "The line cannot be read.")
            link = line[links.LINK]
        verdict.lines, verdict.latest = self._line, self._latest
        verdict.link = link.decode(errors="replace")
        standing = [parts(address)[0] for address, holder in self._holders.items() if holder]
        verdict.rolls = sum(period in self._keys for period in standing)
        verdict.unrevealed = len(standing) - verdict.rolls
        verdict.problems.sort(key=lambda problem: problem.line)
        return verdict

    def _read(self, parsed: Any, holds: bool) -> None:
        if self._line == 1:
            self._commitments[1] = parsed["commitment"]
            if not holds or parsed["dice"] != GENERATOR or parsed["format"] > FORMAT:
                cause = "The header was edited, or is from a newer version."
                self._verdict.find("link", 0, 1, cause)
            return
        number = parsed["entry"]
        expected = min(number, self._latest + 1)
        if not holds or number != expected:
            blamed, cause = chain_broken(number, expected, holds)
            self._verdict.find("link", blamed, self._line, cause)
        self._latest = max(self._latest, number)
        self._holders.update(dict.fromkeys(self._held.pop(number, ())))
        for event in parsed.get("events", ()):
            self._event(number, event)

    def _event(self, number: Number, event: Any) -> None:
        match event:
            case {"address": str(address), "faces": list()}:
                if cause := self._misplaced(event):
                    self._verdict.find("dice", number, self._line, cause)
                self._holders[address] = number
                self._held.setdefault(number, []).append(address)
                self._waiting.setdefault(parts(address)[0], []).append((number, self._line, event))
            case {"type": "revealed", "period": period, "key": key, "commitment": commitment}:
                if commitment_to(key) != self._commitments.get(period):
                    cause = f"The key of period {period} is not the one that was committed to."
                    self._verdict.find("dice", number, self._line, cause)
                self._keys.setdefault(period, key)
                self._begin(period + 1, commitment)
            case {"type": "forked", "period": period, "commitment": commitment}:
                self._begin(period, commitment)
            case {"type": "unveiled", "thing": id, "name": name} | {"id": id, "name": name}:
                self._names[id] = name
        for period in self._waiting.keys() & self._keys.keys():
            for waiting in self._waiting.pop(period):
                self._recompute(self._keys[period], *waiting)

    def _begin(self, period: int, commitment: str) -> None:
        self._commitments.setdefault(period, commitment)
        self._period = max(self._period, period)

    def _misplaced(self, roll: Any) -> str | None:
        """A GM who could choose a roll's address could choose its dice."""
        address = roll["address"]
        if address in self._holders:
            holder = self._holders[address]
            if holder is None and address.split("/")[2] == roll["rule"]:
                return None
            return f"The dice at {address} belong to another roll."
        label = f"open/{roll['rule']}/{self._names[roll['who']] if 'who' in roll else '-'}"
        due = f"{self._period}/{label}/{self._counts.get(label, 0)}"
        _, used, count = parts(address)
        self._counts[used] = max(self._counts.get(used, 0), count + 1)
        return None if address == due else f"Its dice are from {address}, but {due} was next."

    def _recompute(self, key: str, number: Number, line: int, roll: Any) -> None:
        faces, stream = roll["faces"], Stream(key, roll["address"])
        if (true := faces_from(stream, len(faces), roll["sides"], roll.get("deck"))) != faces:
            cause = f"Its dice are {faces}, but the revealed key gives {true}."
            self._verdict.find("dice", number, line, cause)
