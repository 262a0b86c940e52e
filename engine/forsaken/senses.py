"""Which senses a werewolf uses, and on which side of the Gauntlet."""

from ...events.errors import BadValue
from ...events.forsaken import Form, Sense, Senses, SensesChosen, SensesSent
from ...projections.forsaken import Character
from ..actions import Action, action, field
from ..rules import Setting
from ..ruling import Ruling
from .resources import spend
from .rules import FIRST_CHANGE, SENSES, SHADOW
from .traits import require_werewolf, titled

STAND_INS: dict[str, Setting[Senses]] = {
    form: SENSES.stand_in(form, "wolf", Senses, f"The senses that {titled(form)} starts with.")
    for form in ("urshul", "gauru")
}


def default_senses(ruling: Ruling, form: Form) -> Senses:
    if form in STAND_INS:
        return ruling.setting(STAND_INS[form])
    return "wolf" if form == "urhan" else "human"


def require_sense(who: Character, sense: Sense, across: bool = False) -> None:
    """She must have the sense, and on the side of the Gauntlet where she would use it."""
    _require_unlost(who, sense)
    if across and sense not in who.across:
        cause = f"{who.name}'s {sense} is on this side of the Gauntlet."
        raise SHADOW.refusal(cause, "A werewolf can send it across with forsaken.senses.")
    if not across and sense in who.across and not who.on_both_sides:
        cause = f"{who.name}'s {sense} is across the Gauntlet."
        raise SHADOW.refusal(cause, "Bring it back with forsaken.senses.")


def check_crossing(who: Character) -> None:
    for sense in who.across:
        _require_unlost(who, sense)


def _require_unlost(who: Character, sense: Sense) -> None:
    if sense in who.lost_senses:
        raise FIRST_CHANGE.refusal(f"{who.name} has no sense of {sense}.", "Use another sense.")


@action("forsaken.senses", SENSES, example="who=Mara across=sight,smell reflexive=yes")
class UseSenses(Action):
    """Switch between human and wolf senses, or move senses across the Gauntlet and back."""

    who: Character = field("The werewolf.")
    use: Senses | None = field("The set that she uses from now on.", default=None)
    across: tuple[Sense, ...] | None = field("All that are now across, or none.", default=None)
    reflexive: bool = field("Whether she pays one Essence to move them at once.", default=False)
    gift: bool = field("Whether a Gift keeps them on both sides.", default=False)

    def decide(self, ruling: Ruling) -> None:
        who = self.who
        require_werewolf(who, SENSES, "change senses")
        if self.use is None and self.across is None and not self.gift:
            raise BadValue("forsaken.senses needs use or across.", f"For example: {self.example}")
        if self.use:
            ruling.emit(SensesChosen(who=who.id, senses=self.use))
        if self.across is not None and self.reflexive:
            spend(ruling, who, "essence", SHADOW)
        if self.across is not None or self.gift:
            across = tuple(who.across if self.across is None else self.across)
            ruling.emit(SensesSent(who=who.id, across=across, gift=self.gift and bool(across)))
        check_crossing(who)
