"""What a body is worth at each state of decay."""

from collections.abc import Callable
from typing import Annotated

from ...events.base import Modifier, Span, Time
from ...events.rot import Decay
from ...projections.clock import DAY
from ...projections.ratings import PHYSICAL
from ...projections.rot import Rot
from ...projections.state import Between
from ..ratings import label
from ..rules import Rule, Setting, counted
from ..ruling import Ruling
from ..shaping import Interval
from .rules import DECAY, UPKEEP

HEALTH_LEVELS = {"fresh": 6, "rotting": 5, "rotten": 4, "spent": 4}
ROTTING = {"strength": 0, "dexterity": -1, "stamina": 0}
ROTTEN = {
    attribute: DECAY.stand_in(
        f"rotten_{attribute}",
        change,
        Annotated[int, Between(-10, 0)],
        f"What a rotten body does to {label(attribute)}.",
    )
    for attribute, change in {"strength": -1, "dexterity": -2, "stamina": -1}.items()
}
KEEPS = {
    decay: UPKEEP.stand_in(
        decay, Span(days * DAY), Interval, f"How often upkeep falls due for a {decay} body."
    )
    for decay, days in {"fresh": 3, "rotting": 7, "rotten": 14}.items()
}


def next_upkeep(ruling: Ruling, decay: Decay) -> Time | None:
    return None if decay == "spent" else ruling.clock.after(ruling.setting(KEEPS[decay]))


def withering(rot: Rot, attribute: str, setting: Callable[[Setting[int]], int]) -> int:
    """What decay adds to a physical attribute. It always leaves a dot."""
    if rot.decay in ("rotten", "spent"):
        change = setting(ROTTEN[attribute])
    else:
        change = ROTTING[attribute] if rot.decay == "rotting" else 0
    original: int = getattr(rot, attribute)
    return max(change, 1 - original)


def withered_dice(ruling: Ruling, rot: Rot, rating: str, times: int = 1) -> Modifier | None:
    if rating not in PHYSICAL:
        return None
    change = withering(rot, rating, ruling.setting)
    return DECAY.modifier(times * change, f"{label(rating)} in a {rot.decay} body")


def stamina_dice(ruling: Ruling, rot: Rot, rule: Rule) -> tuple[Modifier, ...]:
    return counted(rule.modifier(rot.stamina, "Stamina"), withered_dice(ruling, rot, "stamina"))
