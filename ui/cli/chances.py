"""The commands that answer "what are the chances?"."""

from pathlib import Path

import click

from .output import log_argument, opened, reporting, seen, show


@click.command()
@log_argument
@click.argument("action")
@click.argument("words", nargs=-1, metavar="[FIELD=VALUE]...")
@reporting
def odds(log: Path, action: str, words: tuple[str, ...], as_json: bool, players: bool) -> None:
    """Show the exact chance of each outcome of an action. Nothing is rolled.

    For example: moonledger odds LOG pack.hunt prey=bison hunters=Ash,Birch,Clay
    """
    from ...engine.forms import Draft
    from ..reports.odds import odds_report

    draft = Draft.from_words(action, words)
    show(odds_report(seen(opened(log), players), draft), as_json)
