"""What any table needs: notes, plain rolls, and revealing the dice."""

import re
from typing import ClassVar, Self

from attrs import frozen

from ...events.core import Noted, Picked, Revealed, Rolled
from ...events.errors import BadValue, Refused, quoted
from ..actions import Action, Rolling, action, field
from ..chances import Chances, by_face, chances, shares
from ..rules import counted, total
from ..ruling import Ruling
from ..seed import commitment_to, key_of
from .rules import ROLL

MOST_SIDES = 1_000_000
MOST_TOTALS = 2_000
"""The work of exact odds grows with the square of the number of possible totals."""


@action("note", example="text='The river is in flood'")
class Note(Action):
    """Put words in the record."""

    text: str = field("The words.")

    def decide(self, ruling: Ruling) -> None:
        ruling.emit(Noted(text=self.text))


@frozen
class Notation:
    wants: ClassVar[str] = "dice such as 2d6+1"

    count: int
    sides: int
    bonus: int

    @classmethod
    def parse(cls, text: str) -> Self:
        spelled = "".join(text.lower().split()).replace("−", "-").replace("d%", "d100")
        found = re.fullmatch(r"(\d{0,15})d(\d{1,15})((?:[+-]\d{1,6}){0,20})", spelled)
        if not found or not int(found[1] or 1) or not int(found[2]):
            remedy = "Write one kind of dice and any constants, as in 2d6+1 or d100."
            raise BadValue(f"{quoted(text)} is not a roll.", remedy)
        if int(found[2]) > MOST_SIDES:
            raise BadValue(f"That is past the limit of {MOST_SIDES:,} sides to a die.")
        bonus = sum(map(int, re.findall(r"[+-]\d+", found[3])))
        return cls(int(found[1] or 1), int(found[2]), bonus)

    def __str__(self) -> str:
        return f"{self.count}d{self.sides}" + (f"{self.bonus:+}" if self.bonus else "")


@action("roll", ROLL, example="notation=2d6+1")
class PlainRoll(Rolling):
    """Roll dice that no rule asks for."""

    notation: Notation = field("The dice.")

    def decide(self, ruling: Ruling) -> None:
        modifiers = counted(ROLL.modifier(self.notation.bonus, "constant"), self.adjustment)
        throw = ruling.throw(ROLL, None, self.notation.sides)
        result = sum(throw.roll(self.notation.count)) + total(modifiers)
        ruling.emit(Rolled(**throw.fall(), modifiers=modifiers, total=result, outcome=str(result)))


@chances
def total_chances(roll: Rolled) -> Chances:
    if len(roll.faces) * (roll.sides - 1) > MOST_TOTALS:
        raise Refused(f"That is past the limit of {MOST_TOTALS:,} different totals for exact odds.")
    import icepool

    return shares(len(roll.faces) @ icepool.d(roll.sides) + total(roll.modifiers))


@chances
def pick_chances(roll: Picked) -> Chances:
    return by_face(len(roll.among), lambda face: roll.among[face - 1])


@action("reveal", example="")
class Reveal(Action):
    """End the period: disclose the key to its open dice, and commit to the next one's."""

    always_open: ClassVar[bool] = True

    def decide(self, ruling: Ruling) -> None:
        tally, period = ruling.state.dice, ruling.state.period
        ended, begun = (key_of(tally.seed(each), each) for each in (period, period + 1))
        ruling.emit(Revealed(period=period, key=ended, commitment=commitment_to(begun)))
