"""Every way that Moonledger says no. Each error has a place, a cause and a remedy."""

from collections.abc import Iterable, Sequence
from typing import Self


class MoonledgerError(Exception):
    """Something was not done, and nothing was changed."""

    def __init__(self, cause: str, remedy: str = "", place: str = "") -> None:
        super().__init__(cause)
        self.cause = cause
        self.remedy = remedy
        self.place = place
        self.about: object = None
        """The very word at fault. One that came from a file knows its line."""

    def at(self, place: str) -> Self:
        """Say where it happened. Outer places go in front of inner ones."""
        self.place = f"{place}: {self.place}" if self.place else place
        return self

    def lines(self) -> list[str]:
        """One for each problem."""
        return [str(self)]

    def __str__(self) -> str:
        problem = f"{self.place}: {self.cause}" if self.place else self.cause
        return f"{problem} {self.remedy}".rstrip()


class Refused(MoonledgerError):
    """The rules forbid it. `rule` is the id of the one that does, if any."""

    def __init__(self, cause: str, remedy: str = "", rule: str = "") -> None:
        super().__init__(cause, remedy)
        self.rule = rule

    def __str__(self) -> str:
        return super().__str__() + (f" (rule {self.rule})" if self.rule else "")


class Unconfirmed(Refused):
    """It is allowed, but the GM must first agree to what it brings.

    Pass this error back as `yes` to agree to just that, or `yes=True` to agree to anything.
    """

    def __init__(self, cause: str, brings: object = None) -> None:
        super().__init__(cause, "Nothing was written. Confirm it with --yes.")
        self.brings = brings

    def unless(self, yes: "bool | Unconfirmed") -> None:
        if not (yes.brings == self.brings if isinstance(yes, Unconfirmed) else yes):
            raise self


class BadInput(MoonledgerError):
    """Input that cannot be used at all."""


class BadValue(BadInput):
    """A known field was given a value that it cannot take."""


class Unknown(BadInput):
    """No action, field, name, path or rule is called that."""


class Absent(Unknown):
    """The path is sound, but nothing is there now: a second roll when only one was made."""


class Damaged(BadInput):
    """A line of a log is not as it was written."""


class Several(BadInput):
    """More than one problem, so that all can be mended in one go."""

    def __init__(self, cause: str, errors: Sequence[MoonledgerError] = ()) -> None:
        super().__init__(cause)
        self.errors = errors

    def lines(self) -> list[str]:
        return [*map(str, self.errors), self.cause]

    def __str__(self) -> str:
        return "\n".join(self.lines())


MISFITS = (LookupError, TypeError, ValueError, AttributeError, ArithmeticError)
"""What a fold raises for an event that is well formed, but speaks of what does not exist."""


def quoted(value: object) -> str:
    """A user's value, short enough for a message."""
    text = str(value)
    return f"'{text[:57]}…'" if len(text) > 60 else f"'{text}'"


def suggest(word: str, known: Iterable[str]) -> str:
    """The remedy for a word that is not among those known."""
    from difflib import get_close_matches

    options = {option.casefold(): option for option in known}
    word = word[:100].casefold()
    close = [option for option in options if option.endswith(f".{word}")]
    if close := close or get_close_matches(word, options, n=1, cutoff=0.65):
        return f"Did you mean {' or '.join(options[option] for option in close)}?"
    return f"Choose from: {', '.join(options.values())}." if 0 < len(options) <= 30 else ""
