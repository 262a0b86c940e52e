"""Reading the `NAME=VALUE` words that the commands and the prompt have in common."""

from collections.abc import Iterable, Sequence

from ..engine.forms import form_of, read_words
from ..engine.systems import action_named
from ..engine.view import View
from ..events.errors import BadInput, quoted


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
