"""A pool as players write it: `wits+survival+1`."""

import re
from collections.abc import Iterator
from typing import ClassVar, Self

from attrs import frozen

from ..events.errors import BadValue, quoted
from ..projections.words import key

# A hyphen between letters joins a word, as in animal-ken. Anywhere else it subtracts.
_SIGN = re.compile(r"(\+|−|(?<![^\W\d])-|-(?![^\W\d]))")


@frozen
class Sum:
    wants: ClassVar[str] = "a number, or a sum such as wits+survival+1"

    terms: tuple[tuple[int, str], ...]
    """Each is a count of dice with no word, or +1 or −1 with the word for a rating."""

    @classmethod
    def parse(cls, text: str) -> Self:
        parts = _SIGN.split(text.strip())
        parts = ["+", *parts] if parts[0] or len(parts) == 1 else parts[1:]
        terms = []
        for sign, term in zip(parts[::2], map(key, parts[1::2]), strict=True):
            if not re.fullmatch(r"\d{1,6}|[^\W\d].*", term):
                raise BadValue(f"{quoted(text)} is not a pool.", f"Write {cls.wants}.")
            times = 1 if sign == "+" else -1
            terms.append((times * int(term), "") if term.isdecimal() else (times, term))
        return cls(tuple(terms))

    @property
    def words(self) -> list[str]:
        return [word for _, word in self.terms if word]

    def __iter__(self) -> Iterator[tuple[int, str]]:
        return iter(self.terms)

    def __str__(self) -> str:
        spelled = (f"{' - ' if n < 0 else '+'}{word or abs(n)}" for n, word in self.terms)
        return "".join(spelled).removeprefix("+").strip()
