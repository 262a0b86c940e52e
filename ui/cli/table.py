"""The commands of everyday play."""

from functools import partial
from pathlib import Path

import click

from ...engine import Campaign
from ...engine.forms import Draft
from ...projections.clock import show_time
from ..blocks import Facts, Line
from ..reports import Report
from .output import confirmed, log_argument, opened, reporting, seen, show, yes_option


@click.command()
@log_argument
@click.option("--seed", help="The secret behind all its dice. By default, 128 random bits.")
@click.option("--start", metavar="TIME", help="The story time. By default, 2000-01-01 09:00.")
@reporting
def new(log: Path, seed: str | None, start: str | None, as_json: bool, players: bool) -> None:
    """Start a campaign in a new file."""
    campaign = Campaign.create(log, seed=seed, start=start)
    begins = show_time(campaign.state.clock.start)
    blocks = (
        Line(f"Started {log} at {begins}. It holds the seed, so keep it from players.", "good"),
        Facts([("Commitment", campaign.commitment)]),
        Line("Post the commitment now, and players can check your dice later.", "faint"),
    )
    data = {"log": str(log), "start": begins, "commitment": campaign.commitment}
    show(Report(lambda: blocks, lambda: data), as_json)


@click.command()
@log_argument
@click.argument("action")
@click.argument("words", nargs=-1, metavar="[FIELD=VALUE]...")
@click.option("--before", metavar="ENTRY", help="Put a late post in front of this entry.")
@click.option("--drop", multiple=True, metavar="ENTRY", help="With --before, void this one too.")
@click.option("--reason", help="The same as reason=….")
@yes_option
@reporting
def do(
    log: Path,
    action: str,
    words: tuple[str, ...],
    before: str | None,
    drop: tuple[str, ...],
    reason: str | None,
    yes: bool,
    as_json: bool,
    players: bool,
) -> None:
    """Take one action, and say what happened.

    For example: moonledger do LOG pack.hunt prey=elk hunters=Ash,Birch
    """
    from ..reports.story import outcome_report

    draft = Draft.from_words(action, [*words, *([f"reason={reason}"] if reason else [])])
    campaign = opened(log)
    if before:
        from .disputes import corrected, entries

        attempt = partial(campaign.do_before, before, draft, drop=entries(drop))
        corrected(campaign, lambda consent: attempt(yes=consent), yes, as_json, players)
        return
    if drop:
        raise click.UsageError("--drop goes with --before.")
    outcome = confirmed(lambda consent: campaign.do(draft, yes=consent), yes)
    show(outcome_report(seen(campaign, players), outcome), as_json)


@click.command()
@log_argument
@click.argument("path", required=False)
@click.option("--at", metavar="WHEN", help="As it stood after this entry, or at this story time.")
@click.option("--csv", "as_csv", is_flag=True, help="Print a roster for a spreadsheet.")
@reporting
def state(
    log: Path, path: str | None, at: str | None, as_csv: bool, as_json: bool, players: bool
) -> None:
    """Show the sheets, one sheet (Ash), or one value (Ash.injury)."""
    from ..reports.sheets import state_report

    view = seen(opened(log), players)
    if as_csv:
        from .rosters import export

        export(view.moment(at).state, path)
    else:
        show(state_report(view, path, at), as_json)


@click.command()
@log_argument
@reporting
def due(log: Path, as_json: bool, players: bool) -> None:
    """Show what falls due, and when."""
    from ..reports.due import due_report

    show(due_report(seen(opened(log), players).state), as_json)


@click.command()
@log_argument
@click.option("--from", "since", metavar="WHEN", help="The first entry, or a story time.")
@click.option("--to", "until", metavar="WHEN", help="The last entry, or a story time.")
@click.option("--who", metavar="NAME", help="Only what involves this one.")
@reporting
def replay(
    log: Path, since: str | None, until: str | None, who: str | None, as_json: bool, players: bool
) -> None:
    """Tell the story, entry by entry."""
    from ..reports.story import story_report

    show(story_report(seen(opened(log), players), since, until, who), as_json)


@click.command()
@log_argument
@click.argument("question", metavar="ENTRY|PATH")
@reporting
def why(log: Path, question: str, as_json: bool, players: bool) -> None:
    """Explain one ruling (41), or how a value came about (Ash.injury)."""
    from ..reports.why import why_report

    show(why_report(seen(opened(log), players), question), as_json)
