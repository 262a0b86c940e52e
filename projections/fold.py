"""Folding: each event type has one plain function that applies it to the state."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from ..events import registry
from ..events.base import Event, Roll
from ..events.hints import options
from .state import State

E = TypeVar("E", bound=Event)
Fold = Callable[[State, Any], None]

_declared: dict[type[Event], Fold] = {}


def folds(fold: Callable[[State, E], None]) -> Callable[[State, E], None]:
    """Register `fold(state, event)` for the type or types that `event` is annotated with.

    A roll, or an event that only tells the story, needs none.
    """
    _declared.update(dict.fromkeys(options(fold.__annotations__["event"]), fold))
    return fold


def use_dice(state: State, address: str | None) -> None:
    if address:
        state.dice.take(address)


def _rolled(state: State, event: Roll) -> None:
    use_dice(state, event.address)


def change_nothing(state: State, event: Event) -> None:
    pass


class _Folds(dict[type[Event], Fold]):
    def __missing__(self, cls: type[Event]) -> Fold:
        registry.load(registry.system_of(cls.type), "projections")
        if issubclass(cls, Roll) and cls in _declared:
            raise TypeError(f"{cls.type} is a roll: give its effect an event of its own")
        self[cls] = _rolled if issubclass(cls, Roll) else _declared.get(cls, change_nothing)
        return self[cls]


FOLDS = _Folds()


def fold(state: State, events: Iterable[Event]) -> None:
    for event in events:
        FOLDS[type(event)](state, event)
