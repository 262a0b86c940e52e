"""Healing while awake: for Pathos, by itself, or with another Rot's Corpus."""

from typing import Literal

from ...events.base import Time
from ...events.rot import CorpusMoved, Healed, Wound
from ...projections.clock import show_time
from ...projections.rot import Rot
from ...projections.state import Positive
from ...projections.words import listing
from ..actions import Action, action, field
from ..rules import Rule
from ..ruling import Ruling
from ..systems import timer
from .condition import MENDS_UNBIDDEN, rouse, settle
from .fates import depart_if_ruined
from .limbs import require_healable
from .rules import HEAL_BASHING, HEAL_CORPUS, HEAL_LETHAL, PARTS, USURY
from .stores import require_awake, spend

Hurt = Literal[Wound, "corpus"]

LETHAL_PATHOS = {"fresh": 2, "rotting": 1, "rotten": 0}


def missing(rot: Rot, kind: Hurt) -> int:
    if kind == "corpus":
        return max(0, rot.permanent_corpus - rot.corpus)
    return int(getattr(rot, kind))


def heal(
    ruling: Ruling, rot: Rot, rule: Rule, kind: Hurt, levels: int, again_at: Time | None = None
) -> None:
    left = levels + (rot.corpus if kind == "corpus" else rot.health)
    ruling.emit(
        Healed(who=rot.id, rule=rule.id, kind=kind, levels=levels, left=left, again_at=again_at)
    )


def _require_missing(rot: Rot, rule: Rule, kind: Hurt, levels: int) -> None:
    if levels > (most := missing(rot, kind)):
        what = "Corpus" if kind == "corpus" else f"{kind} damage"
        cause = f"{rot.name} has {f'only {most}' if most else 'no'} {what} to heal."
        raise rule.refusal(cause, f"Ask for {most} at most." if most else "")


@timer(HEAL_BASHING, Rot, due=lambda rot: rot.mends_at, says="mends a bashing level")
def mends(ruling: Ruling, rot: Rot) -> None:
    again_at = ruling.clock.next_turn if rot.bashing > 1 else None
    heal(ruling, rot, HEAL_BASHING, "bashing", 1, again_at)
    settle(ruling, rot)


@action("rot.heal", HEAL_CORPUS, example="who=Bob kind=lethal levels=2")
class Heal(Action):
    """Heal wounds or Corpus with Pathos. Aggravated wounds take a Slumber."""

    who: Rot = field("The Rot.")
    kind: Literal["bashing", "lethal", "corpus"] = field("What heals.")
    levels: Positive = field("How much.", default=1)

    def decide(self, ruling: Ruling) -> None:
        require_awake(self.who)
        if self.kind == "corpus":
            self._buy(ruling, HEAL_CORPUS, 1)
        elif self.kind == "bashing":
            self._bashing(ruling)
        else:
            self._lethal(ruling)
        settle(ruling, self.who)

    def _bashing(self, ruling: Ruling) -> None:
        rot = self.who
        require_healable(rot)
        if rot.decay in MENDS_UNBIDDEN:
            cause = f"{rot.name}'s {rot.decay} body heals bashing by itself, not for Pathos."
            raise HEAL_BASHING.refusal(cause, "Advance a turn for each level.")
        self._buy(ruling, HEAL_BASHING, 1)

    def _lethal(self, ruling: Ruling) -> None:
        rot, clock = self.who, ruling.clock
        require_healable(rot)
        if rot.lost_limbs:
            remedy = f"First use rot.attach for {listing(rot.lost_limbs)}."
            cause = f"{rot.name} cannot heal lethal wounds while a limb is missing."
            raise PARTS.refusal(cause, remedy)
        slow = rot.decay == "rotten"
        waiting = rot.lethal_heals_from is not None and clock.now < rot.lethal_heals_from
        if slow and (waiting or self.levels > 1):
            remedy = f"The next turn begins at {show_time(clock.next_turn)}."
            raise HEAL_LETHAL.refusal("A rotten body heals only one lethal level a turn.", remedy)
        self._buy(ruling, HEAL_LETHAL, LETHAL_PATHOS[rot.decay], clock.next_turn if slow else None)

    def _buy(self, ruling: Ruling, rule: Rule, price: int, again_at: Time | None = None) -> None:
        _require_missing(self.who, rule, self.kind, self.levels)
        spend(ruling, self.who, rule, "pathos", price * self.levels)
        heal(ruling, self.who, rule, self.kind, self.levels, again_at)


@action("rot.usury", USURY, example="giver=Ida receiver=Bob amount=2")
class Usury(Action):
    """Move Corpus from one Rot to another. Either may be the one who works the Arcanos."""

    giver: Rot = field("Who loses Corpus.")
    receiver: Rot = field("Who gains it.")
    amount: Positive = field("How much.")

    def decide(self, ruling: Ruling) -> None:
        giver, receiver = self.giver, self.receiver
        if giver is receiver:
            raise USURY.refusal("Usury takes two Rots.", "Name another giver or receiver.")
        if not receiver.awake:
            require_awake(giver)
        if self.amount > giver.corpus:
            remedy = f"Ask for {giver.corpus} at most."
            raise USURY.refusal(f"{giver.name} has only {giver.corpus} Corpus.", remedy)
        _require_missing(receiver, USURY, "corpus", self.amount)
        ruling.emit(CorpusMoved(giver=giver.id, receiver=receiver.id, amount=self.amount))
        rouse(ruling, giver)
        depart_if_ruined(ruling, giver)
        settle(ruling, giver)
