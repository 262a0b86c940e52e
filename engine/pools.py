"""The classic World of Darkness pool: d10s against a difficulty, where 1s cancel successes."""

from functools import lru_cache
from typing import Any, TypeVar, get_args

from ..events.base import Modifier
from ..events.pools import Botching, PoolOutcome, PoolRoll
from ..projections.state import Thing
from .chances import Chances, chances, shares
from .rules import Rule, total
from .ruling import Ruling

EASIEST, HARDEST = 2, 10

R = TypeVar("R", bound=PoolRoll)


def roll_pool(
    ruling: Ruling,
    event: type[R],
    rule: Rule,
    who: Thing | None,
    *,
    dice: tuple[Modifier, ...],
    against: tuple[Modifier, ...],
    botching: Botching,
    willpower: bool = False,
    needed: int = 1,
    **own: Any,
) -> R:
    """Roll and emit. `dice` sum to the pool, `against` to the difficulty. `own` are the event's."""
    pool, asked = max(0, total(dice)), total(against)
    difficulty = min(max(asked, EASIEST), HARDEST)
    needed = max(needed, asked - HARDEST)
    throw = ruling.throw(rule, who, 10)
    faces = throw.pool(pool)
    hits = sum([face >= difficulty for face in faces])
    successes, outcome = score(hits, faces.count(1), needed, botching, willpower and pool > 0)
    roll = event(
        **throw.fall(),
        modifiers=dice,
        hardships=against,
        pool=pool,
        difficulty=difficulty,
        needed=needed,
        botching=botching,
        willpower=willpower,
        successes=successes,
        outcome=outcome,
        **own,
    )
    ruling.emit(roll)
    return roll


def score(
    hits: int, ones: int, needed: int, botching: Botching, willpower: bool
) -> tuple[int, PoolOutcome]:
    """The net successes and the outcome. A roll that can never botch ignores its 1s."""
    if botching == "never":
        ones = 0
    successes = max(0, hits - ones) + willpower
    if successes >= needed:
        return successes, "success"
    botched = ones > hits if botching == "classic" else ones > 0 and not hits
    return successes, "botch" if botched and not willpower else "failure"


@chances
def pool_chances(roll: PoolRoll) -> Chances:
    return chances_at(roll, roll.difficulty, roll.needed)


def chances_at(roll: PoolRoll, difficulty: int, needed: int = 1) -> Chances:
    """The chances of a roll's pool against some difficulty."""
    return _chances(roll.pool, difficulty, needed, roll.botching, roll.willpower and roll.pool > 0)


@lru_cache(maxsize=1024)
def _chances(
    pool: int, difficulty: int, needed: int, botching: Botching, willpower: bool
) -> Chances:
    import icepool

    # First how many dice show 1, then how many of the rest hit: far quicker than both at once.
    is_one = icepool.d10.map(lambda face: int(face == 1))
    is_hit = icepool.Die([int(face >= difficulty) for face in range(2, 11)])

    def given(ones: int) -> Any:
        hits = (pool - ones) @ is_hit
        return hits.map(lambda count: score(count, ones, needed, botching, willpower)[1])

    return shares((pool @ is_one).map(given), get_args(PoolOutcome))
