"""A scenario over many seeds. Start at `simulate`."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import closing

from ...engine.campaign import Place, opening
from ...events.errors import BadInput, BadValue
from ..library import load
from ..script import Scenario
from .batches import played
from .estimates import Estimate
from .findings import Findings, Shift, Simulation, Spread, Trouble
from .trials import Plan, Trial
from .watching import Seen

__all__ = [
    "Estimate",
    "Findings",
    "Seen",
    "Shift",
    "Simulation",
    "Spread",
    "Trial",
    "Trouble",
    "simulate",
]

MOST_RUNS = 1_000_000_000
MOST_WORKERS = 256


def simulate(
    scenario: Scenario | Place,
    runs: int,
    *,
    seed: str | int | None = None,
    watch: Iterable[str] = (),
    variants: Mapping[str, Scenario] | None = None,
    by_moon: bool = False,
    players: bool = False,
    workers: int | None = None,
    cluster: str | None = None,
    on_batch: Callable[[list[Trial]], object] = lambda trials: None,
) -> Simulation:
    """Play a scenario, and any named variants of it, on each of so many seeds.

    The work goes to every core, to so many `workers`, or to the Dask scheduler at `cluster`.
    The result is the same. `on_batch` is given the runs in order as they come in.
    """
    _check(runs, workers, cluster)
    scenario = scenario if isinstance(scenario, Scenario) else load(scenario)
    seed = opening(scenario.seed if seed is None else seed).seed
    paths = (watch,) if isinstance(watch, str) else tuple(dict.fromkeys(watch))
    variants = variants or {}
    plan = Plan((scenario, *variants.values()), seed, paths, by_moon, players)
    simulation = Simulation(
        scenario,
        seed,
        runs,
        Findings({path: Spread() for path in paths}),
        {
            name: Findings({p: Spread() for p in paths}, shifts={p: Shift() for p in paths})
            for name in variants
        },
    )
    with closing(played(plan, runs, workers, cluster)) as batches:
        for trials in batches:
            for trial in trials:
                simulation.add(trial)
            on_batch(trials)
    return simulation


def _check(runs: int, workers: int | None, cluster: str | None) -> None:
    for what, count, most in (("runs", runs, MOST_RUNS), ("workers", workers, MOST_WORKERS)):
        if count is not None and not 1 <= count <= most:
            raise BadValue(f"The number of {what} must be from 1 to the limit of {most:,}.")
    if cluster is not None and workers is not None:
        raise BadInput("A cluster brings its own workers.", "Give one or the other.")
    if cluster is not None and not cluster.rpartition("://")[2].partition(":")[0].strip():
        raise BadValue("The cluster's address names no host.", "Write it as tcp://HOST:PORT.")
