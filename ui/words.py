"""Reading the words that the commands and the prompt have in common."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from ..engine.forms import Draft, form_of, read_words
from ..engine.systems import System, action_named, every_system, systems_in
from ..engine.view import View
from ..events.errors import BadInput, MoonledgerError, Refused, Unknown, quoted, suggest
from ..events.registry import CORE, system_of
from ..projections.state import State
from ..projections.words import key


def changes_to(view: View, entry: str, words: Sequence[str]) -> list[tuple[str, str]]:
    """`FIELD=VALUE` words, read as fields of an entry's action."""
    found = view.why(entry).entry
    if not words or found.correction or found.action["type"] == "fork":
        return [("", word) for word in words]  # The plan refuses these entries, with the reason.
    return read_words(form_of(action_named(found.action["type"])), words)


def faces_in(reply: str) -> list[str]:
    """The table's answer to `dice=ask`: `3 5`, `3,5` or `[3, 5]`."""
    return reply.strip().strip("[]").replace(",", " ").split()


def entries_in(given: Iterable[str]) -> list[str]:
    """`--drop 7 --drop 9`, or `--drop 7,9`."""
    return [number for each in given for number in each.replace(",", " ").split()]


def action_words(state: State) -> dict[str, list[str]]:
    """Each word that may mean an action, with the actions that it could mean.

    `hunt` is `pack.hunt`. Where systems share a word, those that the campaign uses have it.
    """
    core, *others = every_system()
    return _meanings(others) | _meanings([core, *systems_in(state)])


def actions_meant(word: str, state: State, besides: Iterable[str] = ()) -> list[str]:
    """Full names. `besides` are the other words that might have been meant."""
    known = action_words(state)
    if key(word) not in known:
        remedy = suggest(key(word), [*known, *besides]) or "`actions` lists them."
        raise Unknown(f"There is no action {quoted(word)}.", remedy)
    return known[key(word)]


def one_of(names: Sequence[str], words: Sequence[str], state: State) -> str:
    """The action that some words fit best: `damage Mara` is the damage of Mara's system."""
    if len(names) > 1:
        fits = {name: _fit(name, words, state) for name in names}
        names = [name for name in names if fits[name] == max(fits.values())]
    if len(names) > 1 and system_of(names[0]) != CORE:
        raise BadInput(f"That could be {' or '.join(names)}.", "Say which.")
    return names[0]


def _fit(name: str, words: Sequence[str], state: State) -> int:
    """One for each test passed: its fields, then each value."""
    try:
        draft = Draft.from_words(name, words)
    except MoonledgerError:
        return 0
    fit = 1
    for field, raw in draft.given.items():
        with suppress(BadInput):
            with suppress(Refused):  # A dead wolf is still a wolf.
                draft.form.fields[field].shape.read(raw, state)
            fit += 1
    return fit


def _meanings(systems: Iterable[System]) -> dict[str, list[str]]:
    meanings: dict[str, list[str]] = {}
    for name in (action.type for system in systems for action in system.actions):
        for word in dict.fromkeys([name.rpartition(".")[2], name]):
            meanings.setdefault(word, []).append(name)
    return meanings
