"""What `due` says of the packs: how the moon would end as things stand."""

from collections.abc import Iterator

from ...events.base import Time
from ...projections.clock import MOON
from ...projections.pack import Battle, Pack, Wolf
from ...projections.state import State
from ...projections.words import counting, listing
from ..systems import Due
from . import rules
from .gatherings import EVERY
from .moon import ENOUGH, GROWN, MENDS, PLENTY, RECOVERY, hunger_after, preserves
from .toll import deaths_due


def pending(state: State) -> Iterator[Due]:
    end = state.clock.moon_end
    for battle in state.all(Battle):
        if not battle.over:
            waiting = listing(map(state.name_of, battle.waiting))
            what = f"waits for a move from {waiting}" if waiting else "is ready for pack.round"
            yield Due(None, battle.id, f"round {battle.round} {what}", rules.ROUND.id)
    peopled = [pack for pack in state.all(Pack) if pack.living(state)]
    for pack in peopled:
        yield from _outlook(state, pack, end)
    for wolf in state.all(Wolf):
        if wolf.alive and wolf.injury != "none":
            mended = MENDS[RECOVERY.of(state)][wolf.injury]
            what = "heals fully" if mended == "none" else f"heals from {wolf.injury} to {mended}"
            yield Due(end, wolf.id, what, rules.HEAL.id)
        if wolf.alive and wolf.rank == "pup" and wolf.age >= GROWN.of(state):
            yield Due(None, wolf.id, "is due a new rank", rules.AGE.id)
    for gathering, moons in EVERY.items() if peopled else ():
        wait = -(state.clock.moon + 1) % moons
        yield Due(Time(end + wait * MOON), None, f"The next {gathering}", rules.GATHERING.id)


def _outlook(state: State, pack: Pack, end: Time) -> Iterator[Due]:
    if pack.deaths_owed:
        what = f"owes {counting(pack.deaths_owed, 'death')}: name with pack.cull, or the die picks"
        yield Due(end, pack.id, what, rules.TOLL.id)
    hunger = hunger_after(pack.food, PLENTY.of(state))
    what = f"will starve without {ENOUGH - pack.food:g} more food"
    yield Due(end, pack.id, what if hunger == "starving" else f"will be {hunger}", rules.HUNGER.id)
    if deaths := deaths_due(pack):
        what = f"will owe {counting(deaths, 'death')} unless it gains land"
        yield Due(end, pack.id, what, rules.LAND.id)
    for preserve in preserves(state, pack):
        yield Due(end, pack.id, f"loses its lease of {preserve.name}", rules.LEASE.id)
