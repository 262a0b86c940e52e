"""Channelling a spell, test by test."""

from collections.abc import Iterator

from ...events.base import Modifier
from ...events.wfrp import Channel, Channelled, ChannellingBegan, ChannellingEnded, Miscast, Tested
from ...projections.state import Count, State
from ...projections.wfrp import Character
from ..actions import Action, Rolling, action, field
from ..rules import counted, total
from ..ruling import Ruling
from ..systems import Due
from .blood import PAYER, blood_bonus, cut, debts, invoke_chaos, pay_price
from .characters import require_skill, require_wounds
from .d100 import roll_test
from .rules import BLOOD, CHANNELLING, CHAOS


@action("wfrp.channel", CHANNELLING, example="who=Elsa cn=8 blood=4")
class ChannelSpell(Rolling):
    """Make one Channelling test, with blood and Chaos if she dares."""

    who: Character = field("The caster.")
    cn: Count | None = field("The spell's Casting Number, on the first test only.", default=None)
    blood: Count = field("The Wounds of her own that she spends.", default=0)
    victim: Character | None = field("Another whom she cuts.", default=None)
    victim_blood: Count = field("The victim's Wounds that she spends.", default=0)
    chaos: bool = field("Whether she invokes Chaos to double the blood's bonus.", default=False)

    def decide(self, ruling: Ruling) -> None:
        caster = self.who
        require_skill(caster, "channelling", CHANNELLING)
        require_wounds(caster, "channel", CHANNELLING)
        self._begin(ruling)
        bonus = self._sacrifice(ruling)
        roll = roll_test(ruling, CHANNELLING, caster, "channelling", self.adjustment)
        parts = counted(
            CHANNELLING.modifier(caster.channelled, "gathered"),
            CHANNELLING.modifier(roll.sl, "SL"),
            *bonus,
        )
        miscast = miscast_of(roll)
        ruling.emit(
            Channelled(
                who=caster.id,
                parts=parts,
                bonus=total(bonus),
                total=max(0, total(parts)),
                cn=caster.cn,
                miscast=miscast,
            )
        )
        if miscast == "major":
            end_channelling(ruling, caster, "lost")
        elif miscast == "minor" or caster.channelled >= caster.cn:
            end_channelling(ruling, caster, "complete")

    def _begin(self, ruling: Ruling) -> None:
        caster, gathering = self.who, self.who.channel == "gathering"
        if self.cn is None and not gathering:
            cause = f"{caster.name} is not channelling yet."
            raise CHANNELLING.refusal(cause, "Give cn, the spell's Casting Number, to begin.")
        if self.cn is not None and gathering:
            cause = f"{caster.name} is already channelling, toward {caster.cn}."
            raise CHANNELLING.refusal(cause, "Leave out cn to go on, or use wfrp.release first.")
        if self.cn is not None:
            ruling.emit(ChannellingBegan(who=caster.id, cn=self.cn))

    def _sacrifice(self, ruling: Ruling) -> tuple[Modifier, ...]:
        caster, bonus = self.who, blood_bonus(self.blood, self.victim_blood)
        if self.victim is caster:
            raise BLOOD.refusal(f"{caster.name} is the caster.", "Give those Wounds as blood.")
        if self.victim_blood and not self.victim:
            raise BLOOD.refusal("victim_blood has nobody to come from.", "Name the victim.")
        if self.chaos and not bonus:
            remedy = "Spend 2 Wounds of the caster's, or 4 of a victim's."
            raise CHAOS.refusal("There is no blood bonus for Chaos to double.", remedy)
        cut(ruling, caster, caster, self.blood)
        if self.victim:
            cut(ruling, caster, self.victim, self.victim_blood)
        if self.chaos and invoke_chaos(ruling, caster):
            return (*bonus, CHAOS.modifier(total(bonus), "Chaos"))
        return bonus


@action("wfrp.release", CHANNELLING, example="who=Elsa")
class Release(Action):
    """Let go of the magic gathered so far. Any blood is still paid for."""

    who: Character = field("The caster.")

    def decide(self, ruling: Ruling) -> None:
        if self.who.channel != "gathering":
            cause = f"{self.who.name} has no magic to release."
            raise CHANNELLING.refusal(cause, "Begin with wfrp.channel.")
        end_channelling(ruling, self.who, "released")


def miscast_of(roll: Tested) -> Miscast:
    if roll.fumble or (roll.outcome == "failure" and roll.faces[0] % 10 == 0):
        return "major"
    return "minor" if roll.critical else "none"


def end_channelling(
    ruling: Ruling, caster: Character, channel: Channel, *, leaving: bool = False
) -> None:
    owed = debts(ruling.state, caster, ruling.setting(PAYER)) if caster.cuts else []
    ruling.emit(ChannellingEnded(who=caster.id, channel=channel))
    for who, wounds in owed:
        if not (who.absence() or (leaving and who is caster)):
            pay_price(ruling, who, wounds)


def unfinished_spells(state: State) -> Iterator[Due]:
    for caster in state.all(Character):
        if caster.channel == "gathering":
            what = f"has channelled {caster.channelled} of {caster.cn}, and may go on or release"
            yield Due(None, caster.id, what, CHANNELLING.id)
