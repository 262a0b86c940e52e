"""Playing a scenario."""

from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from attrs import frozen

from ..engine.campaign import Campaign, Place, opening
from ..engine.forms import Draft
from ..engine.game import Game
from ..engine.ruling import Ruling
from ..events.entry import Header
from ..events.errors import BadInput, BadValue, MoonledgerError, Refused
from ..events.store import must_be_new
from ..events.writing import Scribe
from .conditions import Check
from .library import load
from .script import MOST_STEPS, Repeat, Scenario, Step, Strategy

MOST_OPEN_PASSES = 100_000
"""For a `repeat` that gives `until` but no `times`, and for a strategy."""


class Failure(NamedTuple):
    """An expectation that did not hold, or the refusal that stopped a run."""

    place: str
    problem: str
    refusal: bool = False

    def __str__(self) -> str:
        return f"{self.place}: {self.problem}"


@frozen
class Run:
    scenario: Scenario
    seed: str
    campaign: Campaign
    failures: list[Failure]
    actions: int
    checks: int

    @property
    def ok(self) -> bool:
        return not self.failures


def run(
    scenario: Scenario | Place, *, seed: str | int | None = None, log: Place | None = None
) -> Run:
    """Play a scenario, a file or a bundled name. Bad input raises, and then no log is saved."""
    scenario = scenario if isinstance(scenario, Scenario) else load(scenario)
    if log is not None:
        must_be_new(Path(log))
    header = opening(scenario.seed if seed is None else seed, scenario.start)
    scribe = Scribe()
    lines = [scribe.line(header)]
    play = Play(header, lambda ruling: lines.append(scribe.line(ruling.entry())))
    play.through(scenario)
    campaign = Campaign.of(lines, log)
    return Run(scenario, header.seed, campaign, play.failures, len(lines) - 1, play.checks)


class _Stopped(Exception):
    pass


class Play:
    """One playing, in memory. It keeps no record but what `on_ruling` does."""

    def __init__(self, header: Header, on_ruling: Callable[[Ruling], object]) -> None:
        self.game = Game.opening(header)
        self.failures: list[Failure] = []
        self.checks = 0
        self.steps = 0
        self._on_ruling = on_ruling

    def through(self, scenario: Scenario) -> None:
        """A failed expectation is noted. A refusal that was not expected ends the playing too."""
        try:
            self._take_all(scenario.steps)
        except _Stopped:
            return

    def _take_all(self, steps: Sequence[Step]) -> None:
        for step in steps:
            if step.when and not self._hold(step, step.when):
                self.steps += 1
                continue
            does = step.does
            if isinstance(does, Draft):
                self._act(step, does)
            elif isinstance(does, Repeat):
                self._repeat(step, does)
            elif does is None:
                self.steps += 1
            else:
                self._follow(step, does)
            if step.expect:
                self._expect(step)

    def _repeat(self, step: Step, repeat: Repeat) -> None:
        for passes in count() if repeat.times is None else range(repeat.times):
            if repeat.until and self._hold(step, repeat.until):
                return
            if repeat.times is None and passes == MOST_OPEN_PASSES:
                cause = f"`until` has not held within the limit of {MOST_OPEN_PASSES:,} passes."
                raise BadInput(cause, "Give `times` as well.", step.place())
            before = self.steps
            self._take_all(repeat.steps)
            self.steps = max(self.steps, before + 1)
            self._check_length(step)

    def _follow(self, step: Step, strategy: Strategy) -> None:
        for _ in range(MOST_OPEN_PASSES):
            before = self.steps
            for action in strategy(self.game.state) or ():
                self._act(step, Draft.of(action, {}))
                self._check_length(step)
            if self.steps == before:
                return
        cause = f"The strategy has not ended within the limit of {MOST_OPEN_PASSES:,} calls."
        raise BadInput(cause, "Have it give no actions when it is done.", step.place())

    def _check_length(self, step: Step) -> None:
        if self.steps > MOST_STEPS:
            cause = f"That is past the limit of {MOST_STEPS:,} steps in one run."
            raise BadInput(cause, place=step.place())

    def _act(self, step: Step, draft: Draft) -> None:
        self.steps += 1
        try:
            ruling = self.game.play(draft, scripted=draft is step.does)
        except MoonledgerError as error:
            self._refused(step, error)
        else:
            self._on_ruling(ruling)
            if step.refused:
                self.checks += 1
                problem = f"Expected {draft.form.cls.type} to be refused, but it was allowed."
                self.failures.append(Failure(step.place(), problem))

    def _refused(self, step: Step, error: MoonledgerError) -> None:
        self.checks += bool(step.refused)
        if step.refused and isinstance(error, Refused | BadValue):
            if step.refused not in (True, getattr(error, "rule", None)):
                problem = f"Expected a refusal by {step.refused}, but got: {error}"
                self.failures.append(Failure(step.place(), problem))
        elif isinstance(error, Refused):
            self.failures.append(Failure(step.place(), f"Refused: {error}", refusal=True))
            raise _Stopped
        else:
            raise error.at(step.place(error.about))

    def _hold(self, step: Step, checks: Sequence[Check]) -> bool:
        game = self.game
        for check in checks:
            try:
                if not check.holds(game.state, game.last):
                    return False
            except MoonledgerError as error:
                raise error.at(step.place(check.path)) from None
        return True

    def _expect(self, step: Step) -> None:
        self.checks += len(step.expect)
        for check in step.expect:
            try:
                if problem := check.mismatch(self.game.state, self.game.last):
                    self.failures.append(Failure(step.place(check.path), problem))
            except MoonledgerError as error:
                raise error.at(step.place(check.path)) from None
