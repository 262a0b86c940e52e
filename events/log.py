"""Reading a log: its header, its acknowledged lines, and what a crash left after them."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from io import SEEK_END, BytesIO
from pathlib import Path
from typing import BinaryIO, NamedTuple

import orjson

from . import codec, links
from .entry import FORMAT, GENERATOR, Entry, Header
from .errors import BadInput, Damaged, MoonledgerError, Unknown

BLOCK = 1 << 17
LEDGER_OPENING = b'{"moonledger":"ledger"'
RESTORE = "Restore the log from a copy; `moonledger verify` lists all that differs."


class Mark(NamedTuple):
    """The place after a line: its end in bytes, its line number and its link."""

    offset: int
    line: int
    link: bytes


class Log:
    """A log as it stood when it was opened. Later writes do not show."""

    def __init__(self, file: BinaryIO, path: Path | None, *, strict: bool = True) -> None:
        """A log that is not `strict` opens with a broken first or last link, to be verified."""
        self.file = file
        self.path = path
        self.name = str(path or "the log")
        self.size = file.seek(0, SEEK_END)
        file.seek(0)
        first = file.readline(1 << 20)
        self.header_line = _trim(first.removeprefix(BOM_UTF8))
        self.header = self._read_header(strict)
        self.start = Mark(len(first), 1, self.header_line[links.LINK])
        self.end = self._acknowledged_end()
        """Bytes from here on are a write that never finished."""

    def blocks(self, since: Mark, until: int | None = None) -> Iterator[tuple[int, list[bytes]]]:
        """Runs of lines, each with its first line's number, their links checked."""
        number, link = since.line + 1, since.link
        for _, chunk in self.chunks(since.offset, until):
            lines = _split(chunk)
            if not links.all_hold(link, lines):
                lines = [line[:-1] for line in lines]
                befores = [link, *(line[links.LINK] for line in lines)]
                index = list(map(links.holds, befores, lines)).index(False)
                raise self._broken(number + index, lines[index])
            yield number, lines
            number, link = number + len(lines), lines[-1][:-1][links.LINK]

    def chunks(self, offset: int, until: int | None = None) -> Iterator[tuple[int, bytes]]:
        """Whole lines, a block at a time, each block with its offset."""
        end = self.end if until is None else until
        while offset < end:
            self.file.seek(offset)
            chunk = self.file.read(min(BLOCK, end - offset))
            if not chunk:
                raise BadInput("The log was cut short while it was read.", "Try again.", self.name)
            if not chunk.endswith(b"\n"):
                chunk += self.file.readline(end - offset - len(chunk))
            yield offset, chunk
            offset += len(chunk)

    def lines(self, offset: int, until: int | None = None) -> Iterator[tuple[int, bytes]]:
        """Each line with its offset. Links are not checked."""
        for start, chunk in self.chunks(offset, until):
            for line in chunk.removesuffix(b"\n").split(b"\n"):
                yield start, line.removesuffix(b"\r")
                start += len(line) + 1

    def backward(self, offset: int) -> Iterator[tuple[int, bytes]]:
        """The entries' lines before an offset, latest first, each with its own offset."""
        reach = 2048
        while offset > self.start.offset:
            start = max(self.start.offset, offset - reach)
            self.file.seek(start)
            lines = self.file.read(offset - start)
            cut = 0 if start == self.start.offset else lines.find(b"\n", 0, -1) + 1
            if cut or start == self.start.offset:
                yield from reversed(list(self.lines(start + cut, offset)))
                offset = start + cut
            reach = reach * 2 if reach < BLOCK or not cut else reach

    def find(self, needle: bytes, offset: int = 0) -> Iterator[tuple[int, bytes]]:
        """The entries' lines that hold some bytes, each with its offset."""
        for start, chunk in self.chunks(max(offset, self.start.offset)):
            hit = chunk.find(needle)
            while hit >= 0:
                first, last = chunk.rfind(b"\n", 0, hit) + 1, chunk.find(b"\n", hit) + 1
                yield start + first, _trim(chunk[first : last or None])
                hit = chunk.find(needle, last) if last else -1

    def line_at(self, offset: int) -> bytes:
        self.file.seek(offset)
        return _trim(self.file.readline())

    def link_before(self, offset: int) -> bytes:
        self.file.seek(start := max(0, offset - 70))
        return _trim(self.file.read(offset - start))[links.LINK]

    def runs_through(self, mark: Mark) -> bool:
        """Whether this is the log that a mark was made in, with the line there ended."""
        self.file.seek(mark.offset - 1)
        ended = mark.offset <= self.end and self.file.read(1) == b"\n"
        return ended and self.link_before(mark.offset) == mark.link

    def entry(self, line: bytes, offset: int) -> Entry:
        try:
            return read_entry(line)
        except MoonledgerError as error:
            raise self.damage(self.line_number(offset), error) from None

    def line_number(self, offset: int) -> int:
        return 1 + sum(chunk.count(b"\n") for _, chunk in self.chunks(0, offset))

    def damage(self, line: int, error: MoonledgerError) -> BadInput:
        kind = Unknown if isinstance(error, Unknown) else Damaged
        return kind(error.cause, error.remedy or RESTORE, f"{self.name}:{line}")

    def unfinished(self) -> str | None:
        """What to tell the GM about a write that never finished, if there is one."""
        if self.end == self.size:
            return None
        return (
            f"{self.name}:{self.line_number(self.end)}: Ignored an unfinished write from here on. "
            "The next action moves it to a file beside the log."
        )

    def _broken(self, number: int, line: bytes) -> BadInput:
        cause = "The link does not hold: this line was changed, or one before it moved or removed."
        if line.decode(errors="ignore").encode() != line:
            cause = "This line is not in UTF-8: it was damaged, or saved in another encoding."
        return self.damage(number, Damaged(cause))

    def _read_header(self, strict: bool) -> Header:
        place, parsed = f"{self.name}:1", parse(self.header_line)
        sealed = links.holds(b"", self.header_line)
        if not isinstance(parsed, dict) or parsed.get("moonledger") != "campaign":
            if self.header_line.startswith(LEDGER_OPENING):
                raise BadInput("This is the players' ledger.", "Only `verify` reads it.", place)
            if self.header_line.startswith(b'{"moonledger"') or links.ENDING.search(
                self.header_line
            ):
                raise Damaged("The header is damaged or missing.", RESTORE, place)
            cause = "This is not a campaign log in UTF-8."
            raise BadInput(cause, "Start one with `moonledger new`.", place)
        if isinstance(version := parsed.get("format"), int) and version > FORMAT:
            cause = f"The log has format {version}, newer than this version reads ({FORMAT})."
            raise BadInput(cause, "Upgrade Moonledger.", place)
        if strict and not sealed:
            raise self._broken(1, self.header_line)
        parsed.pop("link", None)
        try:
            header = codec.decode(Header, parsed)
        except MoonledgerError as error:
            raise self.damage(1, error) from None
        if sealed and header.dice != GENERATOR:
            cause = f"The log's dice come from '{header.dice}', which this version lacks."
            raise BadInput(cause, "Upgrade Moonledger.", place)
        return header

    def _acknowledged_end(self) -> int:
        end = self.size
        for offset, line in self.backward(self.size):
            before = self.link_before(offset)
            if links.holds(before, line):
                if not links.says_more(line):
                    break
            elif (end < self.size and line.strip()) or _was_whole(before, line):
                # Damage, not a crash. Leave it in, for the link check to name.
                return self.size
            end = offset
        return end


