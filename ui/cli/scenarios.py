"""The commands that run scenarios."""

from pathlib import Path
from typing import Any

import click

from ... import scenarios
from ...events.errors import BadInput, MoonledgerError
from ...scenarios.library import bundled_file, expand, load_as_named
from ..blocks import Line, Table
from ..reports import Report
from ..reports.runs import run_data, run_report, verdict
from .output import WITHHELD, complain, completing, reporting, say, seen, show


@click.command()
@click.argument(
    "names", nargs=-1, required=True, metavar="SCENARIO...", shell_complete=completing("scenarios")
)
@click.option("--seed", help="Play on this seed, whatever the file says.")
@click.option("--log", type=click.Path(path_type=Path), help="Save the campaign as this new file.")
@click.option(
    "--rule",
    "rules",
    multiple=True,
    metavar="NAME=VALUE",
    help="Play under this setting, whatever the file says.",
)
@reporting
def run(
    names: tuple[str, ...],
    rules: tuple[str, ...],
    seed: str | None,
    log: Path | None,
    as_json: bool,
    players: bool,
) -> None:
    """Run scenario files, folders of them, or bundled ones."""
    found = [each for name in names for each in expand(name)]
    if len(found) > 1:
        if log:
            raise BadInput("--log saves one campaign, but there are several scenarios.", "Run one.")
        raise SystemExit(_run_each(found, rules, seed, as_json, players))
    played = _play(found[0], rules, seed, log)
    show(run_report(played, seen(played.campaign, players)), as_json)
    _list_failures(played, players)
    raise SystemExit(0 if played.ok else 1)


@click.command()
@click.argument("name", required=False, shell_complete=completing("scenarios"))
@reporting
def examples(name: str | None, as_json: bool, players: bool) -> None:
    """List the bundled scenarios, or print one to start from."""
    if name:
        text = bundled_file(name).read_text(encoding="utf-8")
        if as_json:
            show(Report(tuple, lambda: {"name": name, "text": text}), as_json)
        else:
            click.echo(text, nl=False)
        return
    rows = [[name, scenarios.load(path).title] for name, path in scenarios.bundled().items()]
    blocks = (
        Table(["Name", "Title"], rows),
        Line("Play one with `moonledger run NAME`, or print it with `examples NAME`.", "faint"),
    )
    show(Report(lambda: blocks, lambda: [{"name": a, "title": b} for a, b in rows]), as_json)


def _run_each(
    names: list[str], rules: tuple[str, ...], seed: str | None, as_json: bool, players: bool
) -> int:
    status, results = 0, list[dict[str, Any]]()
    for name in names:
        try:
            played = _play(name, rules, seed)
        except MoonledgerError as error:
            complain(error)
            status = 2
            results.append({"scenario": name, "ok": False, "error": str(error)})
            continue
        status = max(status, not played.ok)
        results.append(run_data(played, players))
        if not as_json:
            line = verdict(played, f"seed {played.seed}", f" {name}")
            say([Line(line.text.rpartition(":")[0], line.tone) if players else line])
        _list_failures(played, players)
    if as_json:
        show(Report(tuple, lambda: results), as_json)
    return int(status)


def _play(
    name: str, rules: tuple[str, ...], seed: str | None, log: Path | None = None
) -> scenarios.Run:
    return scenarios.run(load_as_named(name).under(*rules), seed=seed, log=log)


def _list_failures(played: scenarios.Run, players: bool) -> None:
    if not players:
        say((Line(str(failure), "bad") for failure in played.failures), err=True)
    elif not played.ok:  # A failure may quote a secret value.
        say([Line(f"{played.scenario.name}: A step failed. {WITHHELD}", "bad")], err=True)
