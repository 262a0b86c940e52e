"""One ruling, short enough to answer a post with."""

from collections.abc import Iterator

from ...engine.view import View
from ...events.base import Roll
from ...events.core import Draw
from ..blocks import Block, Facts
from ..wording import Names, signed, wording_of
from . import numbered
from .telling import tale


def ruling_post(view: View, entry: str) -> Iterator[Block]:
    """What happened, with each die and modifier. A correction brings the entries it changed."""
    passage, name = view.why(numbered(view, entry)), view.names
    yield tale(passage, name)
    for roll in passage.entry.rolls:
        yield Facts(list(_worked(roll, name)))
    if passage.entry.correction:
        number = passage.entry.number
        yield from (tale(each, name) for each in view.story(number, number))


def _worked(roll: Roll, name: Names) -> Iterator[tuple[str, str]]:
    dice = "cards" if isinstance(roll, Draw) else f"{len(roll.faces)}d{roll.sides}"
    source = "typed at the table" if roll.typed else "from the seed"
    faces = " ".join(map(str, roll.faces))
    roller = f"{name(roll.who)}'s {dice}" if roll.who else dice.capitalize()
    yield roller, faces and f"{faces}, {source}"
    for title, modifiers in wording_of(roll.type).working(roll).sums:
        yield title, ", ".join(f"{signed(m.amount)} {m.note} ({m.rule})" for m in modifiers)
