"""Reading the words that the commands and the prompt have in common."""

from collections.abc import Iterable, Sequence

from ..engine.forms import form_of, read_words
from ..engine.systems import System, action_named, every_system, systems_in
from ..engine.view import View
from ..events.errors import BadInput, Unknown, quoted, suggest
from ..projections.state import State
from ..projections.words import key


def changes_to(view: View, entry: str, words: Sequence[str]) -> list[tuple[str, str]]:
    """`FIELD=VALUE` words, read as fields of an entry's action."""
    found = view.why(entry).entry
    if not words or found.correction or found.action["type"] == "fork":
        return [("", word) for word in words]  # The plan refuses these entries, with the reason.
    return read_words(form_of(action_named(found.action["type"])), words)


def settings_in(words: Iterable[str]) -> dict[str, str]:
    """`NAME=VALUE` words."""
    settings = {}
    for name, equals, value in (word.partition("=") for word in words):
        if not equals:
            remedy = "Write it as pack.plenty=two_or_more."
            raise BadInput(f"{quoted(name)} gives the setting no value.", remedy)
        settings[name] = value
    return settings


def entries_in(given: Iterable[str]) -> list[str]:
    """`--drop 7 --drop 9`, or `--drop 7,9`."""
    return [number for each in given for number in each.replace(",", " ").split()]


def action_words(state: State) -> dict[str, list[str]]:
    """Each word that may mean an action, with the actions that it could mean.

    `hunt` is `pack.hunt`. Where systems share a word, those that the campaign uses have it.
    """
    core, *others = every_system()
    return _meanings(others) | _meanings(systems_in(state)) | _meanings([core])


def action_meant(word: str, state: State, besides: Iterable[str] = ()) -> str:
    """An action's full name. `besides` are the other words that might have been meant."""
    known = action_words(state)
    match known.get(key(word), []):
        case [name]:
            return name
        case []:
            remedy = suggest(key(word), [*known, *besides]) or "`actions` lists them."
            raise Unknown(f"There is no action {quoted(word)}.", remedy)
        case several:
            raise BadInput(f"{quoted(word)} could be {' or '.join(several)}.", "Say which.")


def _meanings(systems: Iterable[System]) -> dict[str, list[str]]:
    meanings: dict[str, list[str]] = {}
    for name in (action.type for system in systems for action in system.actions):
        for word in dict.fromkeys([name.rpartition(".")[2], name]):
            meanings.setdefault(word, []).append(name)
    return meanings
