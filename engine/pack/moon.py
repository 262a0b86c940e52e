"""The moon's end: toll, hunger, land, leases, healing and age, pack by pack."""

from collections.abc import Sequence

from ...events.base import Time
from ...events.pack import Aged, Healed, Hunger, Injury, LeaseEnded, Reckoned
from ...projections.pack import Pack, Territory, Wolf
from ...projections.state import Count, State
from ..ruling import Ruling
from ..systems import timer
from .gatherings import gather
from .rules import AGE, HEAL, HUNGER
from .toll import deaths_due, take_toll

ENOUGH = 2
PLENTY = HUNGER.choice(
    "pack.plenty", "above_two", "two_or_more", why="The source calls exactly 2 both fed and stable."
)

MENDS: dict[str, dict[Injury, Injury]] = {
    "two_moons": {"severe": "injured", "injured": "none", "slight": "none"},
    "three_moons": {"severe": "injured", "injured": "slight", "slight": "none"},
}
RECOVERY = HEAL.choice(
    "pack.recovery",
    *MENDS,
    why="The source has three levels at a moon each, yet heals the worst in two.",
)

GROWN = AGE.stand_in("pup_moons", 6, Count, "The age at which a pup is due a new rank.")


def hunger_after(food: float, plenty: str) -> Hunger:
    if food == ENOUGH:
        return "fed" if plenty == "two_or_more" else "stable"
    return "fed" if food > ENOUGH else "starving"


def preserves(state: State, pack: Pack) -> list[Territory]:
    leased = []
    for id in pack.land:
        if (land := state.get(Territory, id)).kind == "preserve":
            leased.append(land)
    return leased


def _is_desolate(state: State, pack: Pack) -> bool:
    """Whether another moon would change nothing for it."""
    wasted = pack.hunger == "starving" and not pack.food
    return wasted and not pack.living(state) and not preserves(state, pack)


def _next_reckoning(state: State) -> Time | None:
    for pack in state.all(Pack):
        if not _is_desolate(state, pack):
            return state.clock.moon_end
    return state.clock.moon_end if any(wolf.alive for wolf in state.all(Wolf)) else None


@timer(HUNGER, State, due=_next_reckoning, says="The moon ends")
def moon_ends(ruling: Ruling, state: State) -> None:
    eaten = {}
    for pack in state.all(Pack):
        if not _is_desolate(state, pack):
            eaten[pack.id] = pack.food
            _reckon(ruling, pack)
    wolves = state.kinds.get(Wolf, {}).values()
    _grow(ruling, [wolf for wolf in wolves if not wolf.pack and not wolf.absence()])
    gather(ruling, eaten)


def _reckon(ruling: Ruling, pack: Pack) -> None:
    take_toll(ruling, pack)
    living = pack.living(ruling.state)
    ruling.emit(
        Reckoned(
            pack=pack.id,
            eaten=pack.food,
            hunger=hunger_after(pack.food, ruling.setting(PLENTY)),
            land=tuple(pack.land),
            deaths_owed=deaths_due(pack) if living else 0,
        )
    )
    for preserve in preserves(ruling.state, pack):
        ruling.emit(LeaseEnded(territory=preserve.id, former=pack.id))
    _grow(ruling, living)


def _grow(ruling: Ruling, wolves: Sequence[Wolf]) -> None:
    grown = []
    for wolf in wolves:
        if wolf.injury != "none":
            ruling.emit(Healed(who=wolf.id, injury=MENDS[ruling.setting(RECOVERY)][wolf.injury]))
        if wolf.rank == "pup" and wolf.age + 1 >= ruling.setting(GROWN):
            grown.append(wolf.id)
    if wolves:
        ids = tuple([wolf.id for wolf in wolves])
        unseen = ruling.state.hidden.issuperset(ids)
        ruling.emit(Aged(wolves=ids, due_a_rank=tuple(grown), secret=unseen))
