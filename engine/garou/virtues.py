"""Testing the Virtues, and losing them."""

from ...events.base import Modifier
from ...events.garou import Virtue
from ...projections.garou import Character
from ...projections.state import Count
from ..actions import Rolling, action, field
from ..rules import Rule
from ..ruling import Ruling
from .characters import adjust
from .d10 import rating, require_awake, roll_d10s
from .rules import CONSCIENCE, COURAGE

REMORSE = CONSCIENCE.modifier(5, "a heinous act")


@action("garou.sin", CONSCIENCE, example="who=Jason")
class Sin(Rolling):
    """Roll Conscience for a heinous act other than a kill."""

    who: Character = field("Who did it.")

    def decide(self, ruling: Ruling) -> None:
        require_awake(self.who)
        search_conscience(ruling, self.who, self.adjustment)


@action("garou.test_courage", COURAGE, example="who=Jason difficulty=7")
class TryCourage(Rolling):
    """Test a character's Courage."""

    who: Character = field("Who is tested.")
    difficulty: Count = field("How daunting it is.")

    def decide(self, ruling: Ruling) -> None:
        who = self.who
        require_awake(who)
        dice = [rating(COURAGE, who, "courage"), self.adjustment]
        against = [COURAGE.modifier(self.difficulty, "the GM's difficulty")]
        roll = roll_d10s(ruling, "courage", COURAGE, who, dice=dice, against=against)
        if roll.outcome != "success":
            lose_dot(ruling, who, "courage", COURAGE)


def search_conscience(ruling: Ruling, who: Character, adjustment: Modifier | None) -> None:
    dots = rating(CONSCIENCE, who, "conscience")
    roll = roll_d10s(
        ruling, "conscience", CONSCIENCE, who, dice=[dots, adjustment], against=[REMORSE, dots]
    )
    if roll.outcome != "success":
        lose_dot(ruling, who, "conscience", CONSCIENCE)


def lose_dot(ruling: Ruling, who: Character, virtue: Virtue, rule: Rule) -> None:
    if getattr(who, virtue):
        adjust(ruling, who, virtue, -1, rule)
