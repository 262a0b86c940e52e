"""Rosters, in from a spreadsheet and back out."""

import io
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..terminal import inert
from .output import (
    completing,
    confirmed,
    discreetly,
    log_argument,
    opened,
    reporting,
    seen,
    show,
    yes_option,
)

if TYPE_CHECKING:
    from ...projections.state import State


@click.command("import")
@log_argument
@click.argument("action", shell_complete=completing("actions"))
@click.argument("file", type=click.Path(readable=False, allow_dash=True))
@click.option("--ignore", multiple=True, metavar="COLUMN", help="Leave it out. Repeat for more.")
@yes_option
@reporting
def import_(
    log: Path,
    action: str,
    file: str,
    ignore: tuple[str, ...],
    yes: bool,
    as_json: bool,
    players: bool,
) -> None:
    """Take an action for each row of a CSV roster: all rows, or none.

    The columns are the action's fields, and an empty cell means the default. With - as the FILE,
    paste the cells in.

    For example: moonledger import LOG pack.wolf wolves.csv
    """
    from ...scenarios.roster import parse_roster, read_roster
    from ...scenarios.table import LARGEST
    from ..reports.roster import import_report

    campaign = opened(log)
    if file == "-":
        roster = parse_roster(sys.stdin.buffer.read(LARGEST + 1), "stdin", action, ignore)
    else:
        roster = read_roster(file, action, ignore)
    with discreetly(campaign, players):
        outcomes = confirmed(lambda consent: campaign.do_all(roster.rows, yes=consent), yes)
    show(import_report(seen(campaign, players), outcomes, roster.left_out), as_json)


def export(state: "State", path: str | None) -> None:
    """Print everything, one thing or one kind as CSV."""
    from ..reports.roster import roster_rows
    from ..spreadsheet import write_rows

    text = io.StringIO(newline="")
    write_rows(text, (map(inert, row) for row in roster_rows(state, path)))
    click.echo(text.getvalue().encode(), nl=False)  # As bytes, so Windows leaves the line ends.
