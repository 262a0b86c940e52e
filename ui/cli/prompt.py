"""The command for a live table."""

from pathlib import Path

import click

from .output import log_argument, opened


@click.command()
@log_argument
@click.option("--real-dice", is_flag=True, help="Ask for every roll, as if with dice=ask.")
def play(log: Path, real_dice: bool) -> None:
    """Keep a prompt open for the live table.

    It takes the words of `do`, such as: hunt elk hunters=Ash,Birch dice=ask

    Piped input works too, an action to a line.
    """
    from .sitting import Sitting

    Sitting(opened(log), real_dice).run()
