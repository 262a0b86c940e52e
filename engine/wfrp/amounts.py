"""The plain dice that follow another roll."""

from ...events.wfrp import Rolled
from ...projections.wfrp import Character
from ..rules import Rule
from ..ruling import Ruling


def roll_amount(ruling: Ruling, rule: Rule, who: Character, sides: int) -> int:
    throw = ruling.throw(rule, who, sides)
    face = throw.roll()[0]
    ruling.emit(Rolled(**throw.fall(), total=face, outcome=str(face)))
    return face
