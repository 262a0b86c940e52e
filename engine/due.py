"""What falls due: the deadlines of every system in play, and what each is waiting for."""

from functools import lru_cache

from ..events.registry import system_of
from ..projections.deadlines import Agenda
from ..projections.state import State, Thing
from .systems import Due, Timer, system_named, systems_in


def agenda_of(state: State) -> Agenda[Timer]:
    return Agenda(state, _timers_for(tuple(state.kinds)))  # type: ignore[arg-type]


@lru_cache(maxsize=256)
def _timers_for(kinds: tuple[type[Thing], ...]) -> list[Timer]:
    systems = map(system_named, sorted({system_of(kind.type) for kind in kinds}))
    return [timer for system in systems for timer in system.timers]


def falling_due(state: State) -> list[Due]:
    """What waits on someone comes first, then the rest by time. It holds no future dice."""
    found = []
    for at, timer, thing in agenda_of(state).drain():
        what = timer.says if isinstance(timer.says, str) else timer.says(thing or state)
        found.append(Due(at, thing.id if thing else None, what, timer.rule.id))
    for system in systems_in(state):
        found += system.pending(state) if system.pending else ()
    return sorted(found, key=lambda due: (due.at is not None, due.at or 0, system_of(due.rule)))
