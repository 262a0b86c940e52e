"""What `due` says of the Rots beyond their deadlines: the choices that are open now."""

from collections.abc import Iterator

from ...projections.rot import present
from ...projections.state import State
from ..ratings import label
from ..systems import Due
from .decay import COST, upkeep_cost
from .rules import CATHARSIS, UPKEEP
from .shadow import can_rise_up
from .stores import will_of


def pending(state: State) -> Iterator[Due]:
    for rot in present(state):
        if rot.decays_at is not None:
            cost = f"{upkeep_cost(rot, COST.of(state))} {label(will_of(rot))}"
            yield Due(None, rot.id, f"owes {cost} in upkeep, and has {rot.willpower}", UPKEEP.id)
        if can_rise_up(rot) and not rot.dominant:
            yield Due(None, rot.id, "the Shadow has the Angst for a Catharsis", CATHARSIS.id)
