"""The two ways that a Rot's d10s are read: as a test that can botch, or as a plain count."""

from ...events.base import Modifier
from ...events.pools import Botching, Edition, PoolRoll
from ...events.rot import Rolled
from ...projections.rot import Rot
from ..pools import roll_pool
from ..rules import Rule, Setting, total
from ..ruling import Ruling
from .rules import POOL

Terms = tuple[Modifier, ...]

BOTCH: Setting[Botching] = POOL.setting(
    "rot.botch",
    "revised",
    Edition,
    "Editions differ: a classic botch is more 1s than successes.",
)


def roll_test(
    ruling: Ruling,
    rule: Rule,
    rot: Rot,
    dice: Terms,
    against: Terms,
    *,
    willpower: bool = False,
    event: type[PoolRoll] = Rolled,
) -> PoolRoll:
    botching = ruling.setting(BOTCH)
    return roll_pool(
        ruling, event, rule, rot, dice=dice, against=against, botching=botching, willpower=willpower
    )


def roll_levels(ruling: Ruling, rule: Rule, rot: Rot, dice: Terms, against: Modifier) -> int:
    """The levels that damage deals or a soak stops. With no dice there is no roll."""
    if total(dice) < 1:
        return 0
    roll = roll_pool(ruling, Rolled, rule, rot, dice=dice, against=(against,), botching="never")
    return roll.successes
