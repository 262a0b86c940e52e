"""What the runs showed. Only counts are kept, so memory does not grow with the runs."""

from collections import Counter
from copy import deepcopy
from itertools import zip_longest

from attrs import Factory, define, frozen

from ..runner import Failure
from ..script import Scenario
from .estimates import Estimate, mean_of, percentile_of, share_of
from .trials import Playing, Trial
from .watching import Seen, Sighting


def is_number(value: Seen) -> bool:
    return type(value) in (int, float)


@define
class Spread:
    """The values that one path took."""

    counts: Counter[Seen] = Factory(Counter)
    seeds: dict[Seen, str] = Factory(dict)
    """The first seed that gave each value."""

    def add(self, value: Seen, seed: str) -> None:
        self.counts[value] += 1
        self.seeds.setdefault(value, seed)

    @property
    def numbers(self) -> dict[float, int]:
        """The counts of the values that are numbers, least first."""
        found = {value: count for value, count in self.counts.items() if is_number(value)}
        return dict(sorted(found.items()))  # type: ignore[arg-type]

    @property
    def mean(self) -> Estimate | None:
        """Of the runs in which it was a number, if any."""
        return mean_of(numbers) if (numbers := self.numbers) else None

    def percentile(self, percent: int) -> float:
        return percentile_of(self.numbers, percent)

    def share(self, value: Seen) -> Estimate:
        return share_of(self.counts[value], self.counts.total())


@define
class Shift:
    """How a variant moved one path, seed by seed. Pairing cancels the luck that both shared."""

    runs: int = 0
    differences: Counter[float] = Factory(Counter)
    gained: Counter[Seen] = Factory(Counter)
    lost: Counter[Seen] = Factory(Counter)

    def add(self, before: Seen, after: Seen) -> None:
        self.runs += 1
        if is_number(before) and is_number(after):
            self.differences[round(after - before, 9)] += 1  # type: ignore[operator]
        if before != after:
            self.gained[after] += 1
            self.lost[before] += 1

    @property
    def changed(self) -> int:
        """On how many seeds the variant ended differently."""
        return self.gained.total()

    @property
    def mean(self) -> Estimate | None:
        """The variant's value less the scenario's, where both were numbers."""
        return mean_of(self.differences) if self.differences else None

    def share(self, value: Seen) -> Estimate:
        """The change in the share of runs that ended on a value."""
        gained, lost = self.gained[value], self.lost[value]
        return mean_of({1: gained, -1: lost, 0: self.runs - gained - lost})


@define
class Trouble:
    """A line of the scenario that failed, or was refused, on some seeds."""

    first: Failure
    seed: str
    """The one that gave `first`."""
    runs: int = 0


@define
class Findings:
    """Of the scenario as written, or of one variant."""

    watch: dict[str, Spread]
    moons: list[dict[str, Spread]] = Factory(list)
    """From moon 1 on. A run that has ended counts as it ended, lest only survivors show."""
    troubles: dict[tuple[str, bool], Trouble] = Factory(dict)
    """By place, and whether it was a refusal."""
    shifts: dict[str, Shift] = Factory(dict)
    """A variant's differences from the scenario as written."""
    failed: int = 0
    actions: int = 0

    def add(self, playing: Playing, seed: str, written: Playing) -> None:
        self.actions += playing.actions
        while len(self.moons) < len(playing.moons):
            self.moons.append(deepcopy(self.watch))
        for moon, sighting in zip_longest(self.moons, playing.moons):
            _add(moon, sighting or playing.values, seed)
        _add(self.watch, playing.values, seed)
        for shift, before, after in zip(
            self.shifts.values(), written.values, playing.values, strict=False
        ):
            shift.add(before, after)
        self.failed += bool(playing.failures)
        for each in playing.failures:
            self.troubles.setdefault((each.place, each.refusal), Trouble(each, seed)).runs += 1


def _add(spreads: dict[str, Spread], sighting: Sighting, seed: str) -> None:
    for spread, value in zip(spreads.values(), sighting, strict=True):
        spread.add(value, seed)


@frozen
class Simulation:
    scenario: Scenario
    seed: str
    """Run n is played on the seed `<seed>-<n>`."""
    runs: int
    written: Findings
    """Of the scenario as written."""
    variants: dict[str, Findings]

    @property
    def watch(self) -> dict[str, Spread]:
        return self.written.watch

    @property
    def findings(self) -> list[Findings]:
        return [self.written, *self.variants.values()]

    @property
    def actions(self) -> int:
        return sum(each.actions for each in self.findings)

    @property
    def ok(self) -> bool:
        return not any(each.failed for each in self.findings)

    def add(self, trial: Trial) -> None:
        for findings, playing in zip(self.findings, trial.playings, strict=True):
            findings.add(playing, trial.seed, trial.playings[0])
