"""Damage and treatment."""

from ...events.base import Modifier
from ...events.wfrp import BleedingChanged, Struck, Treated
from ...projections.state import Count
from ...projections.wfrp import Character
from ..actions import Action, action, field
from ..rules import counted, total
from ..ruling import Ruling
from .characters import require_wounds
from .rules import BLEEDING, DAMAGE

MIGHTY = 50
STRONG = DAMAGE.modifier(+1, f"Strength over {MIGHTY}")
WILFUL = DAMAGE.modifier(+1, f"Willpower over {MIGHTY}")


@action("wfrp.damage", DAMAGE, example="who=Otto target=Elsa base=4 sl=2 armor=1")
class Damage(Action):
    """Deal the damage of a hit."""

    who: Character = field("The attacker.")
    target: Character = field("Who is hit.")
    base: Count = field("The weapon's or spell's own damage, with no Bonus.")
    sl: int = field("The attack's Success Levels.", default=0)
    armor: Count = field("The armour where it lands.", default=0)
    spell: bool = field("Whether it is a spell.", default=False)
    adds_bonus: bool = field("Whether the spell would add the Willpower Bonus.", default=True)

    def decide(self, ruling: Ruling) -> None:
        require_wounds(self.who, "attack", DAMAGE)
        parts = counted(
            DAMAGE.modifier(self.base, "the spell" if self.spell else "the weapon"),
            DAMAGE.modifier(self.sl, "SL"),
            self._might(),
            DAMAGE.modifier(-self.armor, "armour"),
        )
        damage = max(0, total(parts))
        ruling.emit(
            Struck(
                who=self.target.id,
                attacker=self.who.id,
                spell=self.spell,
                parts=parts,
                damage=damage,
                wounds=max(0, self.target.wounds - damage),
            )
        )

    def _might(self) -> Modifier | None:
        if self.spell:
            return WILFUL if self.adds_bonus and self.who.willpower > MIGHTY else None
        return STRONG if self.who.strength > MIGHTY else None


@action("wfrp.treat", BLEEDING, example="who=Elsa wounds=3 bleeding=1")
class Treat(Action):
    """Restore Wounds, or stop Bleeding."""

    who: Character = field("The patient.")
    wounds: Count = field("The Wounds regained.", default=0)
    bleeding: Count = field("The levels of Bleeding stopped.", default=0)

    def decide(self, ruling: Ruling) -> None:
        patient = self.who
        regained = min(self.wounds, patient.max_wounds - patient.wounds)
        stopped = min(self.bleeding, patient.bleeding)
        ruling.emit(
            Treated(
                who=patient.id,
                regained=regained,
                wounds=patient.wounds + regained,
                stopped=stopped,
                bleeding=patient.bleeding - stopped,
            )
        )


def change_bleeding(ruling: Ruling, who: Character, change: int) -> None:
    level, again = who.bleeding + change, ruling.clock.next_turn
    ruling.emit(BleedingChanged(who=who.id, change=change, bleeding=level, again=again))
