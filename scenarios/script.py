"""A scenario once it has been read."""

from attrs import frozen

from ..engine.forms import Draft
from .conditions import Check

MOST_STEPS = 10_000_000


@frozen
class Repeat:
    steps: "tuple[Step, ...]"
    times: int | None = 1
    until: tuple[Check, ...] = ()


@frozen
class Step:
    file: str
    line: int
    does: Draft | Repeat | None
    when: tuple[Check, ...] = ()
    expect: tuple[Check, ...] = ()
    refused: bool | str = False
    """True, or the id of the rule that must refuse it."""

    def place(self, word: object = None) -> str:
        """The file, and the line of the step or of one word in it."""
        return f"{self.file}:{getattr(word, 'line', self.line)}"


@frozen
class Scenario:
    name: str
    title: str
    seed: str | None
    start: str | None
    steps: tuple[Step, ...]
