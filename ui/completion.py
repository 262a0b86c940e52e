"""What could come next in a line. The prompt, the shell and the GM's screen all offer these."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from ..engine.forms import Field, Form, form_of
from ..engine.paths import getters
from ..engine.systems import action_named, every_system
from ..engine.view import View
from ..events.errors import MoonledgerError
from ..events.registry import CORE, system_of
from ..projections.state import State
from ..projections.words import key, unaccented
from .console import VERBS
from .lines import first_word
from .words import action_words, actions_meant

_FIELD = re.compile(r"(?<!\S)([\w.+-]+)=")


class Suggestion(NamedTuple):
    text: str
    typed: str
    """The end of the line, which the text replaces."""
    hint: str = ""


def completions(line: str, view: View) -> list[Suggestion]:
    """For a line of the prompt, up to the cursor. A line that makes no sense has none."""
    try:
        return list(_of_line(line.lstrip(), view))
    except MoonledgerError:
        return []


def fields(form: Form, text: str, state: State | None) -> Iterator[Suggestion]:
    """The values of the field being typed, then the fields not yet given."""
    given = list(_FIELD.finditer(text))
    if given:
        value = text[given[-1].end() :].rpartition(",")[2].lstrip(" [")
        yield from fitting(value, _choices(form.field(given[-1][1]), state))
        if " " not in value:
            return
    else:
        for name, field in form.fields.items():
            if name == next(iter(form.fields)) or name in form.cls.alternatives:
                choices = field.shape.choices(state)
                yield from fitting(text.rpartition(",")[2].lstrip(), choices)
    taken = {key(each[1]) for each in given}
    if text.strip() and not _FIELD.match(text) and " " in text:
        taken.add(form.field_for(text.split()[0]))
    left = {f"{name}=": field.doc for name, field in form.fields.items() if name not in taken}
    yield from fitting(text.rpartition(" ")[2], left)


def paths(text: str, state: State) -> Iterator[Suggestion]:
    """Names and, after a dot, their fields."""
    kinds: dict[str, type] = {thing.name: type(thing) for thing in state.things.values()}
    kinds["clock"] = type(state.clock)
    yield from fitting(text, kinds)
    root = key(text.rpartition(".")[0])
    for name in (name for name in kinds if key(name) == root):
        yield from fitting(text, [f"{name}.{field}" for field in getters(kinds[name])])


def rule_ids() -> list[str]:
    return [
        word
        for system in every_system()
        for word in (system.name, *(rule.id for rule in system.rules))
    ]


def form_of_entry(view: View, entry: str) -> Form:
    last = view.moment().last if key(entry) == "last" else None
    return form_of(action_named((last or view.why(entry).entry).action["type"]))


def summary(action: str) -> str:
    return form_of(action_named(action)).doc.partition("\n")[0]


def fitting(typed: str, words: Iterable[str]) -> Iterator[Suggestion]:
    """Those that begin as typed, whatever the case or accents. A map's values are hints."""
    start = _plain(typed)
    for word in words:
        if _plain(word).startswith(start):
            yield Suggestion(word, typed, words[word] if isinstance(words, dict) else "")


def _of_line(line: str, view: View) -> Iterator[Suggestion]:
    state = view.state
    word, rest = first_word(line)
    if word == line:
        verbs = {name: verb.does for name, verb in VERBS.items()}
        yield from fitting(word, _actions(word, state) | verbs)
        return
    second, after = first_word(rest)
    match key(word):
        case "odds" | "do" | "help" | "actions" if second == rest:
            yield from fitting(second, _actions(second, state))
        case "odds" | "do":
            yield from _of_action(second, after, state)
        case "amend" | "whatif" if second != rest:
            yield from fields(form_of_entry(view, second), after, state)
        case "state" | "why":
            yield from paths(rest, state)
        case "replay":
            yield from fitting(rest, [thing.name for thing in state.things.values()])
        case "rules":
            yield from fitting(rest, rule_ids())
        case other if other not in VERBS:
            yield from _of_action(word, rest, state)


def _actions(typed: str, state: State) -> dict[str, str]:
    """The short words of the systems in play. Other actions come up by their full names."""
    playing = {CORE, *state.systems}
    known = action_words(state)
    short = [word for word in known if "." not in word and system_of(known[word][0]) in playing]
    whole = [word for word in known if "." in word and (typed or not state.systems)]
    return {
        word: " or ".join(known[word]) if len(known[word]) > 1 else summary(known[word][0])
        for word in (*short, *whole)
    }


def _of_action(word: str, text: str, state: State) -> Iterable[Suggestion]:
    """A word that systems share offers what any of them would take."""
    found: dict[str, Suggestion] = {}
    for name in actions_meant(word, state):
        with suppress(MoonledgerError):
            for each in fields(form_of(action_named(name)), text, state):
                found.setdefault(each.text, each)
    return found.values()


def _choices(field: Field, state: State | None) -> Iterable[str]:
    return ["ask"] if field.name == "dice" else field.shape.choices(state)


def _plain(text: str) -> str:
    # The mark keeps a trailing space, which tells `Ash ` from the start of `Ashen`.
    return key(unaccented(text + "|"))[:-1]
