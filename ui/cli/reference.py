"""The commands that look things up."""

import click

from ..reports.rulebook import actions_report, rules_report
from .output import completing, reporting, show


@click.command()
@click.argument("word", required=False, metavar="[ID]", shell_complete=completing("rules"))
@reporting
def rules(word: str | None, as_json: bool, players: bool) -> None:
    """Show the rules and their settings: all, a system's, or one."""
    show(rules_report(word), as_json)


@click.command()
@click.argument("word", required=False, metavar="[NAME]", shell_complete=completing("actions"))
@reporting
def actions(word: str | None, as_json: bool, players: bool) -> None:
    """Show the actions and their fields: all, a system's, or one."""
    show(actions_report(word), as_json)
