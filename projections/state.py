"""The present: every thing in the campaign, the clock, and the settings in force."""

import pickle
from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import Annotated, Any, ClassVar, NamedTuple, TypeVar, dataclass_transform

from attrs import Factory, define

from ..events.base import Id, Made, Number
from ..events.entry import Header
from ..events.errors import BadValue, Unknown, quoted, suggest
from .clock import Clock
from .tally import Tally
from .words import caseless, unaccented

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])

Internal = Annotated[T, "internal"]
"""Marks a thing's bookkeeping: no path reads it, and `set` cannot reach it."""


class Between(NamedTuple):
    """Annotates a number with its limits, for actions and `set` alike."""

    least: float
    most: float = 1_000_000


class Of(NamedTuple):
    """Annotates a thing's `Id` field with the kind that it names, so that `set` can check it."""

    kind: str


Count = Annotated[int, Between(0)]
Positive = Annotated[int, Between(1)]


@define(kw_only=True)
class Thing:
    """Anything with a name: a character, a pack, a battle. `State.add` fills these fields."""

    type: ClassVar[str]
    noun: ClassVar[str] = "thing"

    id: Internal[Id] = Id("")
    name: Internal[str] = ""
    known_as: Internal[str] = ""
    """The name that players first knew it by. Its dice follow this, so a rename shifts none."""
    order: Internal[int] = 0
    secret: Internal[bool] = False
    retired: Internal[bool] = False

    def absence(self) -> str | None:
        """Why it can take no part, as in "Ash is dead", or None while it can."""
        return "retired" if self.retired else None


K = TypeVar("K", bound=Thing)

THING_TYPES: dict[str, type[Thing]] = {}


@dataclass_transform(kw_only_default=True)
def thing(name: str) -> Callable[[type[K]], type[K]]:
    """Declare a kind of thing, such as `pack.wolf`. Its fields are its paths."""

    def declare(cls: type[K]) -> type[K]:
        cls.type, cls.noun = name, name.partition(".")[2]
        THING_TYPES[name] = declared = define(cls, kw_only=True)
        return declared

    return declare


def reading(method: F) -> F:
    """Make a thing's `method(self, state)` a path. Its public properties are paths already."""
    method.__dict__["is_reading"] = True
    return method


MOST_SUGGESTED = 200
"""A misspelt name is compared with only the latest things, so that a bad roster fails quickly."""


class Change(NamedTuple):
    """What the GM made a setting or a field, and in which entry."""

    value: Any
    shown: str
    entry: Number


@define
class State:
    clock: Clock
    dice: Tally
    period: int = 1
    things: dict[Id, Thing] = Factory(dict)
    settings: dict[str, Change] = Factory(dict)
    overrides: dict[Id, dict[str, Change]] = Factory(dict)

    # Indexes of `things`.
    kinds: dict[type[Thing], dict[Id, Any]] = Factory(dict)
    names: dict[str, Thing] = Factory(dict)
    accented: dict[str, Thing] = Factory(dict)
    hidden: set[Id] = Factory(set)

    @classmethod
    def opening(cls, header: Header) -> "State":
        return cls(Clock(header.start, header.start), Tally({1: header.seed}))

    def get(self, kind: type[K], id: Id) -> K:
        found: K = self.kinds[kind][id]
        return found

    def all(self, kind: type[K]) -> list[K]:
        """Those of a kind, in the order they were made: the dead too, but not the retired."""
        return [each for each in self.kinds.get(kind, {}).values() if not each.retired]

    def find(self, name: str, kind: type[K] = Thing) -> K:  # type: ignore[assignment]
        found = self.named(name)
        if found is None:
            known = [each.name for each in islice(reversed(self.things.values()), MOST_SUGGESTED)][
                ::-1
            ]
            raise Unknown(f"Nothing is named {quoted(name)}.", suggest(name, known))
        if not isinstance(found, kind):
            raise BadValue(f"{found.name} is a {found.type}, not a {kind.type}.")
        return found

    def named(self, name: str) -> Thing | None:
        if found := self.names.get(caseless(name)):
            return found
        plain = unaccented(name)
        near = [self.names[plain]] if plain in self.names else []
        near += [each for key, each in self.accented.items() if key != plain == unaccented(key)]
        if len(near) > 1:
            choices = " or ".join(each.name for each in near)
            raise Unknown(f"{quoted(name)} could be {choices}.", "Write it with its accents.")
        return near[0] if near else None

    def name_of(self, id: Id) -> str:
        return self.things[id].name

    @property
    def systems(self) -> list[str]:
        """The systems that have things in the campaign."""
        return sorted({kind.type.partition(".")[0] for kind in self.kinds})

    def add(self, made: Made, new: Thing) -> None:
        new.id, new.secret, new.order = made.id, made.secret, len(self.things)
        new.name = new.known_as = made.name
        self.file(new)

    def file(self, new: Thing) -> None:
        self.things[new.id] = new
        self._index(new)
        self.kinds.setdefault(type(new), {})[new.id] = new
        if new.secret:
            self.hidden.add(new.id)

    def call(self, thing: Thing, name: str) -> None:
        """File a thing under a new name."""
        for index in (self.names, self.accented):
            index.pop(caseless(thing.name), None)
        thing.name = name
        self._index(thing)

    def _index(self, thing: Thing) -> None:
        self.names[caseless(thing.name)] = thing
        if not thing.name.isascii():
            self.accented[caseless(thing.name)] = thing

    def copy(self) -> "State":
        return self.saved()()

    def saved(self) -> "Callable[[], State]":
        """A way to get copies of the state as it is now."""
        # Several times quicker than deepcopy. These bytes never leave the process.
        return partial(pickle.loads, pickle.dumps(self, pickle.HIGHEST_PROTOCOL))
