"""Building a pool from a character sheet."""

from collections.abc import Iterator
from typing import Annotated, get_args

from ...events.base import Modifier
from ...events.errors import BadValue, quoted, suggest
from ...events.forsaken import Attribute, MentalSkill, Sense, Skill
from ...projections.forsaken import Character
from ...projections.state import Between
from ...projections.words import counting
from ..actions import Rolling, action, field
from ..rules import Rule
from ..ruling import Ruling
from ..sums import Sum
from .d10 import roll
from .resources import spend
from .rules import FORM, PENALTY, POOL, SPLIT
from .traits import rating, titled

SKILLS, MENTAL_SKILLS = get_args(Skill), get_args(MentalSkill)
TRAITS = (*get_args(Attribute), *SKILLS, "primal_urge", "size")

WILLPOWER = POOL.modifier(+3, "Willpower")
DIVIDED = SPLIT.modifier(-2, "senses on both sides of the Gauntlet")
WOUND_PENALTY = {2: -1, 1: -2, 0: -3}
"""By the boxes still empty."""


def dice_for(who: Character, rule: Rule, *traits: str, sign: int = 1) -> Iterator[Modifier]:
    """Her own traits as dice, with what her form adds and what lack of training costs."""
    for trait in traits:
        if trait == "primal_urge":
            yield rule.modifier(sign * who.primal_urge * who.is_werewolf, "Primal Urge")
        elif trait not in SKILLS:
            yield rule.modifier(sign * (base := getattr(who, trait)), titled(trait))
            if change := rating(who, trait) - base:
                yield FORM.modifier(sign * change, f"{titled(trait)} in {titled(who.form)}")
        elif dots := who.skills.get(trait, 0):  # type: ignore[call-overload]
            yield rule.modifier(sign * dots, titled(trait))
        elif sign > 0:
            cost = -3 if trait in MENTAL_SKILLS else -1
            yield POOL.modifier(cost, f"untrained in {titled(trait)}")


def wound_penalty(who: Character) -> Modifier | None:
    marked = sum(who.wounds)
    empty = who.boxes - marked
    if not marked or who.form == "gauru" or empty not in WOUND_PENALTY:
        return None
    return PENALTY.modifier(WOUND_PENALTY[empty], f"wounds, {counting(empty, 'box', 'boxes')} left")


def is_split(who: Character) -> bool:
    """Whether some of the senses that she has are across the Gauntlet, and some are not."""
    return 0 < len(who.across) < len(get_args(Sense)) - len(who.lost_senses)


@action("forsaken.roll", POOL, example="pool=wits+survival+1 who=Mara again=9")
class RollPool(Rolling):
    """Roll any pool."""

    pool: Sum = field("So many dice, or a sum of the roller's traits.")
    who: Character | None = field("Who rolls. Her form and her wounds count.", default=None)
    again: Annotated[int, Between(8, 10)] = field("The least face that adds a die.", default=10)
    rote: bool = field("Whether the pool's failed dice are rolled once more.", default=False)
    willpower: bool = field("Whether a point of Willpower buys three dice.", default=False)
    concentration: bool = field("Whether split senses would distract from it.", default=False)

    def decide(self, ruling: Ruling) -> None:
        dice: list[Modifier | None] = [*self._terms(), WILLPOWER if self.willpower else None]
        if who := self.who:
            dice += [wound_penalty(who), DIVIDED if self.concentration and is_split(who) else None]
            if self.willpower:
                spend(ruling, who, "willpower", POOL)
        named = (f"{'+' if sign > 0 else '−'} {titled(word)}" for sign, word in self.pool if word)
        feat = " ".join(named).removeprefix("+ ") or None
        dice.append(self.adjustment)
        roll(ruling, POOL, who, dice, again=self.again, rote=self.rote, feat=feat)

    def _terms(self) -> Iterator[Modifier]:
        for count, trait in self.pool:
            if not trait:
                yield POOL.modifier(count, "dice called for")
            elif trait not in TRAITS:
                cause = f"{quoted(trait)} is neither an attribute nor a skill."
                raise BadValue(cause, suggest(trait, TRAITS)).at("pool")
            elif self.who is None:
                raise POOL.refusal(f"The pool has {titled(trait)}, but whose?", "Add who=NAME.")
            else:
                yield from dice_for(self.who, POOL, trait, sign=count)
