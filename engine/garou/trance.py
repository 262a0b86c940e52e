"""The trance at a caern."""

from ...events.base import Key
from ...events.garou import Ending, Lapsed, Purpose, TraitLearned, TranceBegan, TranceEnded
from ...projections.clock import show_time
from ...projections.garou import Character, Trance
from ...projections.state import Positive
from ..actions import Action, Rolling, action, field
from ..ratings import label
from ..ruling import Ruling
from ..shaping import Interval
from ..systems import timer
from .characters import adjust, check_gnosis
from .d10 import require_waking_werewolf
from .ghosts import die, free_ghosts
from .rules import TRANCE
from .sleep import leave_shelter


@action("garou.trance", TRANCE, example="who=Jason caern=Greywater purpose=absolve span='3 days'")
class EnterTrance(Action):
    """Sink into a trance at a caern."""

    who: Character = field("The werewolf.")
    caern: str = field("The name of the place.")
    purpose: Purpose = field("What the trance is for.")
    span: Interval = field("How long it must last.")
    trait: Key | None = field("The Fetch Trait to learn.", default=None)
    level: Positive | None = field("That trait's level.", default=None)

    def decide(self, ruling: Ruling) -> None:
        who = self.who
        require_waking_werewolf(who, TRANCE)
        if self.purpose == "trait":
            self._check_lesson()
        elif self.trait or self.level:
            remedy = "Leave them out, or make the purpose trait."
            raise TRANCE.refusal("A trait and a level are only for learning a trait.", remedy)
        if self.purpose == "gnosis":
            check_gnosis(who.gnosis + 1, who.conscience + who.instincts)
        ruling.emit(
            TranceBegan(
                who=who.id,
                caern=self.caern,
                purpose=self.purpose,
                trait=self.trait,
                level=self.level,
                until=ruling.clock.after(self.span),
            )
        )

    def _check_lesson(self) -> None:
        if not (self.trait and self.level):
            remedy = "For example: trait=claws level=2"
            raise TRANCE.refusal("Learning a trait takes its name and its level.", remedy)
        if (known := self.who.traits.get(self.trait, 0)) >= self.level:
            cause = f"{self.who.name} already has {label(self.trait)} at level {known}."
            raise TRANCE.refusal(cause, "Seek a higher level, or another trait.")


@action("garou.emerge", TRANCE, example="who=Jason ending=triumph")
class Emerge(Rolling):
    """End a trance whose span has passed. By night, the sunset roll follows."""

    who: Character = field("The werewolf.")
    ending: Ending = field("How the GM rules that it went.")

    def decide(self, ruling: Ruling) -> None:
        who, trance = self.who, self.who.trance
        if not trance:
            raise TRANCE.refusal(f"{who.name} is not in a trance.", "garou.trance begins one.")
        if trance.until is not None:
            remedy = f"Advance to {show_time(trance.until)} first."
            raise TRANCE.refusal(f"{who.name}'s trance has not run its span.", remedy)
        ruling.emit(TranceEnded(who=who.id, ending=self.ending))
        if self.ending == "death":
            die(ruling, who)
            return
        if self.ending == "triumph":
            _reward(ruling, who, trance)
        leave_shelter(ruling, who, self.adjustment)


@timer(
    TRANCE,
    Character,
    due=lambda who: who.trance.until if who.trance else None,
    says="may emerge from the trance",
)
def trance_ripens(ruling: Ruling, who: Character) -> None:
    ruling.emit(Lapsed(who=who.id, what="trance", rule=TRANCE.id))


def _reward(ruling: Ruling, who: Character, trance: Trance) -> None:
    if trance.purpose == "absolve":
        free_ghosts(ruling, who, who.ghosts)
    elif trance.trait and trance.level:
        ruling.emit(TraitLearned(who=who.id, trait=trance.trait, level=trance.level))
    else:
        adjust(ruling, who, "gnosis", int(who.gnosis < who.conscience + who.instincts), TRANCE)
