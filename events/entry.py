"""The lines of a log: one header, then entries."""

import re
from collections.abc import Mapping
from typing import Any

from .base import Event, Id, Number, Roll, Time
from .core import Corrected
from .errors import BadValue, quoted
from .records import record

FORMAT = 1
GENERATOR = "sha256-v1"


@record
class Header:
    moonledger: str
    format: int
    seed: str
    dice: str
    start: Time


@record
class Reliance:
    """A changed setting, or an override of a thing's field, that a ruling was made under."""

    entry: Number
    thing: Id | None = None
    name: str
    value: str
    secret: bool = False
    """Whether no open event rests on it."""


@record
class Entry:
    """One action, and everything that it brought about."""

    entry: Number
    at: Time
    """When the action was asked for. `Moved` events carry the clock on from there."""
    action: Mapping[str, Any]
    """Its `type` and the fields that were given. A thing is `{"id": ...}`."""
    relied: tuple[Reliance, ...] = ()
    secret_fields: tuple[str, ...] = ()
    secret_things: tuple[Id, ...] = ()
    """What an open entry holds that players must not see."""
    events: tuple[Event, ...]

    @property
    def number(self) -> Number:
        return self.entry

    @property
    def secret(self) -> bool:
        return isinstance(self.entry, str)

    @property
    def rolls(self) -> list[Roll]:
        return [event for event in self.events if isinstance(event, Roll)]

    @property
    def correction(self) -> Corrected | None:
        first = self.events[0] if self.events else None
        return first if isinstance(first, Corrected) else None


def rank(number: Number) -> tuple[int, int]:
    """Numbers in the order that they were given out: 41, 41s1, 41s2, 42."""
    if isinstance(number, int):
        return number, 0
    after, _, count = number.partition("s")
    return int(after), int(count)


def following(latest: Number, secret: bool) -> Number:
    """The next number. Secret entries count apart, so they leave no gap for players to see."""
    if type(latest) is int and not secret:
        return latest + 1
    after, count = rank(latest)
    return f"{after}s{count + 1}" if secret else after + 1


def looks_like_a_number(text: str) -> bool:
    return re.fullmatch(r"#?\d+([sS]\d+)?", text.strip()) is not None


def read_number(text: Number) -> Number:
    after, s, count = str(text).strip().lower().removeprefix("#").partition("s")
    if not all(part.isdecimal() and len(part) < 16 for part in ([after, count] if s else [after])):
        raise BadValue(f"{quoted(text)} is not an entry number.", "Write it as 41 or 41s1.")
    return f"{int(after)}s{int(count)}" if s else int(after)
