"""What reports are made of. Blocks hold plain text; each medium lays them out and escapes them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..events.base import Number

Tone = Literal["plain", "good", "bad", "warning", "faint"]
Box = Literal["empty", "filled", "bashing", "lethal", "aggravated"]


class Heading(NamedTuple):
    text: str
    aside: str = ""
    minor: bool = False


class Line(NamedTuple):
    text: str
    tone: Tone = "plain"
    aside: str = ""
    """Small print after the sentence, such as the dice behind it."""


class Facts(NamedTuple):
    """Labelled values. Those with no value are left out."""

    pairs: Sequence[tuple[str, str]]


class Table(NamedTuple):
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]


class Bar(NamedTuple):
    label: str
    share: float
    """From 0 to 1."""
    figure: str


class Bars(NamedTuple):
    bars: Sequence[Bar]


class Track(NamedTuple):
    """Boxes as a character sheet draws them. The caption says the same in words."""

    label: str
    boxes: Sequence[Box]
    caption: str


class Card(NamedTuple):
    """One thing's sheet."""

    title: str
    subtitle: str
    blocks: "Sequence[Block]"


class Tale(NamedTuple):
    """One entry of the story."""

    number: Number
    when: str
    lines: Sequence[Line]
    marks: Sequence[str] = ()
    """Such as `secret`, `void` or `corrected`."""


Block = Heading | Line | Facts | Table | Bars | Track | Card | Tale


def meter(label: str, points: int, most: int) -> Track:
    """A store of points, such as Willpower. Past twenty, the figures alone read better."""
    boxes: list[Box] = [
        "filled" if i < points else "empty" for i in range(most if most <= 20 else 0)
    ]
    return Track(label, boxes, f"{points} of {most}")
