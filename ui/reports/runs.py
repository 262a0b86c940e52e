"""How a scenario went."""

from collections.abc import Iterator
from typing import Any

from ...engine.view import View
from ...projections.words import counting
from ...scenarios import Run
from ..blocks import Block, Heading, Line
from . import Report
from .sheets import now, state_data, summaries
from .story import chapters


def run_report(run: Run, view: View) -> Report:
    def blocks() -> Iterator[Block]:
        yield Heading(run.scenario.title)
        yield from chapters(view, view.story())
        yield from summaries(view.state)
        yield now(view.state.clock)
        if not view.players:
            yield verdict(run, f"Repeat it with --seed {run.seed}")

    return Report(blocks, lambda: run_data(run, view.players) | {"state": state_data(view.state)})


def verdict(run: Run, aside: str, label: str = "") -> Line:
    done = counting(run.actions, "action") + (
        f", {counting(run.checks, 'check')}" if run.checks else ""
    )
    if run.ok:
        return Line(f"Passed{label}: {done}.", "good", aside)
    return Line(f"FAILED{label}: {counting(len(run.failures), 'problem')} in {done}.", "bad", aside)


def run_data(run: Run, players: bool) -> dict[str, Any]:
    data = {"scenario": run.scenario.name, "title": run.scenario.title, "ok": run.ok}
    if players:
        return data
    failures = [{"place": each.place, "problem": each.problem} for each in run.failures]
    return data | {
        "seed": run.seed,
        "actions": run.actions,
        "checks": run.checks,
        "failures": failures,
    }
