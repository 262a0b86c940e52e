"""The health track: damage, roll-over and death."""

from ...events import forsaken as events
from ...events.forsaken import Died, Refitted, Source, Wounded, Wounds
from ...projections.forsaken import Character
from ...projections.state import Positive
from ..actions import Action, action, field
from ..rules import Rule
from ..ruling import Ruling
from .blood import end_blood_trails
from .chases import chases_of, end_chase
from .conditions import give_tilt
from .healing import time_healing
from .rules import HEALTH, SILVER, TRAIL
from .traits import rating


@action("forsaken.damage", HEALTH, example="who=Mara amount=2 kind=lethal source=silver")
class Damage(Action):
    """Mark damage on a health track."""

    who: Character = field("Who is hurt.")
    amount: Positive = field("How many points.")
    kind: events.Damage = field("Its kind, before silver or a werewolf's nature changes it.")
    source: Source = field("What deals it.", default="mundane")
    tilt: str | None = field("A Tilt that comes with the wound.", default=None)

    def decide(self, ruling: Ruling) -> None:
        taken = wound(ruling, self.who, self.amount, self.kind, self.source)
        if self.tilt and self.who.alive:
            give_tilt(ruling, self.who, self.tilt, taken)


def wound(
    ruling: Ruling, who: Character, amount: int, dealt: events.Damage, source: Source = "mundane"
) -> events.Damage:
    """Deal damage, and give the kind that it was taken as."""
    taken, rule = _as_taken(who, dealt, source)
    fitting = min(amount, who.boxes - sum(who.wounds))
    marked = who.wounds._replace(**{taken: getattr(who, taken) + fitting})
    overflow = _aggravate if taken == "aggravated" else _roll_over
    ruling.emit(
        Wounded(
            who=who.id,
            amount=amount,
            dealt=dealt,
            taken=taken,
            source=source,
            rolled_over=amount - fitting,
            wounds=overflow(marked, amount - fitting),
            rule=rule.id,
        )
    )
    take_stock(ruling, who)
    return taken


def refit(ruling: Ruling, who: Character, boxes: int | None = None) -> None:
    """Fit the track to her Stamina and Size, or to so many boxes."""
    length = boxes or rating(who, "stamina") + rating(who, "size")
    spilled = max(0, sum(who.wounds) - length)
    if spilled or length != who.boxes:
        wounds = _roll_over(_without_mildest(who.wounds, spilled), spilled)
        ruling.emit(Refitted(who=who.id, boxes=length, retaken=spilled, wounds=wounds))
    take_stock(ruling, who)


def take_stock(ruling: Ruling, who: Character) -> None:
    """The track has changed: she may be dead, and her wounds may need other clocks."""
    if who.alive and who.aggravated == who.boxes:
        ruling.emit(Died(who=who.id))
        take_leave(ruling, who)
    time_healing(ruling, who)


def take_leave(ruling: Ruling, who: Character) -> None:
    """She is dead or retired, which ends every hunt that she had a part in."""
    for chase in chases_of(ruling.state, who):
        end_chase(ruling, chase, "lost", TRAIL)
    end_blood_trails(ruling, who)


def _as_taken(who: Character, dealt: events.Damage, source: Source) -> tuple[events.Damage, Rule]:
    if not who.is_werewolf:
        return dealt, HEALTH
    match dealt, source:
        case "aggravated", "mundane":
            return "lethal", SILVER
        case ("aggravated", _) | ("lethal", "silver"):
            return "aggravated", SILVER
    return dealt, HEALTH


def _roll_over(wounds: Wounds, points: int) -> Wounds:
    """Bashing or lethal points on a full track. Each makes the mildest wound a step worse."""
    opened = min(points, wounds.bashing)
    lethal = wounds.lethal + opened
    worsened = min(points - opened, lethal)
    return Wounds(wounds.bashing - opened, lethal - worsened, wounds.aggravated + worsened)


def _aggravate(wounds: Wounds, points: int) -> Wounds:
    """Aggravated points on a full track. Each replaces the mildest wound."""
    bashing, lethal, _ = _without_mildest(wounds, points)
    return Wounds(bashing, lethal, sum(wounds) - bashing - lethal)


def _without_mildest(wounds: Wounds, points: int) -> Wounds:
    left = []
    for marked in wounds:
        left.append(max(0, marked - points))
        points = max(0, points - marked)
    return Wounds(*left)
