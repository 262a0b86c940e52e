"""Splitting a line of the prompt into words. An apostrophe is just a letter there."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from ..events.errors import BadInput, Unknown, quoted, suggest

LONGEST_LINE = 30_000
FLAGS = ("yes", "without")
"""The options that take no value."""

_QUOTED = re.compile(r"""'(?:[^']|(?<=\w)'(?=\w))*+'|"[^"]*+\"""")
_QUOTATION = re.compile(rf"(?<![^\s=,\[])(?:{_QUOTED.pattern}){{1,99}}(?![^\s,\]])")
_WORD = re.compile(rf"(?:{_QUOTATION.pattern}|\S)+")
_OPTION = re.compile(r"--([a-z]+)")
_FIELD = re.compile(r"""['"]?[\w.+-]+=""")


class Parts(NamedTuple):
    words: list[str]
    options: dict[str, list[str]]

    def option(self, name: str) -> str | None:
        return self.options[name][-1] if name in self.options else None


def first_word(line: str) -> tuple[str, str]:
    """A line's first word, and the rest of it."""
    if len(line) > LONGEST_LINE:
        raise BadInput(f"That is past the limit of {LONGEST_LINE:,} characters in a line.")
    first, rest = [*line.split(maxsplit=1), "", ""][:2]
    return first, rest


def split(text: str, options: Collection[str] = (), also_as_fields: Collection[str] = ()) -> Parts:
    """The words, and apart from them each `--option value`. Some may be written `option=value`."""
    parts = Parts([], {})
    phrases = iter(_phrases(text))
    for phrase in phrases:
        name, equals, value = phrase.partition("=")
        if option := _OPTION.fullmatch(name):
            name = option[1]
            if name not in options:
                raise Unknown(
                    f"There is no option {quoted(option[0])} here.", _remedy(name, options)
                )
            if not equals and name not in FLAGS and not (value := next(phrases, "")):
                raise BadInput(f"--{name} needs a value.")
        elif not equals or (name := name.lower()) not in also_as_fields:
            parts.words.append(phrase)
            continue
        parts.options.setdefault(name, []).append(value)
    return parts


def _phrases(text: str) -> list[str]:
    """Each field or option with the words that continue it."""
    runs: list[list[str]] = []
    for word in _WORD.findall(text):
        if not runs or _FIELD.match(word) or any(map(_OPTION.fullmatch, (word, runs[-1][0]))):
            runs.append([word])
        else:
            runs[-1].append(word)
    return [_unquoted(run) for run in runs]


def _unquoted(run: Sequence[str]) -> str:
    """Quotation marks go if they wrap a value or a list's items. In a sentence, they stay."""
    phrase = " ".join(run)
    if not all(word.endswith(",") for word in run[:-1]):
        return phrase
    return _QUOTATION.sub(lambda found: _QUOTED.sub(lambda each: each[0][1:-1], found[0]), phrase)


def _remedy(name: str, options: Collection[str]) -> str:
    return suggest(f"--{name}", [f"--{each}" for each in options]) or "Put it in quotes to keep it."
