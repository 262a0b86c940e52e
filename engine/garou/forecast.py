"""What `due` says waits on a player or the GM."""

from collections.abc import Iterator

from ...projections.garou import Character
from ...projections.state import State
from ..systems import Due
from .moonrise import may_hold_back
from .rules import FRENZY, HOLD, SLEEP, TRANCE


def pending(state: State) -> Iterator[Due]:
    clock = state.clock
    for who in state.all(Character):
        if may_hold_back(who, clock):
            yield Due(None, who.id, "may use garou.hold_back, until the clock moves", HOLD.id)
        if who.frenzy and who.alive:
            yield Due(None, who.id, "is in a frenzy until garou.calm", FRENZY.id)
        if who.trance and who.trance.until is None:
            yield Due(None, who.id, "waits for garou.emerge to end the trance", TRANCE.id)
        if who.kind == "werewolf" and who.alive and clock.night and who.moonrise <= clock.now:
            yield Due(None, who.id, "faces the moon if the shelter ends before sunrise", SLEEP.id)
