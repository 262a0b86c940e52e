"""The gatherings at the Summit. Each is held as its moon begins."""

from collections.abc import Mapping, Sequence

from ...events.base import Id
from ...events.pack import Divined, Howled, Review, Tidings
from ...projections.pack import Pack, Wolf
from ...projections.state import State
from ..ruling import Ruling
from .spirits import SEERS

EVERY = {"howling": 3, "divining": 4}
ALPHAS = ("chief", "alpha", "thane")

Present = list[tuple[Pack, list[Wolf]]]


def gatherings_in(moon: int) -> list[str]:
    return [name for name, moons in EVERY.items() if moon % moons == 0]


def this_moons(state: State) -> list[str]:
    return gatherings_in(state.clock.moon)


def gather(ruling: Ruling, eaten: Mapping[Id, float]) -> None:
    if not (held := this_moons(ruling.state)):
        return
    # All the valley sees a gathering, so what is secret neither comes nor is counted.
    state = ruling.state
    packs = [(pack, pack.living(state)) for pack in state.all(Pack) if not pack.secret]
    if state.hidden:
        packs = [(pack, [wolf for wolf in wolves if not wolf.secret]) for pack, wolves in packs]
    if packs := [each for each in packs if each[1]]:
        if "howling" in held:
            _howl(ruling, packs, eaten)
        if "divining" in held:
            _divine(ruling, packs)


def _howl(ruling: Ruling, packs: Present, eaten: Mapping[Id, float]) -> None:
    wolves, tidings = [], []
    for pack, members in packs:
        land = pack.territories - len(ruling.state.hidden.intersection(pack.land))
        tidings.append(Tidings(pack.id, len(members), eaten[pack.id], pack.hunger, land))
        wolves += members
    ruling.emit(
        Howled(
            attending=tuple([wolf.id for wolf in wolves]),
            alphas=_ranked(wolves, *ALPHAS),
            high_alphas=_ranked(wolves, "high_alpha"),
            tidings=tuple(tidings),
        )
    )


def _divine(ruling: Ruling, packs: Present) -> None:
    seers, reviews = [], []
    for pack, members in packs:
        hurt = [wolf for wolf in members if wolf.injury != "none"]
        reviews.append(Review(pack.id, len(members), len(hurt), pack.visions))
        seers += [wolf for wolf in members if wolf.rank in SEERS]
    ruling.emit(
        Divined(
            attending=tuple([wolf.id for wolf in seers]),
            inducted=tuple([wolf.id for wolf in seers if not wolf.inducted]),
            augurs=_ranked(seers, "augur"),
            reviews=tuple(reviews),
        )
    )


def _ranked(wolves: Sequence[Wolf], *ranks: str) -> tuple[Id, ...]:
    return tuple([wolf.id for wolf in wolves if wolf.rank in ranks])
