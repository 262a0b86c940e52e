"""The commands that answer "what are the chances?"."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ...events.errors import BadInput
from .output import completing, log_argument, opened, rehearsing, reporting, seen, show

if TYPE_CHECKING:
    from ...scenarios.simulation import Trial

FILE = click.Path(path_type=Path, readable=False)


@click.command()
@log_argument
@click.argument("action", shell_complete=completing("actions"))
@click.argument("words", nargs=-1, metavar="[FIELD=VALUE]...", shell_complete=completing("fields"))
@rehearsing
@reporting
def odds(log: Path, action: str, words: tuple[str, ...], as_json: bool, players: bool) -> None:
    """Show the exact chance of each outcome of an action. Nothing is rolled.

    For example: moonledger odds LOG pack.hunt prey=bison hunters=Ash,Birch,Clay
    """
    from ...engine.forms import Draft
    from ..reports.odds import odds_report

    draft = Draft.from_words(action, words)
    show(odds_report(seen(opened(log), players), draft), as_json)


class Watching(click.Command):
    """Lets one `--watch` take several paths, which click does not."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        options = (each for each in self.params if isinstance(each, click.Option))
        valued = {name for each in options if not each.is_flag for name in each.opts}
        option, loose = "", {}
        for i, word in enumerate(args):
            if word.startswith("--"):
                option = word.partition("=")[0]
            elif not word.startswith("-") and not (i and args[i - 1] in valued):
                loose[i] = option
        paths = [i for i, after in loose.items() if after == "--watch"]
        if len(paths) == len(loose):
            paths = paths[:-1]  # The last word must be the scenario.
        spelled = [f"--watch={word}" if i in paths else word for i, word in enumerate(args)]
        return super().parse_args(ctx, spelled)


@click.command(cls=Watching)
@click.argument("name", metavar="SCENARIO", shell_complete=completing("scenarios"))
@click.option("--runs", type=int, default=1000, show_default=True, help="How many seeds to play.")
@click.option("--seed", metavar="S", help="Play the seeds S-1, S-2 and so on.")
@click.option("--watch", multiple=True, metavar="PATH...", help="Values to count as runs end.")
@click.option("--rule", "rules", multiple=True, metavar="NAME=VALUE", help="A variant to compare.")
@click.option("--csv", type=FILE, metavar="FILE", help="Save a row for each run.")
@click.option("--html", type=FILE, metavar="FILE", help="Save a page with charts.")
@click.option("--workers", type=int, help="How many processes. By default, one to a core.")
@click.option("--cluster", metavar="ADDRESS", help="Run on this Dask scheduler's workers.")
@reporting
def simulate(
    name: str,
    runs: int,
    watch: tuple[str, ...],
    rules: tuple[str, ...],
    csv: Path | None,
    html: Path | None,
    as_json: bool,
    players: bool,
    **options: Any,
) -> None:
    """Play a scenario on many seeds, and count how it ends.

    For example: moonledger simulate valley --runs 1000 --watch Fire.size Fire.hunger
    """

    from ... import scenarios
    from ...scenarios.library import load_as_named
    from ..reports.simulation import simulation_report
    from ..reports.simulation_data import rows
    from ..spreadsheet import write_rows
    from .saving import saved

    if csv and html and os.path.realpath(csv) == os.path.realpath(html):
        raise BadInput("--csv and --html name the same file.", "Give each its own.")
    scenario = load_as_named(name)
    sources = {name, *(step.file for step in scenario.every_step())}
    variants = {rule: scenario.under(rule) for rule in rules}
    paths = list(dict.fromkeys(watch))
    # The files are opened first, so that a bad name costs no waiting.
    with saved(html, sources) as page:
        with saved(csv, sources) as sheet, _progress(runs) as advance:

            def on_batch(trials: list["Trial"]) -> None:
                advance(len(trials))
                if sheet:
                    write_rows(sheet, rows(trials, paths, variants, players))

            options |= {"watch": paths, "variants": variants, "players": players}
            found = scenarios.simulate(
                scenario, runs, by_moon=bool(page), on_batch=on_batch, **options
            )
        if page:
            from ..reports.simulation_page import simulation_page

            page.write(simulation_page(found, players))
    show(simulation_report(found, players), as_json)
    raise SystemExit(0 if found.ok else 1)


@contextmanager
def _progress(runs: int) -> Iterator[Callable[[int], None]]:
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    # It is redrawn by hand, because a process with a drawing thread cannot safely fork workers.
    shown = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*shown, console=Console(stderr=True), auto_refresh=False, transient=True) as bar:
        task = bar.add_task("Playing", total=runs)
        yield lambda done: bar.update(task, advance=done, refresh=True)
