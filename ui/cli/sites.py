"""The GM's screen, and the players' site."""

from collections.abc import Iterator
from pathlib import Path

import click

from ...projections.words import counting
from ..blocks import Block, Facts, Line
from ..reports import Report
from .output import log_argument, opened, reporting, say, show


@click.command()
@log_argument
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="By default, a free one.")
def serve(log: Path, port: int) -> None:
    """Open the GM's screen, for a browser on this machine."""
    from ..web import server

    def announce(address: str) -> None:
        click.echo(address)
        caution = "That address shows every secret, so keep it to yourself. Ctrl-C stops it."
        say([Line(caution, "faint")], err=True)

    server.serve(opened(log), log.stem, port, announce)


@click.command()
@log_argument
@click.argument("folder", type=click.Path(path_type=Path, readable=False))
@click.option("--title", default="The chronicle", help="The name at the top of each page.")
@click.option("--force", is_flag=True, help="Publish even if the seed is short enough to guess.")
@reporting
def publish(log: Path, folder: Path, title: str, force: bool, as_json: bool, players: bool) -> None:
    """Write the players' site, with their ledger, into a folder."""
    from ..web import publishing

    entries, link, commitment, written = publishing.publish(opened(log), folder, title, force)
    if folder.resolve() in log.resolve().parents:
        caution = f"{log} is inside that folder, and holds the seed and every secret."
        say([Line(f"{caution} Move it out before you upload.", "warning")], err=True)

    def blocks() -> Iterator[Block]:
        told = counting(entries, "entry", "entries")
        counts = f"{counting(written.changed, 'file')} written, {written.removed:,} removed"
        yield Line(f"Published {told}. Open {folder / 'index.html'}", "good", counts)
        yield Facts([("Link", link), ("Commitment", commitment)])

    data = {"folder": str(folder), "entries": entries, "link": link, "commitment": commitment}
    show(Report(blocks, lambda: data | written._asdict()), as_json)