def read_entry(line: bytes) -> Entry:
    parsed = parse(line)
    if not isinstance(parsed, dict):
        raise Damaged("The line is not a JSON object.")
    parsed.pop("link", None)
    parsed.pop("more", None)
    entry = codec.decode(Entry, parsed)
    if entry.secret and not re.fullmatch("[0-9]{1,15}s[0-9]{1,15}", str(entry.number)):
        raise Damaged("The entry's number is malformed.")
    if not isinstance(entry.action.get("type"), str):
        raise Damaged("The entry's action has no type.")
    return entry


def parse(line: bytes) -> object:
    try:
        return orjson.loads(line)
    except orjson.JSONDecodeError:
        return None


def _split(chunk: bytes) -> list[bytes]:
    """Lines that each end in a bare line feed. Only a line feed ends one."""
    if b"\r" in chunk or not chunk.endswith(b"\n"):
        chunk = (chunk.removesuffix(b"\n") + b"\n").replace(b"\r\n", b"\n")
    return BytesIO(chunk).readlines()  # Four times as quick as `split`.


def _trim(line: bytes) -> bytes:
    return line.removesuffix(b"\n").removesuffix(b"\r")


def _was_whole(before: bytes, line: bytes) -> bool:
    """Whether a last line with a broken link was written to its end, and changed afterwards."""
    link, stored = links.link_of(before, line[links.BODY]), line[links.LINK]
    return (
        link[:32] == stored[:32]
        or link[32:] == stored[32:]
        or links.ENDING.search(line) is not None
        or isinstance(parse(line), dict)
    )
