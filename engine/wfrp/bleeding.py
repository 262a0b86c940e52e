"""Bleeding, round by round, and what a character's going leaves behind."""

from typing import get_args

from ...events.wfrp import Bled, Died, FacedDeath, Fate
from ...projections.wfrp import Character
from ...projections.words import counting
from ..chances import Chances, by_face, chances
from ..ruling import Ruling
from ..systems import timer
from .beasts import part_with_beast
from .channelling import end_channelling
from .d100 import is_double
from .rules import BLEEDING
from .wounds import change_bleeding

PERIL = 10
"""The chance in a hundred that each level kills."""


def _outlook(who: Character) -> str:
    if who.wounds:
        return f"bleeds for {counting(min(who.bleeding, who.wounds), 'Wound')}"
    return f"bleeds to death on a d100 of {PERIL * who.bleeding} or less"


@timer(BLEEDING, Character, due=lambda who: who.bleeds_at if who.bleeding else None, says=_outlook)
def bleeds(ruling: Ruling, who: Character) -> None:
    if not who.wounds:
        _face_death(ruling, who)
        return
    lost = min(who.bleeding, who.wounds)
    ruling.emit(Bled(who=who.id, lost=lost, wounds=who.wounds - lost, again=ruling.clock.next_turn))
    if not who.wounds:
        ruling.offer(f"{who.name} may bleed to death next round, unless wfrp.treat comes first.")


def _face_death(ruling: Ruling, who: Character) -> None:
    throw, target = ruling.throw(BLEEDING, who, 100), PERIL * who.bleeding
    outcome = fate(throw.roll()[0], target)
    levels = BLEEDING.modifier(target, f"{counting(who.bleeding, 'level')} of Bleeding")
    ruling.emit(FacedDeath(**throw.fall(), modifiers=(levels,), target=target, outcome=outcome))
    if outcome == "dies":
        ruling.emit(Died(who=who.id))
        take_leave(ruling, who)
    else:
        change_bleeding(ruling, who, -1 if outcome == "clots" else 0)


def fate(face: int, target: int) -> Fate:
    return "dies" if face <= target else "clots" if is_double(face) else "lingers"


@chances
def fate_chances(roll: FacedDeath) -> Chances:
    return by_face(100, lambda face: fate(face, roll.target), get_args(Fate))


def take_leave(ruling: Ruling, who: Character) -> None:
    """A character is dead or retiring: the spell is lost, and the beast goes free."""
    if who.channel == "gathering":
        end_channelling(ruling, who, "lost", leaving=True)
    part_with_beast(ruling, who, "dismissed")
