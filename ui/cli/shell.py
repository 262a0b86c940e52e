"""Completion in the shell. Each function is given the command's parameters and the last word."""

import os
import shlex
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from click import Context
from click.shell_completion import CompletionItem

from ...engine import Campaign
from ...engine.forms import form_of
from ...engine.systems import action_named, every_system
from ...events.errors import MoonledgerError
from .. import completion
from ..completion import Suggestion, fitting
from ..terminal import inert

Given = dict[str, Any]


def offered(topic: str, ctx: Context, word: str) -> list[CompletionItem]:
    # While an option waits for its value, click leaves the arguments unread.
    given = ctx.params | {"log": ctx.params.get("log") or "".join(ctx.args[:1])}
    try:
        found = list(TOPICS[topic](given, word))
    except MoonledgerError:
        return []
    items = [
        CompletionItem(_quoted(word.removesuffix(each.typed) + each.text), help=each.hint or None)
        for each in found
        if word.endswith(each.typed) and inert(each.text) == each.text
    ]
    return items or [CompletionItem(word, type="file")] * (topic == "scenarios")


def _actions(given: Given, word: str) -> Iterable[Suggestion]:
    names = (action.type for system in every_system() for action in system.actions)
    return fitting(word, {name: completion.summary(name) for name in names})


def _fields(given: Given, word: str) -> Iterator[Suggestion]:
    campaign = Campaign.open(given["log"])
    if "action" in given:
        form = form_of(action_named(given["action"]))
    else:
        form = completion.form_of_entry(campaign, given["entry"])
    words = list(given.get("words") or ())
    if _in_bash() and not word and words and words[-1] in form.fields:
        words.append("=")  # Bash makes a word of `=`, and click drops one that comes last.
    text = " ".join([*words, word]).replace(" = ", "=")
    return completion.fields(form, text, campaign.state)


def _paths(given: Given, word: str) -> Iterable[Suggestion]:
    return completion.paths(word, Campaign.open(given["log"]).state)


def _names(given: Given, word: str) -> Iterable[Suggestion]:
    return fitting(word, [each.name for each in Campaign.open(given["log"]).state.things.values()])


def _scenarios(given: Given, word: str) -> Iterable[Suggestion]:
    from ...scenarios import bundled

    return fitting(word, list(bundled()))


def _quoted(word: str) -> str:
    """Zsh and fish quote what they insert. Bash would run a name such as `$(…)`."""
    return shlex.quote(word) if _in_bash() else word


def _in_bash() -> bool:
    return os.environ.get("_MOONLEDGER_COMPLETE") == "bash_complete"


TOPICS: dict[str, Callable[[Given, str], Iterable[Suggestion]]] = {
    "actions": _actions,
    "fields": _fields,
    "paths": _paths,
    "names": _names,
    "rules": lambda given, word: fitting(word, completion.rule_ids()),
    "scenarios": _scenarios,
}
