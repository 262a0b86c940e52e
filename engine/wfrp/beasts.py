"""A summoned beast: its coming, its orders and its going."""

import re

from ...events.base import Key
from ...events.wfrp import BeastCame, BeastLeft, BeastWounded, Commanded, Parting
from ...projections.clock import show_time
from ...projections.wfrp import Character
from ...projections.words import spaced
from ..actions import Action, action, field
from ..ruling import Ruling
from ..systems import timer
from .rules import BEAST, KING

JOINTS = ("and", "if")
MOST_JOINTS = 1


@action("wfrp.command", BEAST, example="who=Otto order='Circle the island and land'")
class Command(Action):
    """Give the beast an order."""

    who: Character = field("Its summoner.")
    order: str = field("The order, in words.")
    allow: bool = field("Whether the GM allows an order that is not simple.", default=False)

    def decide(self, ruling: Ruling) -> None:
        beast = _present(self.who)
        joints = sum(word in JOINTS for word in re.findall(r"[^\W_]+", self.order.casefold()))
        intricate = joints > MOST_JOINTS
        if intricate and not self.allow:
            cause = f"The order is not simple: it says “and” or “if” {joints} times."
            raise BEAST.refusal(cause, "Keep to one, or add allow=yes.")
        ruling.emit(Commanded(who=self.who.id, beast=beast, order=self.order, allowed=intricate))


@action("wfrp.wound_beast", BEAST, example="who=Otto defending=yes")
class WoundBeast(Action):
    """Record that the beast is wounded. It flees, unless it was defending its summoner."""

    who: Character = field("Its summoner.")
    defending: bool = field("Whether it was defending them.", default=False)

    def decide(self, ruling: Ruling) -> None:
        beast = _present(self.who)
        ruling.emit(BeastWounded(who=self.who.id, beast=beast, defending=self.defending))
        if not self.defending:
            part_with_beast(ruling, self.who, "fled")


def _the_beast(who: Character) -> str:
    return spaced(f"the {who.beast}")


def _greeting(who: Character) -> str:
    return f"{_the_beast(who)} arrives"


def _farewell(who: Character) -> str:
    comes = who.beast_status == "present" or who.beast_arrives is not None
    return f"{_the_beast(who)} leaves" if comes else f"the call ends before {_the_beast(who)} comes"


@timer(KING, Character, due=lambda who: who.beast_arrives, says=_greeting)
def beast_comes(ruling: Ruling, who: Character) -> None:
    if who.beast and who.beast_until is not None:
        ruling.emit(BeastCame(who=who.id, beast=who.beast, until=who.beast_until))


@timer(BEAST, Character, due=lambda who: who.beast_until, says=_farewell)
def beast_goes(ruling: Ruling, who: Character) -> None:
    part_with_beast(ruling, who, "expired" if who.beast_status == "present" else "too_late")


def part_with_beast(ruling: Ruling, who: Character, parting: Parting) -> None:
    if who.beast:
        ruling.emit(BeastLeft(who=who.id, beast=who.beast, parting=parting))


def _present(who: Character) -> Key:
    if who.beast and who.beast_status == "present":
        return who.beast
    if who.beast_arrives is not None:
        cause = f"{who.name} is still waiting for {_the_beast(who)}."
        raise BEAST.refusal(cause, f"It arrives at {show_time(who.beast_arrives)}.")
    raise BEAST.refusal(f"{who.name} has no beast at hand.", "Call one with wfrp.summon.")
