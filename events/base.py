"""What every system's facts are made of."""

from collections.abc import Callable
from typing import (
    Annotated,
    Any,
    ClassVar,
    NamedTuple,
    NewType,
    TypeVar,
    dataclass_transform,
)

from .records import record

Id = NewType("Id", str)
"""A thing's permanent id: the number of the entry that made it."""

RuleId = NewType("RuleId", str)

Time = NewType("Time", int)
"""Story time, in seconds since 1970-01-01 00:00."""

Span = NewType("Span", int)
"""A length of story time, in seconds."""

Key = NewType("Key", str)
"""A word of the user's, with letter case and spacing evened out: `animal_ken`."""

Number = int | str
"""An entry's number: 41 if it is open, "41s1" if it is secret."""

T = TypeVar("T")

Result = Annotated[T, "result"]
"""Marks an event's field that `last.<field>` reads."""


class Modifier(NamedTuple):
    """One line of a roll's arithmetic. The note never holds a name: names change, and hide."""

    rule: RuleId
    amount: int
    note: str


@record
class Event:
    """A past-tense fact. It stores results and absolute times, so a fold needs no rule."""

    type: ClassVar[str]
    cites: ClassVar[tuple[str, ...]] = ()

    secret: bool = False


E = TypeVar("E", bound=Event)

EVENT_TYPES: dict[str, type[Any]] = {}


@dataclass_transform(kw_only_default=True, frozen_default=True)
def event(name: str, *cites: str) -> Callable[[type[E]], type[E]]:
    """Declare an event: its stored name, which never changes meaning, and the rules behind it.

    Where the rule varies, give the event a `RuleId` field instead.
    """

    def declare(cls: type[E]) -> type[E]:
        cls.type, cls.cites = name, cites
        EVENT_TYPES[name] = record(cls)
        return cls

    return declare


@record
class Made(Event):
    """A thing came into the campaign."""

    id: Id
    name: str


@record
class Roll(Event):
    """Dice fell. A system's own roll adds its numbers: all that its odds depend on."""

    rule: RuleId
    who: Id | None = None
    sides: int
    faces: tuple[int, ...]
    address: str | None = None
    """Where in the seed the faces came from. Faces rolled at a real table have none."""
    modifiers: tuple[Modifier, ...] = ()
    outcome: str

    @property
    def typed(self) -> bool:
        return self.address is None and bool(self.faces)
