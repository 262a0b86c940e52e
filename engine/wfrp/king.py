"""King of the Wild: the prayer, and the beast that hears it."""

from typing import Annotated, Literal

from ...events.base import Key, Time
from ...events.wfrp import Called, Summoned
from ...projections.clock import MINUTE, Clock
from ...projections.wfrp import Character, Environment
from ..actions import Rolling, action, field
from ..chances import Chances, by_face, chances
from ..rules import counted, total
from ..ruling import Ruling
from .amounts import roll_amount
from .beasts import part_with_beast
from .characters import midnight, require_a_new_day, require_wounds
from .d100 import roll_test
from .environments import Wilds, beast_at, forest_rows, rows_of
from .rules import KING

PER_SL = 10


@action("wfrp.summon", KING, example="who=Otto environment=forest")
class Summon(Rolling):
    """Pray for King of the Wild. If the prayer is heard, its beast replaces any other."""

    who: Character = field("The priest.")
    environment: Annotated[Environment | Literal["forest"], Wilds()] = field(
        "Where they pray.", default="forest"
    )

    def decide(self, ruling: Ruling) -> None:
        priest, clock = self.who, ruling.clock
        require_wounds(priest, "pray", KING)
        require_a_new_day(clock, priest.summons_again, f"{priest.name} has called a beast", KING)
        prayer = roll_test(ruling, KING, priest, "pray", self.adjustment)
        if prayer.outcome == "failure":
            return
        part_with_beast(ruling, priest, "replaced")
        beast = self._call(ruling, prayer.sl)
        minutes = roll_amount(ruling, KING, priest, 6)
        ruling.emit(
            Summoned(
                who=priest.id,
                beast=beast,
                arrives=clock.after(minutes * MINUTE),
                until=next_twilight(clock),
                again=midnight(clock),
            )
        )

    def _call(self, ruling: Ruling, sl: int) -> Key:
        place = self.environment if isinstance(self.environment, Environment) else None
        rows = rows_of(place.table) if place else forest_rows(ruling)
        modifiers = counted(KING.modifier(PER_SL * sl, f"the prayer's {sl} SL"))
        throw = ruling.throw(KING, self.who, 100)
        rolled = throw.roll()[0] + total(modifiers)
        roll = Called(
            **throw.fall(),
            modifiers=modifiers,
            environment=place.id if place else None,
            rows=rows,
            total=rolled,
            outcome=beast_at(rolled, rows),
        )
        ruling.emit(roll)
        return roll.outcome


def next_twilight(clock: Clock) -> Time:
    return min(clock.next_sunrise, clock.next_sunset)


@chances
def beast_chances(roll: Called) -> Chances:
    return by_face(100, lambda face: beast_at(face + total(roll.modifiers), roll.rows))
