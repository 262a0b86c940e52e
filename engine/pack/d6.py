"""The game's one roll: a d6 plus modifiers, against a target."""

from typing import Any, TypeVar, get_args

from ...events.base import Modifier
from ...events.pack import D6, Outcome
from ...events.records import adopting
from ...projections.state import Thing
from ..chances import Chances, by_face, chances
from ..rules import Rule, total
from ..ruling import Ruling

R = TypeVar("R", bound=D6)


def roll_d6(
    ruling: Ruling,
    event: type[R],
    rule: Rule,
    who: Thing,
    modifiers: tuple[Modifier, ...],
    target: int,
    /,
    one_misses: bool = False,
    secret: bool = False,
    **own: Any,
) -> R:
    """Roll and emit. `own` are the event's."""
    throw = ruling.throw(rule, who, 6, secret)
    (face,), modifier = throw.roll(), total(modifiers)
    facts: Any = throw.fall()
    facts |= own
    facts["modifiers"] = modifiers
    facts["modifier"] = modifier
    facts["total"] = face + modifier
    facts["target"] = target
    facts["one_misses"] = one_misses
    facts["outcome"] = score(face, modifier, target, one_misses)
    roll = adopting(event, facts)
    ruling.emit(roll)
    return roll


def score(face: int, modifier: int, target: int, one_misses: bool) -> Outcome:
    return "success" if face + modifier >= target and not (one_misses and face == 1) else "failure"


@chances
def d6_chances(roll: D6) -> Chances:
    return by_face(
        6, lambda face: score(face, roll.modifier, roll.target, roll.one_misses), get_args(Outcome)
    )
