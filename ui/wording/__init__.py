"""Each system's own words for its events, rolls and sheets. They serve every medium."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from ...engine.paths import Names
from ...events import registry
from ...events.base import Event, Id, Modifier
from ...projections.state import State
from ...projections.words import listing, spaced
from ..blocks import Block, Card, Line

__all__ = ["Names", "Standings", "Wording", "Working", "named", "signed", "spaced", "wording_of"]


class Working(NamedTuple):
    """The arithmetic of a roll."""

    gist: str
    """The dice against what they needed, in a few words: `3 + 2 = 5 against 4`."""
    sums: Sequence[tuple[str, Sequence[Modifier]]] = ()
    """Each titled list of modifiers, which `why` itemises."""


class Standings(NamedTuple):
    """One column of a table that the pages draw moon by moon, such as who holds which land."""

    title: str
    cells: Mapping[str, str]
    """By the row's name. Cells that read the same get the same colour, and empty ones none."""


class Wording(NamedTuple):
    tell: Callable[[Any, Names], str | Line | Sequence[Line] | None]
    """An event as a sentence, or None for bookkeeping. A roll's dice are added after it."""
    working: Callable[[Any], Working]
    sheet: Callable[[Any, State], Card]
    summary: Callable[[State], Iterable[Block]] = lambda state: ()
    """Everyone at a glance. It ends a scenario's story."""
    overview: Callable[[State], Iterable[Block]] | None = None
    """What `state` shows, if not every sheet in turn."""
    chapter: Callable[[Sequence[Event], Names], Iterable[Block]] | None = None
    """A moon's events by topic, for its post, if not just its story."""
    standings: Callable[[State, Names], Standings] | None = None
    """What to follow moon by moon. It is given today's names, so that a renamed row stays one."""
    opens_moon: tuple[type[Event], ...] = ()
    """Events that happen as one moon ends, but belong to the chapter of the next."""


def wording_of(name: str) -> Wording:
    """The wording of the system behind an event's or a thing's type."""
    return system_wording(registry.system_of(name))


def system_wording(system: str) -> Wording:
    wording: Wording = registry.load(system, "ui.wording").WORDING
    return wording


def named(ids: Iterable[Id], name: Names) -> str:
    return listing(map(name, ids))


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")
