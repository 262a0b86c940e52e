"""A simulation as one web page, which needs no script and no network."""

from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from ...scenarios.simulation import Simulation
from ..blocks import Facts, Table
from ..terminal import inert
from .charts import Chart, by_moon, distribution
from .histogram import bins_of
from .simulation import Arm, arms_of, how_to_replay, scope, shares, summary, troubles


class Section(NamedTuple):
    path: str
    charts: list[Chart]
    summaries: list[tuple[str, Facts, Table]]
    """For each variant: its title, its figures and its counts."""


def simulation_page(simulation: Simulation, players: bool) -> str:
    pages = Environment(
        loader=PackageLoader("moonledger.ui"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: inert(value) if type(value) is str else value,
    )
    arms = arms_of(simulation)
    return pages.get_template("simulation.html").render(
        title=simulation.scenario.title,
        scope=scope(simulation, players),
        sections=[_section(arms, path, players) for path in simulation.watch],
        troubles=list(troubles(simulation, players)),
        footer=None if players else how_to_replay(simulation),
    )


def _section(arms: list[Arm], path: str, players: bool) -> Section:
    bins = bins_of([arm.findings.watch[path] for arm in arms])
    summaries = []
    for arm in arms:
        rows = [[each.label, *shares(arm.findings.watch[path], each)] for each in bins]
        counts = Table(["Value", "Runs", "Share", "95% interval"], rows)
        summaries.append((arm.title, summary(arm, path, bins, players), counts))
    return Section(path, [distribution(arms, path, bins), *by_moon(arms, path)], summaries)
