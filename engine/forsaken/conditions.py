"""Conditions and Tilts. Neither changes a roll: the GM applies them with `modifier`."""

from ...events.base import Key
from ...events.forsaken import ConditionGained, Damage, Resolved, TiltEnded, TiltGained
from ...projections.forsaken import Character
from ...projections.words import listing, matching
from ..actions import Action, action, field
from ..rules import Rule
from ..ruling import Ruling
from .rules import TILT


def give_condition(ruling: Ruling, who: Character, condition: str, rule: Rule) -> None:
    if condition not in who.conditions:
        ruling.emit(ConditionGained(who=who.id, condition=Key(condition), rule=rule.id))


def give_tilt(ruling: Ruling, who: Character, tilt: str, wound: Damage) -> None:
    tilt = matching(tilt, who.tilts) or tilt
    ruling.emit(TiltGained(who=who.id, tilt=tilt, wound=None if wound == "bashing" else wound))


def end_healed_tilts(ruling: Ruling, who: Character) -> None:
    for tilt, hurt in list(who.hurts.items()):
        if not (hurt.aggravated or hurt.lethal):
            ruling.emit(TiltEnded(who=who.id, tilt=tilt, healed=True))


@action("forsaken.resolve", TILT, example="who=Mara condition=lost_tracker")
class Resolve(Action):
    """End a Condition or a Tilt."""

    who: Character = field("Who has it.")
    condition: str = field("The Condition or Tilt.")

    def decide(self, ruling: Ruling) -> None:
        who = self.who
        if condition := matching(self.condition, who.conditions):
            ruling.emit(Resolved(who=who.id, condition=condition))
        elif tilt := matching(self.condition, who.tilts):
            ruling.emit(TiltEnded(who=who.id, tilt=tilt))
        else:
            held = listing([*who.conditions, *who.tilts]) or "none at all"
            cause = f"{who.name} has no Condition or Tilt called {self.condition}."
            raise TILT.refusal(cause, f"{who.name} has {held}.")
