"""What a simulation found, in words. The terminal and the page both show these blocks."""

import shlex
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ...engine.paths import spoken
from ...projections.words import counting
from ...scenarios.simulation import Estimate, Findings, Seen, Shift, Simulation, Spread
from ...scenarios.simulation.estimates import share_of
from ..blocks import Bar, Bars, Block, Facts, Heading, Line, Table
from . import Report
from .histogram import Bin, bins_of, figure
from .odds import percent
from .simulation_data import PERCENTILES, simulation_data


class Arm(NamedTuple):
    """The scenario as written, or a variant that is named by its house rules."""

    rules: str
    findings: Findings

    @property
    def title(self) -> str:
        return f"With {self.rules}" if self.rules else "As written"

    def replay(self, seed: str) -> str:
        """The options with which `run` plays that seed again."""
        return shlex.join(["--seed", seed, *(["--rule", self.rules] if self.rules else [])])


def arms_of(simulation: Simulation) -> list[Arm]:
    return [Arm("", simulation.written), *map(Arm._make, simulation.variants.items())]


def simulation_report(simulation: Simulation, players: bool) -> Report:
    arms = arms_of(simulation)

    def blocks() -> Iterator[Block]:
        yield Heading(simulation.scenario.title, scope(simulation, players))
        for path in simulation.watch:
            bins = bins_of([arm.findings.watch[path] for arm in arms])
            tallest = max(each.runs(arm.findings.watch[path]) for each in bins for arm in arms)
            for arm in arms:
                yield Heading(path, arm.title if simulation.variants else "", minor=True)
                yield _histogram(arm.findings.watch[path], bins, tallest)
                yield summary(arm, path, bins, players)
        yield Heading("Expectations and refusals", minor=True)
        yield from troubles(simulation, players)
        if not simulation.watch:
            yield Line("Add --watch PATH to see how a value varies.", "faint")
        elif not players:
            yield how_to_replay(simulation)

    return Report(blocks, lambda: simulation_data(simulation, players))


def scope(simulation: Simulation, players: bool) -> str:
    runs = counting(simulation.runs, "run")
    return runs if players else f"{runs} from --seed {shlex.quote(simulation.seed)}"


def how_to_replay(simulation: Simulation) -> Line:
    command = f"moonledger run {shlex.quote(simulation.scenario.name)}"
    return Line(f"To see one run's story, add its options to: {command}", "faint")


def summary(arm: Arm, path: str, bins: Sequence[Bin], players: bool) -> Facts:
    spread, shift = arm.findings.watch[path], arm.findings.shifts.get(path)
    pairs = list(_of_numbers(spread))
    for label, value in _extremes(spread).items():
        replay = "" if players else f", with {arm.replay(spread.seeds[value])}"
        pairs.append((label, spoken(value) + replay))
    return Facts([*pairs, *(_differences(shift, bins) if shift else ())])


def troubles(simulation: Simulation, players: bool) -> Iterator[Block]:
    if simulation.ok:
        yield Line(f"Passed: nothing failed in {counting(simulation.runs, 'run')}.", "good")
    elif players:
        yield Line("FAILED in some runs.", "bad")
    else:
        for arm in arms_of(simulation):
            yield from _troubles(arm, simulation)
        met = (each.first for arm in simulation.findings for each in arm.troubles.values())
        if simulation.watch and any(failure.refusal for failure in met):
            yield Line("A refusal ends its run, whose values count as they then stood.", "warning")


def shares(spread: Spread, each: Bin) -> tuple[str, str, str]:
    """A bin's runs, their share, and the share's interval."""
    runs = each.runs(spread)
    share = share_of(runs, spread.counts.total())
    return f"{runs:,}", percent(share.value), _between(share, percent)


def _histogram(spread: Spread, bins: Sequence[Bin], tallest: int) -> Bars:
    width = len(f"{spread.counts.total():,}")
    bars = []
    for each in bins:
        runs, share, interval = shares(spread, each)
        aside = "" if spread.numbers else f"  (95% interval {interval})"
        bars.append(
            Bar(each.label, each.runs(spread) / tallest, f"{runs:>{width}}  {share:>6}{aside}")
        )
    return Bars(bars)


def _of_numbers(spread: Spread) -> Iterator[tuple[str, str]]:
    if not (mean := spread.mean):
        return
    runs = sum(spread.numbers.values())
    among = f", of the {counting(runs, 'run')} with a number" * (runs < spread.counts.total())
    yield "Mean", _estimate(mean, figure) + among
    marks = (f"{each}th: {spoken(spread.percentile(each))}" for each in PERCENTILES)
    yield "Percentiles", ", ".join(marks)


def _extremes(spread: Spread) -> dict[str, Seen]:
    if numbers := spread.numbers:
        return {"Least": min(numbers), "Most": max(numbers)}
    ranked = [value for value, _ in spread.counts.most_common()]
    return {"Commonest": ranked[0], "Rarest": ranked[-1]} if ranked[1:] else {"Always": ranked[0]}


def _differences(shift: Shift, bins: Sequence[Bin]) -> Iterator[tuple[str, str]]:
    yield "Differs on", f"{shift.changed:,} of {counting(shift.runs, 'seed')}"
    if not shift.changed:
        return
    if mean := shift.mean:
        yield "Paired difference", _judged(mean, lambda amount: figure(amount, "+"))
        return
    for label, (value, *others) in (each for each in bins if each.values):
        if not others and (value in shift.gained or value in shift.lost):
            change = _judged(
                shift.share(value), lambda share: figure(round(share * 100, 1), "+"), " points"
            )
            yield f"Change in {label}", change


def _troubles(arm: Arm, simulation: Simulation) -> Iterator[Block]:
    findings, runs = arm.findings, counting(simulation.runs, "run")
    whose = f"{arm.title}: " if simulation.variants else ""
    if not findings.failed:
        yield Line(f"{whose}nothing failed.", "good")
        return
    yield Line(f"{whose}FAILED in {findings.failed:,} of {runs}.", "bad")
    rows = [
        [f"{each.runs:,}", each.first.place, arm.replay(each.seed), each.first.problem]
        for each in sorted(findings.troubles.values(), key=lambda each: -each.runs)
    ]
    yield Table(["Runs", "Line", "Replay with", "On that seed"], rows)


def _judged(change: Estimate, shown: Callable[[float], str], unit: str = "") -> str:
    verdict = "more than luck" if change.excludes_zero else "could be luck"
    return f"{_estimate(change, shown, unit)}: {verdict}"


def _estimate(estimate: Estimate, shown: Callable[[float], str], unit: str = "") -> str:
    interval = f" (95% interval {_between(estimate, shown)})" if estimate.interval else ""
    return shown(estimate.value) + unit + interval


def _between(estimate: Estimate, shown: Callable[[float], str]) -> str:
    return " to ".join(map(shown, estimate.interval or ()))
