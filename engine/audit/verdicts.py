"""What `verify` finds."""

from typing import Literal, NamedTuple

from attrs import Factory, define

from ...events.base import Number

MOST_LISTED = 1_000

Kind = Literal["link", "dice", "ruling"]


class Problem(NamedTuple):
    kind: Kind
    """A broken chain, dice that are not the seed's, or a ruling that would be different today."""
    entry: Number
    """The header is entry 0."""
    line: int
    cause: str


@define
class Verdict:
    ledger: bool = False
    """Whether it was the players' copy, whose rulings cannot be checked."""
    lines: int = 0
    latest: int = 0
    """The highest open entry's number."""
    rolls: int = 0
    """Of a ledger, the seeded rolls whose keys are revealed, and so were checked."""
    unrevealed: int = 0
    link: str = ""
    problems: list[Problem] = Factory(list)
    unlisted: int = 0
    unfinished: str | None = None

    @property
    def ok(self) -> bool:
        return not self.problems

    def find(self, kind: Kind, entry: Number, line: int, cause: str) -> None:
        if len(self.problems) < MOST_LISTED:
            self.problems.append(Problem(kind, entry, line, cause))
        else:
            self.unlisted += 1


def chain_broken(stored: Number, expected: Number, holds: bool) -> tuple[Number, str]:
    """The entry to blame for a line that is out of turn or has a broken link, and why."""
    if stored != expected:
        sealed = "" if not holds else " The links were worked out again to hide it."
        return expected, f"It is missing or out of order: entry {stored} is in its place.{sealed}"
    return stored, "Its link does not hold: it was edited, or the line before it is not the same."
