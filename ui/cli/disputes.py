"""The commands that settle a dispute."""

from collections.abc import Callable
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ...engine import Campaign
from ...engine.campaign import Consent
from ...engine.values import read_house_rules
from ...events.errors import BadInput, quoted
from ...projections.clock import show_time
from ..blocks import Facts, Line
from ..reports import Report, numbered
from ..words import changes_to, entries_in
from .output import (
    completing,
    confirmed,
    discreetly,
    log_argument,
    opened,
    rehearsing,
    reporting,
    seen,
    show,
    yes_option,
)

if TYPE_CHECKING:
    from ...engine.audit.corrections import Correction

reason_option = click.option("--reason", help="Why. It is required, and stays in the record.")
drop_option = click.option(
    "--drop", multiple=True, metavar="ENTRY", help="Void this later entry too. Repeat for more."
)


@click.command()
@log_argument
@click.option("--link", help="A published link. Fails if the record no longer holds it.")
@reporting
def verify(log: Path, link: str | None, as_json: bool, players: bool) -> None:
    """Check the links, dice and rulings of a log, or of the players' ledger."""
    from ...engine.audit.verify import is_ledger, verify_file
    from ..reports.trust import verdict_report

    as_ledger = players and not is_ledger(log)
    verdict = opened(log).for_players().verify(link) if as_ledger else verify_file(log, link)
    show(verdict_report(verdict), as_json)
    raise SystemExit(0 if verdict.ok else 1)


@click.command()
@log_argument
@click.argument("words", nargs=-1, metavar="[ENTRY]")
@reason_option
@drop_option
@yes_option
@reporting
def undo(
    log: Path,
    words: tuple[str, ...],
    reason: str | None,
    drop: tuple[str, ...],
    yes: bool,
    as_json: bool,
    players: bool,
) -> None:
    """Void an entry, by default the last, or reverse a correction."""
    words, reason = _reason_apart(words, reason)
    if len(words) > 1:
        cause = f"undo takes one entry, but was given {quoted(' '.join(words))}."
        raise BadInput(cause, "Put the reason in quotes, and name later entries with --drop.")
    campaign = opened(log)
    entry = numbered(campaign, words[0]) if words else None
    attempt = partial(campaign.undo, entry, reason=reason, drop=entries_in(drop))
    corrected(campaign, lambda consent: attempt(yes=consent), yes, as_json, players)


@click.command()
@log_argument
@click.argument("entry")
@click.argument("words", nargs=-1, metavar="FIELD=VALUE...", shell_complete=completing("fields"))
@reason_option
@drop_option
@yes_option
@reporting
def amend(
    log: Path,
    entry: str,
    words: tuple[str, ...],
    reason: str | None,
    drop: tuple[str, ...],
    yes: bool,
    as_json: bool,
    players: bool,
) -> None:
    """Decide an entry again, with corrected fields and the same dice."""
    words, reason = _reason_apart(words, reason)
    campaign = opened(log)
    entry = numbered(campaign, entry)
    with discreetly(campaign, players):
        changes = changes_to(campaign, entry, words)
    attempt = partial(campaign.amend, entry, reason=reason, drop=entries_in(drop), changes=changes)
    corrected(campaign, lambda consent: attempt(yes=consent), yes, as_json, players)


@click.command()
@log_argument
@click.argument("entry")
@click.argument("words", nargs=-1, metavar="[FIELD=VALUE]...", shell_complete=completing("fields"))
@click.option(
    "--rule", "rules", multiple=True, metavar="NAME=VALUE", help="A setting from then on."
)
@click.option("--without", is_flag=True, help="As if the entry had never been made.")
@rehearsing
@reporting
def whatif(
    log: Path,
    entry: str,
    words: tuple[str, ...],
    rules: tuple[str, ...],
    without: bool,
    as_json: bool,
    players: bool,
) -> None:
    """Show how today would differ, from an entry on. Writes nothing."""
    from ..reports.corrections import whatif_report

    view = seen(opened(log), players)
    entry = numbered(view, entry)
    changes = changes_to(view, entry, words)
    settings = dict(read_house_rules(rules))
    supposed = view.whatif(entry, rules=settings, without=without, changes=changes)
    show(whatif_report(view, supposed), as_json)


@click.command()
@log_argument
@click.argument("new", type=click.Path(path_type=Path))
@click.option("--at", metavar="WHEN", help="Branch just after this entry, or at this story time.")
@click.option("--same-dice", is_flag=True, help="Keep the seed, so the same rolls fall the same.")
@click.option("--seed", help="The branch's seed. By default, 128 random bits.")
@reporting
def fork(
    log: Path,
    new: Path,
    at: str | None,
    same_dice: bool,
    seed: str | None,
    as_json: bool,
    players: bool,
) -> None:
    """Branch a campaign into a new file."""
    campaign = opened(log)
    branch = campaign.fork(new, at=numbered(campaign, at), same_dice=same_dice, seed=seed)
    now = show_time(branch.state.clock.now)
    blocks = (
        Line(f"Branched {new} at {now}, with {'the same' if same_dice else 'new'} dice.", "good"),
        Facts([("Commitment", branch.commitment)]),
    )
    data = {"log": str(new), "now": now, "commitment": branch.commitment}
    show(Report(lambda: blocks, lambda: data), as_json)


@click.command()
@log_argument
@click.argument("other", type=click.Path(path_type=Path, readable=False), metavar="LOG")
@reporting
def diff(log: Path, other: Path, as_json: bool, players: bool) -> None:
    """Show where two campaigns part, and how they differ today."""
    from ..reports.corrections import diff_report

    one, two = (seen(opened(each), players) for each in (log, other))
    show(diff_report(one, two, (str(log), str(other))), as_json)


@click.command()
@log_argument
@reporting
def luck(log: Path, as_json: bool, players: bool) -> None:
    """Compare each roller's dice with what the odds predict."""
    from ..reports.trust import luck_report

    show(luck_report(seen(opened(log), players)), as_json)


def _reason_apart(words: tuple[str, ...], reason: str | None) -> tuple[tuple[str, ...], str]:
    """Without `--reason`, a correction takes `reason=…`, which runs on to the next field."""
    if reason is not None:
        return words, reason
    for start, word in enumerate(words):
        if word.lower().startswith("reason="):
            said = [word, *takewhile(lambda each: "=" not in each, words[start + 1 :])]
            return words[:start] + words[start + len(said) :], " ".join(said).partition("=")[2]
    raise BadInput("A correction needs a reason.", "Add --reason 'wrong prey', or the like.")


def corrected(
    campaign: Campaign,
    attempt: "Callable[[Consent], Correction]",
    yes: bool,
    as_json: bool,
    players: bool,
) -> None:
    from ..reports.corrections import correction_report, preview

    view = seen(campaign, players)
    with discreetly(campaign, players):
        correction = confirmed(attempt, yes, partial(preview, view))
    show(correction_report(view, correction), as_json)
