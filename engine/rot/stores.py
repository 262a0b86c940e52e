"""Willpower and Pathos, and being awake to use them."""

from ...events.rot import Regained, Spent, Store
from ...projections.clock import show_time
from ...projections.rot import MOST_PATHOS, Rot
from ...projections.state import Count
from ..actions import Action, action, field, fields
from ..ratings import label
from ..rules import Rule
from ..ruling import Ruling
from .fates import depart
from .rules import KNOCKOUT, POINTS, SLUMBER


def require_awake(rot: Rot) -> None:
    if rot.slumber_until is not None:
        remedy = f"Advance to {show_time(rot.slumber_until)}, or end it with rot.wake."
        raise SLUMBER.refusal(f"{rot.name} is in Slumber.", remedy)
    if rot.knocked_out_until is not None:
        remedy = f"Advance to {show_time(rot.knocked_out_until)}."
        raise KNOCKOUT.refusal(f"{rot.name} is knocked out.", remedy)


def will_of(rot: Rot) -> Store:
    return "being" if rot.spectre else "willpower"


def held(rot: Rot, store: Store) -> int:
    return rot.pathos if store == "pathos" else rot.willpower


def afford(rot: Rot, rule: Rule, store: Store, points: int) -> int:
    """What would be left after paying."""
    if (has := held(rot, store)) < points:
        cause = f"That takes {points} {label(store)}, and {rot.name} has {has}."
        raise rule.refusal(cause, "Record any that comes back with rot.regain.")
    return has - points


def spend(ruling: Ruling, rot: Rot, rule: Rule, store: Store, points: int) -> None:
    if points:
        left = afford(rot, rule, store, points)
        ruling.emit(Spent(who=rot.id, rule=rule.id, store=store, points=points, left=left))


def regain(ruling: Ruling, rot: Rot, store: Store, points: int, most: int) -> None:
    if points:
        has = held(rot, store)
        gain = max(0, min(points, most - has))
        ruling.emit(Regained(who=rot.id, store=store, points=gain, left=has + gain))


def depart_if_drained(ruling: Ruling, rot: Rot, *, frivolous: bool = False) -> None:
    """She has spent Willpower, and what it bought is done."""
    if not rot.willpower:
        depart(ruling, rot, "willpower", destruction=frivolous)


@fields
class OfPoints(Action):
    who: Rot = field("The Rot.")
    willpower: Count = field("Points of Willpower, or of a Spectre's Being.", default=0)
    pathos: Count = field("Points of Pathos.", default=0)

    def mention_if_empty(self, ruling: Ruling) -> None:
        if not self.willpower and not self.pathos:
            ruling.notice("No points were named, so none changed. For example: pathos=1")


@action("rot.spend", POINTS, example="who=Bob pathos=2 reason=Outrage")
class Spend(OfPoints):
    """Spend Willpower or Pathos on something that the GM rules, such as an Arcanos."""

    frivolous: bool = field("Whether the Willpower is squandered.", default=False)

    def decide(self, ruling: Ruling) -> None:
        self.mention_if_empty(ruling)
        rot = self.who
        require_awake(rot)
        spend(ruling, rot, POINTS, "pathos", self.pathos)
        if self.willpower:
            spend(ruling, rot, POINTS, will_of(rot), self.willpower)
            depart_if_drained(ruling, rot, frivolous=self.frivolous)


@action("rot.regain", POINTS, example="who=Bob pathos=3 reason='He saw his daughter'")
class Regain(OfPoints):
    """Regain Willpower, up to the permanent rating, or Pathos, up to 10."""

    def decide(self, ruling: Ruling) -> None:
        self.mention_if_empty(ruling)
        rot = self.who
        regain(ruling, rot, will_of(rot), self.willpower, rot.permanent_willpower)
        regain(ruling, rot, "pathos", self.pathos, MOST_PATHOS)
