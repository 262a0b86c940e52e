"""Who holds which land."""

from ....projections.pack import Territory
from ....projections.state import State
from .. import Names, Standings


def standings(state: State, name: Names) -> Standings:
    holders = {
        name(land.id): name(land.holder) if land.holder else "" for land in state.all(Territory)
    }
    return Standings("Who held the land", holders)
