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


def gatherings_in(moon: int) -> list[str]:
    return [name for name, moons in EVERY.items() if moon % moons == 0]


def this_moons(state: State) -> list[str]:
    return gatherings_in(state.clock.moon)


def gather(ruling: Ruling, eaten: Mapping[Id, float]) -> None:
    if not (held := this_moons(ruling.state)):
        return
    # All the valley sees a gathering, so what is secret neither comes nor is counted.
    state = ruling.state
    packs = [
        (pack, known)
        for pack in state.all(Pack)
        if not pack.secret and (known := [w for w in pack.living(state) if not w.secret])
    ]
    wolves = [wolf for _, members in packs for wolf in members]
    if wolves and "howling" in held:
        tidings = (
            Tidings(
                pack.id,
                len(members),
                eaten[pack.id],
                pack.hunger,
                len(set(pack.land) - state.hidden),
            )
            for pack, members in packs
        )
        ruling.emit(
            Howled(
                attending=tuple([wolf.id for wolf in wolves]),
                alphas=_ranked(wolves, *ALPHAS),
                high_alphas=_ranked(wolves, "high_alpha"),
                tidings=tuple(tidings),
            )
        )
    if wolves and "divining" in held:
        reviews = (
            Review(pack.id, len(members), sum(w.injury != "none" for w in members), pack.visions)
            for pack, members in packs
        )
        ruling.emit(
            Divined(
                attending=_ranked(wolves, *SEERS),
                inducted=_ranked([wolf for wolf in wolves if not wolf.inducted], *SEERS),
                augurs=_ranked(wolves, "augur"),
                reviews=tuple(reviews),
            )
        )


def _ranked(wolves: Sequence[Wolf], *ranks: str) -> tuple[Id, ...]:
    return tuple([wolf.id for wolf in wolves if wolf.rank in ranks])
