"""One line of the prompt's words, answered. The terminal and the GM's screen both ask here."""

import re
from collections.abc import Callable, Sequence
from functools import reduce
from typing import NamedTuple

from ..engine.campaign import Campaign, Consent
from ..engine.dice import NeedsDice
from ..engine.forms import Draft
from ..engine.values import read_house_rules
from ..events.entry import looks_like_a_number
from ..events.errors import BadInput, Refused
from ..events.registry import CORE, is_system
from ..projections.words import key
from .blocks import Block, Facts, Heading
from .lines import Parts, first_word, split
from .reports import Report, numbered
from .reports.corrections import correction_report, whatif_report
from .reports.due import due_report
from .reports.odds import odds_report
from .reports.rulebook import actions_report, rules_report
from .reports.sheets import state_report
from .reports.story import outcome_report, story_report
from .reports.why import why_report
from .words import actions_meant, changes_to, entries_in, one_of

Faces = Sequence[Sequence[str]]
"""The replies to `dice=ask` so far. An empty one leaves the remaining rolls to the seed."""

UNDONE = "Taken back at the table."
AMENDED = "Put right at the table."


class Verb(NamedTuple):
    answer: Callable[[Campaign, str, Consent], Report]
    usage: str
    does: str


def answer(
    campaign: Campaign, line: str, yes: Consent = False, faces: Faces = (), real_dice: bool = False
) -> Report:
    """Take the action that a line asks for, or answer its question.

    After `Unconfirmed`, ask again with that error as `yes`. After `NeedsDice`, ask again with one
    more reply in `faces`. Whatever it raises, nothing was written. With `real_dice`, an action
    that gives no dice means `dice=ask`.
    """
    word, rest = first_word(line)
    if verb := VERBS.get(key(word)):
        return verb.answer(campaign, rest, yes)
    if key(word) == "do":
        word, rest = first_word(rest)
    if not word:
        raise BadInput("There is nothing to do.", "Type an action, or help.")
    parts = split(rest, ["before", "drop", "reason", "yes"])
    draft = _draft(campaign, word, parts)
    if real_dice and "dice" not in draft.given:
        draft.asking = True
    draft = reduce(Draft.answered, faces, draft)
    yes = "yes" in parts.options or yes
    if before := parts.option("before"):
        late = campaign.do_before(numbered(campaign, before), draft, drop=_dropped(parts), yes=yes)
        return correction_report(campaign, late)
    if "drop" in parts.options:
        raise BadInput("--drop goes with --before.")
    return outcome_report(campaign, campaign.do(draft, yes=yes))


def _draft(campaign: Campaign, word: str, parts: Parts) -> Draft:
    reasons = [f"reason={reason}" for reason in parts.options.get("reason", ())]
    words, state = [*parts.words, *reasons], campaign.state
    name = one_of(actions_meant(word, state, VERBS), words, state)
    if name == "advance" and "pause" not in Draft.from_words(name, words).given:
        words.append("pause=yes")
    return Draft.from_words(name, words)


def _undo(campaign: Campaign, text: str, yes: Consent) -> Report:
    entry, rest = first_word(text)
    # A mistyped number must not pass for a reason, and void the last entry instead.
    if key(entry) != "last" and not re.search(r"\d", entry.partition("=")[0]):
        entry, rest = "last", text
    parts = split(rest, ["reason", "drop", "yes"], ["reason", "drop", "entry"])
    entry = parts.option("entry") or entry
    if re.search(r"\bentry #?\d|^#?\d+$", _bare(parts) or "", re.I):
        raise BadInput("undo takes one entry's number, first.", "For example: undo 41 wrong prey")
    correction = campaign.undo(
        None if key(entry) == "last" else entry,
        reason=parts.option("reason") or " ".join(parts.words) or UNDONE,
        drop=_dropped(parts),
        yes="yes" in parts.options or yes,
    )
    return correction_report(campaign, correction)


def _amend(campaign: Campaign, text: str, yes: Consent) -> Report:
    entry, rest = _entry(campaign, text, "amend")
    parts = split(rest, ["reason", "drop", "yes"], ["reason"])
    try:
        correction = campaign.amend(
            entry,
            changes=changes_to(campaign, entry, parts.words),
            reason=parts.option("reason") or AMENDED,
            drop=_dropped(parts),
            yes="yes" in parts.options or yes,
        )
    except NeedsDice as need:
        raise Refused(need.cause, "An amendment takes the faces themselves: dice=3,5") from None
    return correction_report(campaign, correction)


