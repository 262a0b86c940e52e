"""Her own rolls, and the toll that hard work takes on dead muscle."""

from typing import Literal

from ...events.base import Modifier
from ...events.pools import PoolRoll
from ...events.rot import Exerted, Harm, Limb
from ...projections.ratings import PHYSICAL
from ...projections.rot import Rot
from ...projections.state import Count
from ...projections.words import counting
from ..actions import Rolling, action, field
from ..ratings import itemise, sheet_of
from ..rules import counted, total
from ..ruling import Ruling
from ..sums import Sum
from .d10 import Terms, roll_test
from .downtime import set_pace
from .flesh import stamina_dice, withered_dice
from .limbs import require_reach
from .rules import ANIMATE, DECAY, EXERTION, KNOCKOUT, PENALTY, POOL, SIGHT
from .stores import depart_if_drained, require_awake, spend, will_of
from .wounds import strike

Sight = Literal["life", "death", "shadowlands", "tempest"]

STRENUOUS = ("strength", "stamina")
DEAD_EYES = {"life": SIGHT.modifier(+1, "Lifesight"), "death": SIGHT.modifier(+1, "Deathsight")}
SEVERED = ANIMATE.modifier(+2, "a severed limb")
EASED = EXERTION.modifier(-1, "bearing the strain")
STRAIN: dict[str, Harm] = {"failure": "bashing", "botch": "lethal"}


@action("rot.roll", POOL, example="who=Bob pool=strength+athletics difficulty=7")
class Act(Rolling):
    """Roll one of her pools. Repeated exertion brings a Stamina roll after it."""

    who: Rot = field("The Rot.")
    pool: Sum = field("Attributes, skills, `willpower` and numbers.")
    difficulty: Count = field("Before her sight or a severed limb adds to it.", default=6)
    exerting: bool | None = field(
        "Whether it strains her. By default, if the pool names Strength or Stamina.", default=None
    )
    sight: Sight | None = field("The ghostly sense that she uses.", default=None)
    limb: Limb | None = field("The animated limb that acts.", default=None)
    willpower: bool = field("Whether she spends a Willpower for a success.", default=False)

    def decide(self, ruling: Ruling) -> None:
        rot = self.who
        require_awake(rot)
        dice = self._dice(ruling)
        against = counted(
            POOL.modifier(self.difficulty, "the GM's difficulty"), self._eyes(), self._reach()
        )
        spend(ruling, rot, POOL, will_of(rot), int(self.willpower))
        roll = roll_test(ruling, POOL, rot, dice, against, willpower=self.willpower)
        if self.willpower:
            depart_if_drained(ruling, rot)
        strenuous = any(word in STRENUOUS for word in self.pool.words)
        if rot.fate == "none" and (strenuous if self.exerting is None else self.exerting):
            exert(ruling, rot, roll)

    def _dice(self, ruling: Ruling) -> Terms:
        rot = self.who
        sheet = sheet_of(rot, "willpower", "permanent_willpower") | {will_of(rot): rot.willpower}
        dice = itemise(self.pool, POOL, sheet)
        dice += counted(
            *(withered_dice(ruling, rot, word, times) for times, word in self.pool), self.adjustment
        )
        wounds = counting(rot.aggravated, "aggravated wound")
        return dice + counted(PENALTY.modifier(-min(rot.aggravated, max(0, total(dice))), wounds))

    def _eyes(self) -> Modifier | None:
        if self.sight in ("shadowlands", "tempest") and not self.who.medium:
            cause = f"{self.who.name} cannot see the {self.sight.title()} through a corpse's eyes."
            raise SIGHT.refusal(cause, "That takes the Medium Merit: medium=yes on the sheet.")
        return DEAD_EYES.get(self.sight or "")

    def _reach(self) -> Modifier | None:
        rot = self.who
        if self.limb:
            require_reach(rot)
            if self.limb not in rot.animated:
                remedy = "Once it is severed, rot.animate moves it for a scene."
                raise ANIMATE.refusal(f"{rot.name}'s {self.limb} is not animated.", remedy)
        elif rot.immobile and any(word in PHYSICAL for word in self.pool.words):
            worthless = rot.body == "worthless"
            remedy = "Act through an animated limb" + ("." if worthless else ", or heal a level.")
            raise (DECAY if worthless else KNOCKOUT).refusal(f"{rot.name} cannot move.", remedy)
        return SEVERED if self.limb not in (None, "head") else None


def exert(ruling: Ruling, rot: Rot, deed: PoolRoll) -> None:
    set_pace(ruling, rot, "active")
    if rot.exerted_in != ruling.clock.scene:
        ruling.emit(Exerted(who=rot.id, scene=ruling.clock.scene))
        return
    stamina = stamina_dice(ruling, rot, EXERTION)
    bearing = roll_test(ruling, EXERTION, rot, stamina, (*deed.hardships, EASED))
    if bearing.outcome in STRAIN and deed.successes:
        strike(ruling, rot, EXERTION, STRAIN[bearing.outcome], deed.successes)
