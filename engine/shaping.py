"""From a field's annotation to its shape."""

from types import NoneType
from typing import Annotated, Any, Literal, get_args, get_origin

from ..events.base import Id, Key, Span, Time
from ..events.errors import BadValue
from ..events.hints import bare, is_map, item_of, marks, options, per_class
from ..projections.clock import show_span, show_time
from ..projections.state import THING_TYPES, Between, Of, State, Thing
from ..projections.words import key
from . import values
from .shapes import Bounded, Choice, Either, Identified, Keyed, Many, Maybe, Named, Scalar, Shape

Interval = Annotated[Span, Between(1, float("inf"))]
"""A span for whatever recurs or must take some time."""

TimeOfDay = Annotated[
    int, Scalar("a time of day", values.read_time_of_day, values.show_time_of_day)
]


class Seconds(Scalar):
    """A time or a span, which Python callers may give as the clock's own count of seconds."""

    def read(self, raw: Any, state: State) -> Any:
        is_count = type(raw) is int and abs(raw) < 10**11 * 3
        return super().read(self.write(raw) if is_count and raw >= 0 else raw, state)


def _words(text: str) -> str:
    if not text.strip():
        raise BadValue("It cannot be empty.")
    return text.strip()


SCALARS: dict[Any, Shape] = {
    Any: Shape(),
    bool: Scalar("yes or no", values.read_flag, offered=("yes", "no")),
    int: Scalar("a whole number", values.read_whole),
    float: Scalar("a number", values.read_fraction),
    str: Scalar("text", _words),
    Key: Scalar("a word", lambda text: key(_words(text))),
    Span: Seconds("a span", values.read_span, show_span),
    Time: Seconds("a time", values.read_time, show_time),
}


@per_class
def shape_of(hint: Any, bounded: bool = True, *outer: Any) -> Shape:
    """A class with `parse(text)`, `wants` and `__str__` is a shape of a system's own."""
    noted = (*marks(hint), *outer)
    hint = bare(hint)
    if given := [mark for mark in noted if isinstance(mark, Shape)]:
        return given[0]
    if len(members := options(hint)) > 1:
        return _union(members, bounded, noted)
    if get_origin(hint) is Literal:
        return Choice(get_args(hint))
    if item := item_of(hint):
        return Many(shape_of(item, bounded, *noted), spaced=bare(item) is int)
    if is_map(hint):
        return Keyed(*(shape_of(side, bounded) for side in get_args(hint)))
    if hint is Id:
        kinds = tuple(THING_TYPES[mark.kind] for mark in noted if isinstance(mark, Of) and bounded)
        return Identified(kinds or (Thing,), even_gone=not kinds)
    if _is_thing(hint):
        return Named((hint,), "even gone" in noted)
    if hasattr(hint, "parse"):
        return Scalar(hint.wants, hint.parse, str)
    scalar = SCALARS.get(hint) or SCALARS[hint.__supertype__]
    limits = [mark for mark in noted if isinstance(mark, Between)]
    limits += [Between(-1_000_000)] * (hint in (int, float))
    return Bounded(scalar, *limits[0]) if limits and bounded else scalar


def _union(members: tuple[Any, ...], bounded: bool, noted: tuple[Any, ...]) -> Shape:
    present = tuple(member for member in members if member is not NoneType)
    if len(present) < len(members):
        return Maybe(_union(present, bounded, noted))
    if len(members) == 1:
        return shape_of(members[0], bounded, *noted)
    if all(map(_is_thing, members)):
        return Named(members, "even gone" in noted)
    return Either({_runtime(member): shape_of(member, bounded, *noted) for member in members})


def _is_thing(hint: Any) -> bool:
    return isinstance(hint, type) and issubclass(hint, Thing)


def _runtime(hint: Any) -> Any:
    hint = bare(hint)
    return str if get_origin(hint) is Literal else getattr(hint, "__supertype__", hint)
