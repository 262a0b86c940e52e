"""The Storytelling pool: rolling it, scoring it, and its exact odds."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, get_args

from ...events.base import Modifier
from ...events.forsaken import Outcome, Rolled
from ...projections.state import Thing
from ..chances import Chances, chances, shares
from ..dice import Throw
from ..rules import Rule, counted, total
from ..ruling import Ruling
from .rules import CHANCE, POOL

TARGET = 8
EXCEPTIONAL = 5


def roll(
    ruling: Ruling,
    rule: Rule,
    who: Thing | None,
    dice: Iterable[Modifier | None],
    *,
    again: int = 10,
    rote: bool = False,
    about: Thing | None = None,
    feat: str | None = None,
    allowed_by: Iterable[Rule] = (),
) -> Rolled:
    modifiers = counted(*dice)
    pool = max(0, total(modifiers))
    throw = ruling.throw(rule, who, 10)
    successes, outcome = cast(throw, pool, again, rote) if pool else _chance_die(throw, rote)
    rolled = Rolled(
        **throw.fall(),
        modifiers=modifiers,
        pool=pool,
        again=again,
        rote=rote,
        successes=successes,
        outcome=outcome,
        rests_on=tuple([each.id for each in (POOL if pool else CHANCE, *allowed_by)]),
        about=about.id if about else None,
        feat=feat,
    )
    ruling.emit(rolled)
    return rolled


def cast(throw: Throw, pool: int, again: int, rote: bool) -> tuple[int, Outcome]:
    latest = throw.pool(pool)
    if rote:
        latest = latest + throw.roll(sum([face < TARGET for face in latest]))
    while latest:
        latest = throw.roll(sum([face >= again for face in latest]))
    successes = sum([face >= TARGET for face in throw.faces])
    return successes, outcome_of(successes)


def _chance_die(throw: Throw, rote: bool) -> tuple[int, Outcome]:
    outcome = chance_outcome(*throw.roll())
    if rote and outcome == "failure":
        outcome = chance_outcome(*throw.roll())
    return int(outcome == "success"), outcome


def outcome_of(successes: int) -> Outcome:
    return "exceptional" if successes >= EXCEPTIONAL else "success" if successes else "failure"


def chance_outcome(face: int) -> Outcome:
    return "success" if face == 10 else "dramatic_failure" if face == 1 else "failure"


@chances
def pool_chances(roll: Rolled) -> Chances:
    return shares(_outcomes(roll.pool, roll.again, roll.rote), get_args(Outcome))


@lru_cache(maxsize=256)
def _outcomes(pool: int, again: int, rote: bool) -> Any:
    from icepool import Die, d10

    if not pool:
        once = d10.map(chance_outcome)
        return once.map({"failure": once}) if rote else once

    def die(added: Any, failed: Any) -> Any:
        return d10.map(lambda face: 1 + added if face >= again else 1 if face >= TARGET else failed)

    # Only a success adds a die, so a chain cut off at five dice has all that an outcome counts.
    chain = successes = Die([0])
    for _ in range(EXCEPTIONAL):
        chain = die(added=chain, failed=0)
    each = die(added=chain, failed=chain if rote else 0).clip(0, EXCEPTIONAL).simplify()
    for _ in range(pool):
        successes = (successes + each).clip(0, EXCEPTIONAL)
    return successes.map(outcome_of)
