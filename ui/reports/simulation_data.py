"""What a simulation found, for programs: as JSON, and as a row for each run."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from ...engine.paths import spoken
from ...scenarios.simulation import Estimate, Findings, Seen, Shift, Simulation, Spread, Trial

PERCENTILES = (5, 25, 50, 75, 95)


def simulation_data(simulation: Simulation, players: bool) -> dict[str, Any]:
    """Players get no seed, and nothing of a failure but that there was one."""
    variants = simulation.variants.items()
    return {
        "scenario": simulation.scenario.name,
        "title": simulation.scenario.title,
        **({} if players else {"seed": simulation.seed}),
        "runs": simulation.runs,
        "ok": simulation.ok,
        **_findings(simulation.written, players),
        "variants": {name: _findings(each, players) for name, each in variants},
    }


def rows(
    trials: Iterable[Trial], paths: Sequence[str], variants: Iterable[str], players: bool
) -> Iterator[list[object]]:
    """One to a run, with a variant's columns beside the scenario's. Headings lead the first."""
    for trial in trials:
        if trial.number == 1:
            endings = ["", *(f" with {name}" for name in variants)]
            named = [f"{name}{ending}" for ending in endings for name in (*paths, "ok")]
            yield ["run", *([] if players else ["seed"]), *named]
        values = [value for each in trial.playings for value in (*each.values, not each.failures)]
        cells = [None if value is None else _key(value) for value in values]
        yield [trial.number, *([] if players else [trial.seed]), *cells]


def _findings(findings: Findings, players: bool) -> dict[str, Any]:
    watch = {path: _spread(each, players) for path, each in findings.watch.items()}
    for path, shift in findings.shifts.items():
        watch[path]["difference"] = _shift(shift)
    if players:
        return {"watch": watch}
    failures = [
        {**each.first._asdict(), "runs": each.runs, "seed": each.seed}
        for each in findings.troubles.values()
    ]
    return {
        "watch": watch,
        "actions": findings.actions,
        "failed_runs": findings.failed,
        "failures": failures,
    }


def _spread(spread: Spread, players: bool) -> dict[str, Any]:
    numbers = spread.numbers
    words = sorted((value for value in spread.counts if value not in numbers), key=_key)
    values: list[Seen] = [*numbers, *words]
    data: dict[str, Any] = {"counts": {_key(value): spread.counts[value] for value in values}}
    if mean := spread.mean:
        data |= _estimate("mean", mean)
        data["percentiles"] = {str(each): spread.percentile(each) for each in PERCENTILES}
        data |= {"min": min(numbers), "max": max(numbers)}
    else:
        data["shares"] = {_key(value): _estimate("share", spread.share(value)) for value in values}
    if not players:
        data["seeds"] = {_key(value): spread.seeds[value] for value in values}
        if numbers:
            data |= {"min_seed": spread.seeds[min(numbers)], "max_seed": spread.seeds[max(numbers)]}
    return data


def _shift(shift: Shift) -> dict[str, Any]:
    if mean := shift.mean:
        return {"changed": shift.changed, **_estimate("mean", mean)}
    moved = sorted(shift.gained.keys() | shift.lost.keys(), key=_key)
    shares = {_key(value): _estimate("share", shift.share(value)) for value in moved}
    return {"changed": shift.changed, "shares": shares}


def _estimate(name: str, estimate: Estimate) -> dict[str, Any]:
    return {name: estimate.value, "interval": estimate.interval}


def _key(value: Seen) -> str:
    return str(value).lower() if isinstance(value, bool) else spoken(value)
