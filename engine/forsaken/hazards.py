"""What is resisted with no penalty for wounds: toxins and Lunacy."""

from ...events.forsaken import Poisoned
from ...projections.forsaken import Character
from ...projections.state import Count
from ..actions import Rolling, action, field
from ..ruling import Ruling
from .conditions import give_condition
from .d10 import roll
from .health import wound
from .pool import dice_for
from .rules import LUNACY, TOXIN, URGE
from .traits import URGES, require_werewolf

AS_DALU = LUNACY.modifier(+2, "as if she were in Dalu")


@action("forsaken.poison", TOXIN, example="who=Mara toxicity=5")
class Poison(Rolling):
    """Give one dose of a poison or a disease. `last.toxicity` is what the victim faced."""

    who: Character = field("The victim.")
    toxicity: Count = field("Its full Toxicity.")

    def decide(self, ruling: Ruling) -> None:
        who = self.who
        toxicity = max(0, self.toxicity - (who.primal_urge if who.is_werewolf else 0))
        ruling.emit(Poisoned(who=who.id, dose=self.toxicity, toxicity=toxicity))
        if not toxicity:
            return
        dice = [*dice_for(who, TOXIN, "stamina", "resolve"), TOXIN.modifier(-toxicity, "Toxicity")]
        resisted = roll(ruling, TOXIN, who, [*dice, self.adjustment]).successes
        if toxicity > resisted:
            wound(ruling, who, toxicity - resisted, "lethal")


@action("forsaken.witness", LUNACY, example="who=Clerk of=Mara")
class Witness(Rolling):
    """Roll against Lunacy for a human who sees lethal wounds close."""

    who: Character = field("The human.")
    of: Character = field("The wounded werewolf.")

    def decide(self, ruling: Ruling) -> None:
        who, werewolf = self.who, self.of
        if who.kind != "human":
            raise LUNACY.refusal(f"{who.name} is not human.", "Only humans roll against Lunacy.")
        require_werewolf(werewolf, LUNACY, "cause Lunacy")
        if not werewolf.lethal:
            cause = f"{werewolf.name} has no lethal wound to be seen healing."
            raise LUNACY.refusal(cause, "Roll for the witness before the clock moves on.")
        dice = [
            *dice_for(who, LUNACY, "resolve", "composure"),
            AS_DALU,
            URGE.modifier(URGES[werewolf.primal_urge].lunacy, "the werewolf's Primal Urge"),
            self.adjustment,
        ]
        if not roll(ruling, LUNACY, who, dice, about=werewolf).successes:
            give_condition(ruling, who, "lunacy", LUNACY)
