"""The command that writes posts for players."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..blocks import Block
from ..markup import SITES
from ..reports import Report
from .output import log_argument, opened, reporting, show

if TYPE_CHECKING:
    from ...engine import View


@click.command()
@log_argument
@click.argument("entry", required=False)
@click.option(
    "--format",
    "markup",
    type=click.Choice(list(SITES), case_sensitive=False),
    default="markdown",
    show_default=True,
    help="The site's markup.",
)
@click.option("--from", "since", metavar="WHEN", help="The first entry, or a story time.")
@click.option("--to", "until", metavar="WHEN", help="The last entry, or a story time.")
@click.option("--moon", type=int, metavar="N", help="That moon's chapter.")
@click.option("--roster", "--allegiances", is_flag=True, help="Who is where, as things stand.")
@click.option(
    "--limit",
    type=click.IntRange(200),
    metavar="N",
    help="The most characters in a post. By default 2,000 for discord and 60,000 for bbcode.",
)
@reporting
def post(
    log: Path,
    entry: str | None,
    markup: str,
    since: str | None,
    until: str | None,
    moon: int | None,
    roster: bool,
    limit: int | None,
    as_json: bool,
    players: bool,
) -> None:
    """Write a post for players: a ruling, a stretch, a moon or the roster.

    ENTRY is a number, or last. With nothing chosen, it is the whole story. A post never holds a
    secret, with or without --players.
    """
    from ..posts import posts

    if sum(map(bool, (entry, since or until, moon is not None, roster))) > 1:
        raise click.UsageError("Give only one of ENTRY, --from and --to, --moon, or --roster.")
    site = SITES[markup]._replace(limit=limit or SITES[markup].limit)
    texts = posts(_chosen(opened(log).for_players(), entry, since, until, moon, roster), site)
    if as_json:
        show(Report(lambda: (), lambda: {"format": markup, "posts": texts}), as_json)
        return
    for number, text in enumerate(texts, 1):
        if number > 1:
            click.echo(f"\n{f' post {number} of {len(texts)} ':─^40}\n")
        click.echo(text)


def _chosen(
    view: "View",
    entry: str | None,
    since: str | None,
    until: str | None,
    moon: int | None,
    roster: bool,
) -> Iterable[Block]:
    from ..reports.chapter import chapter
    from ..reports.ruling_post import ruling_post
    from ..reports.sheets import overview
    from ..reports.story import story_report

    if entry:
        return ruling_post(view, entry)
    if moon is not None:
        return chapter(view, moon)
    return overview(view.state) if roster else story_report(view, since, until).blocks()
