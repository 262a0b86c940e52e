"""Essence and Willpower."""

from ...events.forsaken import Regained, Resource, Spent
from ...projections.forsaken import Character
from ...projections.state import Count
from ..actions import Action, action, field
from ..rules import Rule
from ..ruling import Ruling
from .rules import URGE
from .traits import most, require_werewolf, titled


def spend(ruling: Ruling, who: Character, resource: Resource, rule: Rule, amount: int = 1) -> None:
    left = getattr(who, resource) - amount
    if left < 0:
        cause = f"{who.name} has no {titled(resource)} to spend."
        raise rule.refusal(cause, "Do without, or first give some back with forsaken.regain.")
    ruling.emit(Spent(who=who.id, resource=resource, amount=amount, left=left, rule=rule.id))


@action("forsaken.regain", URGE, example="who=Mara essence=3 willpower=1")
class Regain(Action):
    """Give back Essence or Willpower, up to the most that the character can hold."""

    who: Character = field("The character.")
    essence: Count = field("Points of Essence, for a werewolf.", default=0)
    willpower: Count = field("Points of Willpower.", default=0)

    def decide(self, ruling: Ruling) -> None:
        if self.essence:
            require_werewolf(self.who, URGE, "draw in Essence")
            self._regain(ruling, "essence", self.essence)
        if self.willpower:
            self._regain(ruling, "willpower", self.willpower)

    def _regain(self, ruling: Ruling, resource: Resource, offered: int) -> None:
        had = getattr(self.who, resource)
        amount = min(offered, most(self.who, resource) - had)
        ruling.emit(Regained(who=self.who.id, resource=resource, amount=amount, left=had + amount))
