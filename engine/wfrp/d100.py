"""Tests and Success Levels."""

from typing import Literal, get_args

from ...events.base import Modifier
from ...events.errors import BadValue
from ...events.wfrp import Outcome, Rating, Tested
from ...projections.wfrp import Character
from ...projections.words import spaced
from ..actions import Rolling, action, field
from ..chances import Chances, by_face, chances
from ..rules import Rule, counted, total
from ..ruling import Ruling
from .characters import require_skill
from .rules import DIFFICULTY, TEST

Difficulty = Literal[
    "very_easy", "easy", "average", "challenging", "difficult", "hard", "very_hard",
]  # fmt: skip
EASE: dict[Difficulty, int] = {
    "very_easy": +60,
    "easy": +40,
    "average": +20,
    "challenging": 0,
    "difficult": -10,
    "hard": -20,
    "very_hard": -30,
}
SURE_SUCCESS = range(1, 6)
SURE_FAILURE = range(96, 101)


@action("wfrp.test", TEST, example="target=toughness who=Elsa difficulty=hard")
class MakeTest(Rolling):
    """Make a test."""

    target: int | Rating = field("The number to roll at or under, or a field of `who`.")
    who: Character | None = field("Who makes it.", default=None)
    difficulty: Difficulty = field("How hard it is.", default="challenging")

    def decide(self, ruling: Ruling) -> None:
        roll_test(ruling, TEST, self.who, self.target, ease(self.difficulty), self.adjustment)


def ease(difficulty: Difficulty) -> Modifier:
    return DIFFICULTY.modifier(EASE[difficulty], spaced(difficulty))


def roll_test(
    ruling: Ruling,
    rule: Rule,
    who: Character | None,
    against: int | Rating,
    *adjustments: Modifier | None,
) -> Tested:
    base, modifiers = _base(who, against, rule), counted(*adjustments)
    target = base + total(modifiers)
    throw = ruling.throw(rule, who, 100)
    face = throw.roll()[0]
    outcome = score(face, target)
    roll = Tested(
        **throw.fall(),
        modifiers=modifiers,
        rating=None if isinstance(against, int) else against,
        base=base,
        target=target,
        sl=success_levels(face, target),
        critical=is_double(face) and outcome == "success",
        fumble=is_double(face) and outcome == "failure",
        outcome=outcome,
    )
    ruling.emit(roll)
    return roll


def score(face: int, target: int) -> Outcome:
    succeeds = face in SURE_SUCCESS or (face <= target and face not in SURE_FAILURE)
    return "success" if succeeds else "failure"


def success_levels(face: int, target: int) -> int:
    levels = target // 10 - face // 10
    if face in SURE_SUCCESS:
        return max(levels, +1)
    return min(levels, -1) if face in SURE_FAILURE else levels


def is_double(face: int) -> bool:
    return face % 11 == 0 or face == 100


@chances
def d100_chances(roll: Tested) -> Chances:
    return by_face(100, lambda face: score(face, roll.target), get_args(Outcome))


def _base(who: Character | None, against: int | Rating, rule: Rule) -> int:
    if isinstance(against, int):
        return against
    if who is None:
        raise BadValue(f"Whose {against} is tested?", "Add who, or give the target as a number.")
    if against in ("channelling", "pray"):
        require_skill(who, against, rule)
    rating: int = getattr(who, against)
    return rating
