"""What all commands share: their options, and how they print, ask and fail."""

import shutil
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click
import orjson

from ...events.diagnostics import be_verbose
from ...events.errors import MoonledgerError, Refused, Several, Unconfirmed
from ..blocks import Block, Line
from ..reports import Report
from ..terminal import inert, render

if TYPE_CHECKING:
    from ...engine import Campaign, View

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])

WITHHELD = "For the details, run it without --players."

log_argument = click.argument("log", type=click.Path(path_type=Path, readable=False))
yes_option = click.option("-y", "--yes", is_flag=True, help="Go ahead without asking.")


def verbose_option(hidden: bool = False) -> Callable[[F], F]:
    return click.option(
        "-v",
        "--verbose",
        is_flag=True,
        hidden=hidden,
        expose_value=False,
        callback=lambda ctx, option, given: be_verbose() if given else None,
        help="Print diagnostics to stderr.",
    )


def rehearsing(command: F) -> F:
    """Take and ignore what only a real action needs, so that its line can be tried as it is."""
    command = click.option("--reason", hidden=True, expose_value=False)(command)
    return click.option("-y", "--yes", is_flag=True, hidden=True, expose_value=False)(command)


def reporting(command: F) -> F:
    """The options of every command that reports."""
    command = verbose_option(hidden=True)(command)
    command = click.option("--players", is_flag=True, help="Show only what players may see.")(
        command
    )
    return click.option("--json", "as_json", is_flag=True, help="Print JSON.")(command)


def completing(topic: str) -> Callable[[click.Context, click.Parameter, str], list[Any]]:
    """A parameter's `shell_complete`, for one of the topics in `shell`."""

    def complete(ctx: click.Context, parameter: click.Parameter, word: str) -> list[Any]:
        from .shell import offered

        return offered(topic, ctx, word)

    return complete


def opened(log: Path) -> "Campaign":
    from ...engine import Campaign

    click.get_current_context().meta["log"] = log
    campaign = Campaign.open(log)
    if campaign.unfinished:
        say([Line(campaign.unfinished, "warning")], err=True)
    return campaign


def seen(campaign: "Campaign", players: bool) -> "View":
    return campaign.for_players() if players else campaign


@contextmanager
def discreetly(campaign: "Campaign", players: bool) -> Iterator[None]:
    try:
        yield
    except MoonledgerError as error:
        if not players:
            raise
        from .discretion import discreet

        raise discreet(error, campaign.state) from None


def show(report: Report, as_json: bool) -> None:
    if not as_json:
        say(report.blocks())
    elif isinstance(data := report.data(), Iterator):
        opening = "["
        for each in data:
            sys.stdout.write(f"{opening}\n{_json(each)}")
            opening = ","
        click.echo("[]" if opening == "[" else "\n]")
    else:
        click.echo(_json(data, orjson.OPT_INDENT_2))


def say(blocks: Iterable[Block], err: bool = False) -> None:
    stream = sys.stderr if err else sys.stdout
    width = min(shutil.get_terminal_size().columns, 110) if stream.isatty() else None
    lines = render(blocks, width)
    while some := list(islice(lines, 500)):
        click.echo("\n".join(some), err=err)


def confirmed(
    attempt: Callable[[bool | Unconfirmed], T],
    yes: bool,
    preview: Callable[[Unconfirmed], Iterable[Block]] = lambda asked: (),
    ask: Callable[[str], str] | None = None,
) -> T:
    """Try something that may need the GM's consent. At a terminal, ask for it and try again."""
    consent: bool | Unconfirmed = yes
    while True:
        try:
            return attempt(consent)
        except Unconfirmed as asked:
            say(preview(asked), err=True)
            if not ask and not sys.stdin.isatty():
                raise
            reply = (ask or reply_to)(f"{asked.cause} Go ahead? [y/N]:")
            if reply.strip().lower() not in ("y", "yes"):
                raise Refused("Nothing was written.") from None
            consent = asked


def reply_to(question: str) -> str:
    """Ask at the terminal."""
    reply: str = click.prompt(inert(question), "", show_default=False, prompt_suffix=" ", err=True)
    return reply


def complain(error: MoonledgerError) -> None:
    *each, last = error.lines()
    for problem in each:
        click.echo(inert(problem), err=True)
    label = "Refused" if exit_status(error) == 1 else "Error"
    click.echo(f"{click.style(f'{label}:', fg='red', bold=True)} {inert(last)}", err=True)


def exit_status(error: MoonledgerError) -> int:
    """1 if the rules refused, and 2 if the input was unusable."""
    errors = error.errors if isinstance(error, Several) else [error]
    return 1 if all(isinstance(each, Refused) for each in errors) else 2


def _json(data: Any, option: int = 0) -> str:
    text = orjson.dumps(data, default=tuple, option=option).decode()
    # JSON lets these controls stand bare, but a terminal would obey them.
    return text if text.isascii() else text.translate(_CONTROLS)


_CONTROLS = {code: f"\\u{code:04x}" for code in (*range(0x7F, 0xA0), *range(0x2028, 0x202F))}
