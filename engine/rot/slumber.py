"""Slumber: eight hours by a Fetter, and the only cure for an aggravated wound."""

from ...events.rot import Cure, SlumberBegan, SlumberEnded
from ...projections.clock import HOUR
from ...projections.rot import Rot
from ..actions import Action, action, field
from ..ruling import Ruling
from ..systems import timer
from .condition import rouse, settle
from .d10 import roll_test
from .fates import on_sheet
from .flesh import stamina_dice
from .healing import Hurt, heal, missing
from .limbs import require_healable
from .rules import SLUMBER
from .stores import afford, require_awake, spend

LENGTH = 8 * HOUR
DIFFICULTY = SLUMBER.modifier(9, "Slumber")
AGGRAVATED_PATHOS = {"fresh": 3, "rotting": 2, "rotten": 1}


@action("rot.slumber", SLUMBER, example="who=Bob fetter=locket heal=health")
class Slumber(Action):
    """Lie down by a Fetter. The roll comes when eight hours have passed."""

    who: Rot = field("The Rot.")
    fetter: str = field("The Fetter that she touches.")
    heal: Cure = field("What the Slumber is for.")

    def decide(self, ruling: Ruling) -> None:
        rot = self.who
        require_awake(rot)
        fetter = on_sheet(rot, self.fetter, rot.fetters, "Fetter", SLUMBER)
        if self.heal == "health":
            require_healable(rot)
            if rot.aggravated:
                afford(rot, SLUMBER, "pathos", AGGRAVATED_PATHOS[rot.decay])
        if not _curable(rot, self.heal):
            why = ": limbs must be put back first" * (
                self.heal == "health" and bool(rot.lost_limbs)
            )
            ruling.notice(f"As things stand, this Slumber will heal nothing{why}.")
        until = ruling.clock.after(LENGTH)
        ruling.emit(SlumberBegan(who=rot.id, fetter=fetter, cure=self.heal, until=until))
        settle(ruling, rot)


@action("rot.wake", SLUMBER, example="who=Bob")
class Wake(Action):
    """End a Slumber early. It heals nothing."""

    who: Rot = field("The Rot.")

    def decide(self, ruling: Ruling) -> None:
        if not self.who.slumbering:
            remedy = "A knockout only wears off with time." * (not self.who.awake)
            raise SLUMBER.refusal(f"{self.who.name} is not in Slumber.", remedy)
        rouse(ruling, self.who)
        settle(ruling, self.who)


@timer(
    SLUMBER, Rot, due=lambda rot: rot.slumber_until, says="wakes from Slumber, and rolls to heal"
)
def wakes(ruling: Ruling, rot: Rot) -> None:
    curable = _curable(rot, rot.slumber_for)
    ruling.emit(SlumberEnded(who=rot.id))
    roll = roll_test(ruling, SLUMBER, rot, stamina_dice(ruling, rot, SLUMBER), (DIFFICULTY,))
    successes = roll.successes
    for kind, most in curable.items():
        if levels := min(successes, most):
            if kind == "aggravated":
                spend(ruling, rot, SLUMBER, "pathos", AGGRAVATED_PATHOS[rot.decay])
            heal(ruling, rot, SLUMBER, kind, levels)
            successes -= levels
    settle(ruling, rot)


def _curable(rot: Rot, cure: Cure | None) -> dict[Hurt, int]:
    """The most that a Slumber could heal of each kind, in the order that it would."""
    whole = not rot.lost_limbs
    most: dict[Hurt, int]
    if cure == "corpus":
        most = {"corpus": missing(rot, "corpus")}
    elif rot.body == "worthless":
        most = {}
    elif rot.aggravated:
        most = {"aggravated": int(whole and rot.pathos >= AGGRAVATED_PATHOS[rot.decay])}
    else:
        most = {"bashing": rot.bashing, "lethal": rot.lethal if whole else 0}
    return {kind: levels for kind, levels in most.items() if levels}
