"""Words: how names and keys match whatever their spelling, and how they go in a sentence."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import TypeVar
from unicodedata import combining, normalize

S = TypeVar("S", bound=str)

FORMULA = r"""(?=[\s"]*[=+\-@＝＋－＠])"""
"""A pattern for where a spreadsheet would see a formula begin."""

_GAPS = re.compile(r"[\s_-]+")
_STROKED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i"})


@lru_cache(maxsize=4096)
def caseless(name: str) -> str:
    """No two names in a campaign are the same in this form."""
    return " ".join(normalize("NFKC", normalize("NFD", name).casefold()).split())


def unaccented(name: str) -> str:
    letters = normalize("NFD", caseless(name))
    return "".join(letter for letter in letters if not combining(letter)).translate(_STROKED)


@lru_cache(maxsize=4096)
def key(word: str) -> str:
    """A field's name or a choice: `Vicious Bite` and `vicious-bite` are `vicious_bite`."""
    return _GAPS.sub("_", caseless(word))


def matching(word: str, known: Iterable[S]) -> S | None:
    """The label that a word means, as it was first written."""
    labels = list(known)
    found = [label for label in labels if key(label) == key(word)] or [
        label for label in labels if key(unaccented(label)) == key(unaccented(word))
    ]
    return found[0] if len(found) == 1 else None


def counting(count: float, noun: str, plural: str = "") -> str:
    """`1 wolf`, `2 wolves`."""
    return f"{count:,.10g} {noun if count == 1 else plural or noun + 's'}"


def listing(words: Iterable[str]) -> str:
    """`Ash, Birch and Cinder`."""
    *most, last = list(words) or [""]
    return f"{', '.join(most)} and {last}" if most else last


def spaced(word: str) -> str:
    """A choice as it reads in a sentence: `vicious bite`."""
    return word.replace("_", " ")
