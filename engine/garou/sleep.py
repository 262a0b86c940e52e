"""Sheltering from the moon, and what is owed when the shelter ends."""

from ...events.base import Modifier
from ...events.garou import Lapsed, MoonriseSet, Slept, Warded, Woke
from ...projections.garou import Character
from ..actions import Action, Rolling, action, field
from ..ruling import Ruling
from ..shaping import Interval
from ..systems import timer
from .change import shift
from .d10 import require_awake
from .moonrise import face_the_moon
from .rules import SLEEP


@action("garou.sleep", SLEEP, example="who=Jason induced=yes")
class Sleep(Action):
    """Fall asleep."""

    who: Character = field("Who sleeps.")
    induced: bool = field("Whether drugs or magic bring it on.", default=False)

    def decide(self, ruling: Ruling) -> None:
        who = self.who
        if not (who.asleep and self.induced):  # One who is asleep can still be drugged.
            require_awake(who)
        ruling.emit(Slept(who=who.id, induced=self.induced))
        if self.induced and who.form != "homid":
            shift(ruling, who, "homid", SLEEP)


@action("garou.wake", SLEEP, example="who=Jason")
class Wake(Rolling):
    """Wake up. One who slept through tonight's sunset rolls against the moon."""

    who: Character = field("Who wakes.")

    def decide(self, ruling: Ruling) -> None:
        if not self.who.asleep:
            remedy = "A trance ends with garou.emerge." if self.who.trance else "Name a sleeper."
            raise SLEEP.refusal(f"{self.who.name} is not asleep.", remedy)
        ruling.emit(Woke(who=self.who.id))
        leave_shelter(ruling, self.who, self.adjustment)


@action("garou.ward", SLEEP, example="who=Jason span='1 week'")
class Ward(Action):
    """Ward a werewolf against the moon. It replaces any earlier ward."""

    who: Character = field("Who is warded.")
    span: Interval = field("For how long.")

    def decide(self, ruling: Ruling) -> None:
        ruling.emit(Warded(who=self.who.id, until=ruling.clock.after(self.span)))


@timer(SLEEP, Character, due=lambda who: who.warded_until, says="the ward ends")
def ward_ends(ruling: Ruling, who: Character) -> None:
    ruling.emit(Lapsed(who=who.id, what="ward", rule=SLEEP.id))
    leave_shelter(ruling, who)


def leave_shelter(ruling: Ruling, who: Character, adjustment: Modifier | None = None) -> None:
    """Settle the sunsets that went by. Only tonight's is still owed."""
    if who.faces_the_moon and who.moonrise <= ruling.clock.now:
        if ruling.clock.night:
            face_the_moon(ruling, who, adjustment)
        else:
            await_sunset(ruling, who)


def await_sunset(ruling: Ruling, who: Character) -> None:
    ruling.emit(MoonriseSet(who=who.id, at=ruling.clock.next_sunset))