def _whatif(campaign: Campaign, text: str, yes: Consent) -> Report:
    entry, rest = _entry(campaign, text, "whatif")
    parts = split(rest, ["rule", "without"])
    supposed = campaign.whatif(
        entry,
        changes=changes_to(campaign, entry, parts.words),
        rules=dict(read_house_rules(parts.options.get("rule", ()))),
        without="without" in parts.options,
    )
    return whatif_report(campaign, supposed)


def _why(campaign: Campaign, text: str, yes: Consent) -> Report:
    return why_report(campaign, _bare(split(text)) or "last")


def _odds(campaign: Campaign, text: str, yes: Consent) -> Report:
    word, rest = first_word(text)
    if not word:
        raise BadInput("odds needs an action.", "For example: odds roll 2d6")
    return odds_report(campaign, _draft(campaign, word, split(rest)))


def _state(campaign: Campaign, text: str, yes: Consent) -> Report:
    parts = split(text, ["at"], ["at"])
    return state_report(campaign, _bare(parts), parts.option("at"))


def _due(campaign: Campaign, text: str, yes: Consent) -> Report:
    return due_report(campaign.state)


def _replay(campaign: Campaign, text: str, yes: Consent) -> Report:
    parts = split(text, ["from", "to", "who"], ["from", "to", "who"])
    who = parts.option("who") or _bare(parts)
    return story_report(campaign, parts.option("from"), parts.option("to"), who)


def _rules(campaign: Campaign, text: str, yes: Consent) -> Report:
    return rules_report(text.strip() or None)


def _actions(campaign: Campaign, text: str, yes: Consent) -> Report:
    word = text.strip()
    if word and not is_system(key(word)) and key(word) != CORE:
        word = one_of(actions_meant(word, campaign.state), (), campaign.state)
    return actions_report(word or None)


def _help(campaign: Campaign, text: str, yes: Consent) -> Report:
    if (word := key(text)) and word not in VERBS:
        return _actions(campaign, text, yes)
    usages = {
        f"{name} {verb.usage}".strip(): verb.does
        for name, verb in VERBS.items()
        if word in ("", name)
    }
    if not word:
        usages = {"ACTION FIELD=VALUE…": "Take an action, such as: advance 3 days"} | usages
    blocks: list[Block] = [Heading("What you can type"), Facts(list(usages.items()))]
    return Report(lambda: blocks, lambda: usages)


def _entry(campaign: Campaign, text: str, verb: str) -> tuple[str, str]:
    """The entry that a line starts with, and the rest of the line."""
    entry, rest = first_word(text)
    if entry.lower() != "last" and not looks_like_a_number(entry):
        raise BadInput(f"{verb} needs an entry's number, or last.", f"{verb} {VERBS[verb].usage}")
    return numbered(campaign, entry), rest


def _bare(parts: Parts) -> str | None:
    return " ".join(parts.words) or None


def _dropped(parts: Parts) -> list[str]:
    return entries_in(parts.options.get("drop", ()))


VERBS = {
    "undo": Verb(_undo, "[ENTRY] [REASON]", "Void an entry, by default the last."),
    "amend": Verb(_amend, "ENTRY FIELD=VALUE… [reason=…]", "Decide it again, with its dice."),
    "why": Verb(_why, "[ENTRY|PATH]", "Explain a ruling, or how a value came about."),
    "odds": Verb(_odds, "ACTION FIELD=VALUE…", "The chance of each outcome. Nothing is rolled."),
    "state": Verb(_state, "[PATH] [at=WHEN]", "The sheets, one sheet, or one value."),
    "due": Verb(_due, "", "What falls due, and when."),
    "replay": Verb(_replay, "[NAME] [from=WHEN] [to=WHEN]", "The story, entry by entry."),
    "whatif": Verb(_whatif, "ENTRY FIELD=VALUE…", "How today would differ. Writes nothing."),
    "rules": Verb(_rules, "[ID]", "The rules and their settings."),
    "actions": Verb(_actions, "[NAME]", "The actions and their fields."),
    "help": Verb(_help, "[ACTION]", "This list, or an action's fields."),
}
