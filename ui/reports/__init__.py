"""Reports: each answers one question, as blocks for people and as data for programs."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from ...events.errors import Unknown
from ..blocks import Block

if TYPE_CHECKING:
    from ...engine.view import View

T = TypeVar("T")


class Report(NamedTuple):
    """Only the form that is asked for is made."""

    blocks: Callable[[], Iterable[Block]]
    data: Callable[[], Any]
    """Plain JSON values. A long list may be an iterator."""


def numbered(view: "View", word: T) -> T | str:
    """Wherever an entry is asked for, `last` is the latest live action."""
    if str(word).strip().lower() != "last":
        return word
    if not (last := view.moment().last):
        raise Unknown("There is no entry yet.", "Take an action first.")
    return str(last.number)
