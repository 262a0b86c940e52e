"""Playing the numbered runs of a simulation. This is all that a worker does."""

from typing import NamedTuple

from attrs import frozen

from ...engine.campaign import opening
from ...engine.forms import Draft
from ...engine.paths import start_of
from ...events.errors import MoonledgerError, Unknown
from ...projections.state import State
from ...projections.words import unaccented
from ..runner import Failure, Play
from ..script import Scenario
from .watching import MoonWatcher, Sighting, Watcher


class Playing(NamedTuple):
    """How one scenario went on one seed."""

    values: Sighting
    moons: tuple[Sighting, ...]
    failures: list[Failure]
    """The first of each line that had any."""
    actions: int
    steps: int


class Trial(NamedTuple):
    """One run: the scenario and then each of its variants, all on one seed."""

    number: int
    seed: str
    playings: list[Playing]


@frozen
class Plan:
    """All that a worker needs. It reads no file."""

    scenarios: tuple[Scenario, ...]
    seed: str
    watch: tuple[str, ...]
    by_moon: bool
    players: bool

    def play(self, numbers: range) -> list[Trial]:
        return [self._trial(number) for number in numbers]

    def rehearse(self) -> Trial:
        """The first run. It meets any mistake before the workers are started."""
        return self._trial(1)

    def _trial(self, number: int) -> Trial:
        seed = f"{self.seed}-{number}"
        return Trial(number, seed, [self._playing(each, seed, number) for each in self.scenarios])

    def _playing(self, scenario: Scenario, seed: str, number: int) -> Playing:
        header = opening(seed, scenario.start)
        watcher = (
            MoonWatcher(self.watch, self.players, header)
            if self.by_moon
            else Watcher(self.watch, self.players)
        )
        play = Play(header, watcher.hear)
        try:
            play.through(scenario)
        except MoonledgerError as error:
            if not self.players:
                error.remedy = f"{error.remedy} It happened on the seed {seed}.".lstrip()
            raise
        if number == 1:
            self._check_names(scenario, watcher.visible(play.game.state))
        end = watcher.look(play.game.state)
        failures = _one_to_a_line(play.failures)
        return Playing(end, watcher.moons(end), failures, watcher.actions, play.steps)

    def _check_names(self, scenario: Scenario, state: State) -> None:
        for path in self.watch:
            try:
                start_of(path, state)
            except Unknown as error:
                # Whether a secret thing could be made is not for players to learn.
                if self.players or not _may_make(scenario, path):
                    raise error.at(path) from None


def _one_to_a_line(failures: list[Failure]) -> list[Failure]:
    firsts: dict[tuple[str, bool], Failure] = {}
    for each in failures:
        firsts.setdefault((each.place, each.refusal), each)
    return list(firsts.values())


def _may_make(scenario: Scenario, path: str) -> bool:
    """Whether some step, perhaps taken only on other seeds, gives the name that a path needs."""
    drafts = (step.does for step in scenario.every_step() if isinstance(step.does, Draft))
    names = (draft.given.get(field) for draft in drafts for field in ("name", "to"))
    return any(
        f"{unaccented(path)}.".startswith(f"{unaccented(name)}.")
        for name in names
        if isinstance(name, str)
    )
