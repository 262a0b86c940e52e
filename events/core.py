"""The facts that belong to no one system."""

from collections.abc import Mapping
from typing import Any

from .base import Event, Id, Number, Roll, Time, event
from .records import record


@event("moved")
class Moved(Event):
    """The clock reached a time. What follows in the entry happened then."""

    to: Time


@event("scene_started", "clock.scene")
class SceneStarted(Event):
    scene: int
    title: str | None = None


@event("noted")
class Noted(Event):
    text: str


@event("rolled")
class Rolled(Roll):
    """A plain roll, such as 2d6+1."""

    total: int


@event("picked")
class Picked(Roll):
    """One of several things was picked at random. Its outcome is the one picked."""

    among: tuple[Id, ...]
    outcome: Id


@record
class Draw(Roll):
    """Cards were dealt. The faces are their values, and `deck` is what they were dealt from."""

    deck: tuple[int, ...]


@event("overridden")
class Overridden(Event):
    thing: Id
    field: str
    value: Any
    """The new value, as the field stores it."""
    old: str
    new: str
    entry: Number


@event("override_ended")
class OverrideEnded(Event):
    """Play changed an overridden field, so later rulings no longer rest on the override."""

    thing: Id
    field: str


@event("setting_changed")
class SettingChanged(Event):
    name: str
    value: int | float | str | bool
    new: str
    entry: Number


@event("renamed")
class Renamed(Event):
    thing: Id
    old: str
    new: str


@event("retired")
class Retired(Event):
    thing: Id


@event("unveiled")
class Unveiled(Event):
    thing: Id
    name: str


@event("revealed")
class Revealed(Event):
    """A period ended: its key is disclosed, and the next one's is committed to."""

    period: int
    key: str
    commitment: str


@event("forked")
class Forked(Event):
    """A branch began a period of its own. The key before it stays unrevealed."""

    period: int
    commitment: str


@event("reseeded")
class Reseeded(Event):
    """The seed from this period on. It is always secret."""

    period: int
    seed: str


@event("corrected")
class Corrected(Event):
    """A rewind. The lines after it, to the end of its batch, are the survivors decided again."""

    target: Number
    voids: tuple[int, ...]
    """The first and last line of the log that no longer count."""
    removed: tuple[Number, ...] = ()
    added: tuple[Number, ...] = ()
    amended: tuple[Number, ...] = ()
    before: Number | None = None
    """The entry that a late post went in front of."""
    freed: tuple[str, ...] = ()
    """Addresses whose rolls are gone. The next roll with that label gets the same dice."""
    unmade: Mapping[str, str] | None = None
    """The names, by id, of things whose making is gone."""
