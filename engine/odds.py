"""Exact odds. The action is decided as in play, with blank dice, up to its first roll."""

from collections.abc import Callable
from typing import NamedTuple

from ..events.base import Event, Roll
from ..events.errors import Refused
from ..projections.state import State
from .chances import Chances
from .dice import Dice, Throw
from .forms import Draft
from .ruling import Ruling


class Odds(NamedTuple):
    roll: Roll
    """The first roll as it would be made. Its faces and result are blanks, and mean nothing."""
    outcomes: Chances


def reckon(draft: Draft, state: State) -> Odds:
    state = state.copy()
    action = draft.read(state)
    if action.dice:
        raise Refused("Odds are for dice that have yet to fall.", "Leave out `dice`.")
    ruling = _Rehearsal(state, action, 0, _Blanks(state))
    try:
        action.decide(ruling)
    except _FirstRoll as reached:
        return Odds(reached.roll, action.odds(reached.roll, ruling))
    raise Refused(f"As things stand, this {action.type} makes no roll.", action.without_a_roll)


class _Blanks(Dice):
    def source(self, throw: Throw) -> Callable[[int, int], list[int]]:
        throw.address = "0/blank/0"
        return lambda count, sides: [1] * count


class _FirstRoll(Exception):
    def __init__(self, roll: Roll) -> None:
        self.roll = roll


class _Rehearsal(Ruling):
    def emit(self, event: Event, openly: bool = False) -> None:
        if isinstance(event, Roll):
            raise _FirstRoll(event)
        super().emit(event, openly=openly)
