"""What `due` says beyond the timers: things that only the table can settle."""

from collections.abc import Iterator

from ...projections.forsaken import Character, Chase
from ...projections.state import State
from ...projections.words import counting
from ..systems import Due
from .rules import BEAT, FORM
from .traits import turns_in_gauru


def pending(state: State) -> Iterator[Due]:
    for who in state.all(Character):
        if who.alive and who.gauru_until is not None:
            limit = f"the limit of {counting(turns_in_gauru(who), 'turn')} in Gauru"
            if who.gauru_until > state.clock.now:
                yield Due(who.gauru_until, who.id, f"reaches {limit}", FORM.id)
            else:
                yield Due(None, who.id, f"has reached {limit}, and should shift", FORM.id)
    for chase in state.all(Chase):
        for id in chase.may_dramatize:
            what = f"may take a Beat in {chase.name} with forsaken.dramatize, until the next rolls"
            yield Due(None, id, what, BEAT.id)
