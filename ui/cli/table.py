"""The commands of everyday play."""

import sys
from collections.abc import Callable
from functools import partial, reduce
from pathlib import Path
from typing import TypeVar

import click

from ...engine import Campaign
from ...engine.campaign import Consent
from ...engine.dice import NeedsDice
from ...engine.forms import Draft
from ...engine.seed import SHORTEST_SEED
from ...projections.clock import show_time
from ..blocks import Facts, Line
from ..reports import Report, numbered
from .output import (
    completing,
    confirmed,
    discreetly,
    log_argument,
    opened,
    reply_to,
    reporting,
    seen,
    show,
    yes_option,
)

T = TypeVar("T")


@click.command()
@log_argument
@click.option("--seed", help="The secret behind all its dice. By default, 128 random bits.")
@click.option("--start", metavar="TIME", help="The story time. By default, 2000-01-01 09:00.")
@reporting
def new(log: Path, seed: str | None, start: str | None, as_json: bool, players: bool) -> None:
    """Start a campaign in a new file."""
    campaign = Campaign.create(log, seed=seed, start=start)
    begins = show_time(campaign.state.clock.start)
    advice = Line("Post the commitment now, and players can check your dice later.", "faint")
    if len(campaign.seed) < SHORTEST_SEED:
        advice = Line("Players could guess so short a seed. For a real game, leave out --seed.")
    blocks = (
        Line(f"Started {log} at {begins}. It holds the seed, so keep it from players.", "good"),
        Facts([("Commitment", campaign.commitment)]),
        advice,
    )
    data = {"log": str(log), "start": begins, "commitment": campaign.commitment}
    show(Report(lambda: blocks, lambda: data), as_json)


@click.command()
@log_argument
@click.argument("action", shell_complete=completing("actions"))
@click.argument("words", nargs=-1, metavar="[FIELD=VALUE]...", shell_complete=completing("fields"))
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
        from ..words import entries_in
        from .disputes import corrected

        late = partial(campaign.do_before, numbered(campaign, before), drop=entries_in(drop))
        corrected(campaign, _attempt(late, draft), yes, as_json, players)
        return
    if drop:
        raise click.UsageError("--drop goes with --before.")
    with discreetly(campaign, players):
        outcome = confirmed(_attempt(campaign.do, draft), yes)
    show(outcome_report(seen(campaign, players), outcome), as_json)


def _attempt(take: Callable[..., T], draft: Draft) -> Callable[[Consent], T]:
    """At a terminal, `dice=ask` asks for each roll."""
    if not (draft.asking and sys.stdin.isatty()):
        return partial(_unasked, take, draft)
    from .real_dice import RealDice

    dice = RealDice(reply_to)
    return lambda consent: dice.rolled(
        lambda faces: take(reduce(Draft.answered, faces, draft), yes=consent)
    )


def _unasked(take: Callable[..., T], draft: Draft, consent: Consent) -> T:
    try:
        return take(draft, yes=consent)
    except NeedsDice as need:
        need.remedy = "There is no terminal to ask at, so list the faces, as in dice=3,5."
        raise


@click.command()
@log_argument
@click.argument("words", nargs=-1, metavar="[PATH]", shell_complete=completing("paths"))
@click.option("--at", metavar="WHEN", help="As it stood after this entry, or at this story time.")
@click.option(
    "--csv",
    "as_csv",
    is_flag=True,
    help="Print a roster for a spreadsheet. PATH may be a kind: pack.wolf.",
)
@reporting
def state(
    log: Path, words: tuple[str, ...], at: str | None, as_csv: bool, as_json: bool, players: bool
) -> None:
    """Show the sheets, one sheet (Ash), or one value (Ash.injury)."""
    from ..reports.sheets import state_report

    if as_csv and as_json:
        raise click.UsageError("Give --csv or --json, not both.")
    view, path = seen(opened(log), players), " ".join(words) or None
    if as_csv:
        from .rosters import export

        export(view.moment(numbered(view, at)).state, path)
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
@click.option(
    "--who", metavar="NAME", shell_complete=completing("names"), help="Only what involves this one."
)
@reporting
def replay(
    log: Path, since: str | None, until: str | None, who: str | None, as_json: bool, players: bool
) -> None:
    """Tell the story, entry by entry."""
    from ..reports.story import story_report

    show(story_report(seen(opened(log), players), since, until, who), as_json)


@click.command()
@log_argument
@click.argument("words", nargs=-1, metavar="[ENTRY|PATH]", shell_complete=completing("paths"))
@reporting
def why(log: Path, words: tuple[str, ...], as_json: bool, players: bool) -> None:
    """Explain one ruling (41), or how a value came about (Ash.injury)."""
    from ..reports.why import why_report

    show(why_report(seen(opened(log), players), " ".join(words) or "last"), as_json)
