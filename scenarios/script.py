"""A scenario once it has been read, and the scenarios that can be made from it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import takewhile
from typing import Any

from attrs import evolve, frozen

from ..engine.actions import Action
from ..engine.forms import Draft
from ..engine.values import read_house_rules
from ..events.errors import quoted
from ..projections.state import State
from ..projections.words import key
from .conditions import Check

MOST_STEPS = 10_000_000

Strategy = Callable[[State], Iterable[Action | Draft] | None]
"""From the state to the next actions. It is asked again and again, until it gives none."""


def act(action: str, /, **fields: Any) -> Draft:
    """An action for a strategy to give: `act("pack.hunt", prey="elk", hunters="Fire")`."""
    return Draft(action, fields.items())


@frozen
class Repeat:
    steps: "tuple[Step, ...]"
    times: int | None = 1
    until: tuple[Check, ...] = ()


@frozen
class Step:
    file: str
    line: int | None
    does: Draft | Repeat | Strategy | None
    when: tuple[Check, ...] = ()
    expect: tuple[Check, ...] = ()
    refused: bool | str = False
    """True, or the id of the rule that must refuse it."""

    def place(self, word: object = None) -> str:
        """The file, and the line of the step or of one word in it."""
        line = getattr(word, "line", self.line)
        return f"{self.file}:{line}" if line else self.file


@frozen
class Scenario:
    name: str
    title: str
    seed: str | None
    start: str | None
    steps: tuple[Step, ...]

    def then(self, strategy: Strategy) -> "Scenario":
        """The same, with a strategy to play on from its last step."""
        name = getattr(strategy, "__name__", type(strategy).__name__)
        return evolve(self, steps=(*self.steps, Step(f"strategy {name}", None, strategy)))

    def under(self, *rules: str) -> "Scenario":
        """The same, under house rules that win over its own: `NAME=VALUE[,NAME=VALUE…]`."""
        house = [_house_rule(name, value) for name, value in read_house_rules(rules)]
        if not house:
            return self
        own = len(list(takewhile(_setting_of, self.steps)))
        return evolve(self, steps=(*self.steps[:own], *house, *_upheld(house, self.steps[own:])))

    def every_step(self) -> Iterator[Step]:
        """Those within each `repeat` and `include` too, in no particular order."""
        waiting = list(self.steps)
        while waiting:
            yield (step := waiting.pop())
            if isinstance(step.does, Repeat):
                waiting += step.does.steps


def _house_rule(name: str, value: str) -> Step:
    place = f"house rule {quoted(f'{name}={value}')}"
    return Step(place, None, act("rule", name=name, value=value))


def _setting_of(step: Step) -> str | None:
    """What a `rule` step changes. It ends in a dot, so that a row is a prefix of its cells."""
    if isinstance(step.does, Draft) and step.does.form.cls.type == "rule":
        return f"{key(str(step.does.given['name']))}."
    return None


def _upheld(house: Sequence[Step], steps: Sequence[Step]) -> Iterator[Step]:
    """The steps, with a house rule set again wherever one of them would change it."""
    for step in steps:
        if isinstance(step.does, Repeat):
            yield evolve(step, does=evolve(step.does, steps=tuple(_upheld(house, step.does.steps))))
            continue
        yield step
        if theirs := _setting_of(step):
            for rule in house:
                if (ours := _setting_of(rule)) and (
                    ours.startswith(theirs) or theirs.startswith(ours)
                ):
                    yield rule
