"""The bite of a metis, and its five outcomes."""

from typing import get_args

from ...events.base import Key, Modifier, Roll
from ...events.garou import Bitten, Fate, FateSealed, Rolled
from ...events.records import changed
from ...projections.garou import Character
from ...projections.state import Count
from ..actions import Rolling, action, field
from ..chances import Chances, chances_of
from ..pools import chances_at
from ..rules import counted, total
from ..ruling import Ruling
from .d10 import require_waking_werewolf, roll_d10s
from .ghosts import die, raise_ghost
from .rules import BITE
from .sleep import await_sunset

INFECTION = BITE.modifier(10, "the bite")
FEVER = BITE.modifier(9, "the fever")

# A failed first roll settles nothing, and leads to the second.
FIRST: dict[str, Fate] = {"success": "recovered", "botch": "lycanthrope"}
SECOND: dict[str, Fate] = {"success": "quiet_death", "failure": "madness", "botch": "violent_death"}


@action("garou.bite", BITE, example="who=Jason victim=Gloria medicine=2")
class Bite(Rolling):
    """Settle the fate of a human who has survived a bite."""

    who: Character = field("The metis who bit.")
    victim: Character = field("The human, who makes the rolls.")
    medicine: Count = field("A helper's Medicine.", default=0)
    equipped: bool = field("Whether the helper has medical equipment.", default=True)

    def decide(self, ruling: Ruling) -> None:
        who, victim = self.who, self.victim
        self._check()
        ruling.emit(Bitten(who=victim.id, by=who.id))
        fate = self._roll_fate(ruling)
        ruling.emit(FateSealed(who=victim.id, fate=fate))
        if fate == "lycanthrope":
            await_sunset(ruling, victim)
        if fate in ("quiet_death", "violent_death"):
            die(ruling, victim)
        if fate == "violent_death":
            raise_ghost(ruling, victim, who)

    def odds(self, first: Roll, ruling: Ruling) -> Chances:
        assert isinstance(first, Rolled)
        bite = chances_of(first)
        fever = chances_at(changed(first, pool=total(self._hardiness)), FEVER.amount)
        found = {fate: bite[outcome] for outcome, fate in FIRST.items()}
        found |= {fate: bite["failure"] * fever[outcome] for outcome, fate in SECOND.items()}
        return {fate: found[fate] for fate in get_args(Fate)}

    def _check(self) -> None:
        require_waking_werewolf(self.who, BITE)
        if self.who.breed != "metis":
            cause = f"{self.who.name} is not a metis."
            raise BITE.refusal(cause, "Only the bite of a metis carries the curse.")
        if self.victim.kind != "human":
            raise BITE.refusal(f"{self.victim.name} is a werewolf already.", "Name a human.")

    def _roll_fate(self, ruling: Ruling) -> Fate:
        victim, dice = self.victim, self._hardiness
        care = counted(BITE.modifier(-self.medicine * self.equipped, "a helper's Medicine"))
        roll = roll_d10s(
            ruling, "bite", BITE, victim, dice=[*dice, self.adjustment], against=[INFECTION, *care]
        )
        if roll.outcome in FIRST:
            return FIRST[roll.outcome]
        return SECOND[roll_d10s(ruling, "fever", BITE, victim, dice=dice, against=[FEVER]).outcome]

    @property
    def _hardiness(self) -> tuple[Modifier, ...]:
        survival = self.victim.skills.get(Key("survival"), 0)
        return BITE.modifier(self.victim.stamina, "Stamina"), BITE.modifier(survival, "Survival")
