"""Turning a header and entries into the lines of a log."""

from collections.abc import Sequence

from . import codec, links
from .base import Time
from .entry import FORMAT, GENERATOR, Entry, Header


def new_header(seed: str, start: Time) -> Header:
    return Header(moonledger="campaign", format=FORMAT, seed=seed, dice=GENERATOR, start=start)


class Scribe:
    """Writes on from a link, and keeps the latest one."""

    def __init__(self, link: bytes = b"") -> None:
        self.link = link

    def line(self, record: Header | Entry, more: bool = False) -> bytes:
        return self.seal(codec.encode(record), more)

    def batch(self, entries: Sequence[Entry]) -> bytes:
        """Lines that count together or not at all."""
        return b"".join([self.line(each, each is not entries[-1]) for each in entries])

    def seal(self, json: bytes, more: bool = False) -> bytes:
        line = links.seal(self.link, json, more)
        self.link = line[links.LINK]
        return line + b"\n"
