"""The command line. Each command's module loads only when it is run."""

import gc
import io
import re
import sys
from importlib import import_module
from itertools import takewhile
from pathlib import Path
from typing import Any

import click

from ...events.errors import MISFITS, Damaged, MoonledgerError, suggest
from .output import complain, exit_status, verbose_option

SECTIONS = {
    "Play": {"new": "table", "do": "table", "import": "rosters", "play": "prompt"},
    "Look": {
        "state": "table",
        "due": "table",
        "replay": "table",
        "why": "table",
        "odds": "chances",
    },
    "Settle a dispute": dict.fromkeys(
        ["verify", "undo", "amend", "whatif", "fork", "diff", "luck"], "disputes"
    ),
    "Share": {"post": "posts", "publish": "sites", "serve": "sites"},
    "Scenarios": {"run": "scenarios", "examples": "scenarios", "simulate": "chances"},
    "Reference": {"rules": "reference", "actions": "reference"},
}
MODULES = {name: module for section in SECTIONS.values() for name, module in section.items()}

SHARED = ("--json", "--players", "--yes", "-y")


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if (name := cmd_name.lower()) not in MODULES:
            return None
        found = vars(import_module(f".{MODULES[name]}", __package__)).values()
        return next(each for each in found if isinstance(each, click.Command) and each.name == name)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        return super().parse_args(ctx, _tidied(args))

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        if args[0].lower() not in MODULES and not ctx.resilient_parsing:
            ctx.fail(f"There is no command {args[0][:60]!r}. {suggest(args[0], MODULES)}")
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, names in SECTIONS.items():
            commands = filter(None, (self.get_command(ctx, name) for name in names))
            with formatter.section(title):
                formatter.write_dl(
                    [(f"{each.name:8}", each.get_short_help_str(70)) for each in commands]
                )

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except MoonledgerError as error:
            complain(error)
            ctx.exit(exit_status(error))
        except click.NoSuchOption as error:
            raise _explained(error) from None
        except KeyboardInterrupt:
            click.echo("Interrupted.", err=True)
            ctx.exit(130)
        except (*MISFITS, RecursionError):
            # A log whose links were forged can say what no ruling would. If not, the fault is ours.
            if (damage := _forgery_in(ctx.meta.get("log"))) is None:
                raise
            complain(damage)
            ctx.exit(2)


def _tidied(args: list[str]) -> list[str]:
    """Allow `help do`, a shared option ahead of its command, and a time without quotes."""
    early = list(takewhile(SHARED.__contains__, args))
    match args[len(early) :]:
        case ["help", *topic]:
            return [*topic[:1], "--help"]
        case [command, *rest]:
            return [command, *early, *_times_joined(rest)]
    return args


def _times_joined(args: list[str]) -> list[str]:
    joined: list[str] = []
    for word in args:
        whole = f"{joined[-1]} {word}" if joined and ":" in word else ""
        if whole and re.fullmatch(r"(--\w+=)?\d{4}-\d\d-\d\d [\d:]+", whole):
            joined[-1] = whole
        else:
            joined.append(word)
    return joined


def _explained(error: click.NoSuchOption) -> click.UsageError:
    """Where fields are taken, an unknown option is more likely a field or a value."""
    if not error.ctx or all("FIELD" not in str(each.metavar) for each in error.ctx.command.params):
        return error
    if error.option_name.startswith("--"):
        remedy = f"If it is a field, write {error.option_name[2:]}=VALUE."
    else:
        remedy = "A value that starts with a dash needs its field's name, as in modifier=-1."
    return click.UsageError(f"{error.format_message()} {remedy}", error.ctx)


def _forgery_in(log: Path | None) -> Damaged | None:
    from ...engine.audit.verify import verify_file

    for _, entry, line, _ in verify_file(log).problems if log else ():
        cause = f"Entry {entry} is not as the rules would have written it."
        return Damaged(cause, "`moonledger verify` says how.", f"{log}:{line}")
    return None


@click.group("moonledger", Commands, context_settings={"help_option_names": ["-h", "--help"]})
@verbose_option()
@click.version_option(package_name="moonledger")
def cli() -> None:
    """An event-sourced campaign engine. To see it play, try: moonledger run valley"""


def main() -> None:
    # Loading and replay make many objects and no cycles, so frequent collections only cost time.
    gc.set_threshold(100_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        cli(prog_name="moonledger")
    finally:
        gc.freeze()  # The interpreter's last collection would take longer than most commands.
