"""`verify`, of a GM's log or of the players' ledger."""

import re
from codecs import BOM_UTF8
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from ...events import links
from ...events.errors import BadValue, Damaged, quoted
from ...events.log import LEDGER_OPENING
from ...events.store import FileStore, Store, open_plain
from .ledger import ledger_lines, verify_ledger
from .verdicts import Verdict
from .verification import verify_log

SHORTEST_LINK = 16


def is_ledger(path: Path) -> bool:
    with open_plain(path) as file:
        return file.read(64).removeprefix(BOM_UTF8).startswith(LEDGER_OPENING)


def verify_file(path: Path, link: str | None = None) -> Verdict:
    """It opens even what is too damaged to play."""
    if not is_ledger(path):
        return verify_store(FileStore(path), link)
    return verify_lines(lambda: _lines_of(path), link)


def verify_lines(ledger: Callable[[], Iterable[bytes]], link: str | None = None) -> Verdict:
    published = _published(link)
    verdict = verify_ledger(line.rstrip() for line in ledger())
    if published and not _has(published, ledger()):
        _cut_off(verdict)
    return verdict


def verify_store(store: Store, link: str | None = None) -> Verdict:
    """`link` is one that was published: the log's own, or its ledger's."""
    published = _published(link)
    try:
        with store.read(strict=False) as log:
            verdict = verify_log(log)
            if published and verdict.ok:
                own = (line for _, line in log.lines(0))
                if not (_has(published, own) or _has(published, ledger_lines(log))):
                    _cut_off(verdict)
    except Damaged as damage:
        verdict = Verdict()
        verdict.find("link", 0, 1, damage.cause)
    return verdict


def _lines_of(path: Path) -> Iterator[bytes]:
    with open_plain(path) as file:
        trimmed = (line.removeprefix(BOM_UTF8).rstrip(b"\r\n") for line in file)
        yield from filter(None, trimmed)


def _published(link: str | None) -> bytes | None:
    if link is None:
        return None
    if not re.fullmatch(f"[0-9a-f]{{{SHORTEST_LINK},64}}", link := link.strip().lower()):
        remedy = f"Give its 64 hex digits, or at least the first {SHORTEST_LINK}."
        raise BadValue(f"{quoted(link)} is not a link.", remedy)
    return link.encode()


def _has(link: bytes, lines: Iterable[bytes]) -> bool:
    return any(line.rstrip()[links.LINK].startswith(link) for line in lines)


def _cut_off(verdict: Verdict) -> None:
    cause = "The published link is not here: the end was cut off, or the chain was written anew."
    verdict.find("link", verdict.latest + 1, verdict.lines + 1, cause)
