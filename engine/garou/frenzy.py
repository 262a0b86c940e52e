"""Frenzy."""

from ...events.garou import FrenzyChanged
from ...projections.garou import Character
from ..actions import Action, action, field
from ..ruling import Ruling
from .d10 import rating, roll_d10s
from .rules import FRENZY

BY_THE_MOON = {"new": 8, "crescent": 7, "half": 6, "gibbous": 5, "full": 4}
IN_CRINOS = FRENZY.modifier(-1, "in crinos")
NEEDED = 4


@action("garou.calm", FRENZY, example="who=Jason")
class Calm(Action):
    """End a frenzy."""

    who: Character = field("Whose.")

    def decide(self, ruling: Ruling) -> None:
        if not self.who.frenzy:
            raise FRENZY.refusal(f"{self.who.name} is not in a frenzy.", "Name one who is.")
        ruling.emit(FrenzyChanged(who=self.who.id, frenzy=False))


def roll_for_frenzy(ruling: Ruling, who: Character) -> None:
    phase = ruling.clock.phase
    moon = FRENZY.modifier(BY_THE_MOON[phase], f"the {phase} moon")
    roll = roll_d10s(
        ruling,
        "frenzy",
        FRENZY,
        who,
        dice=[rating(FRENZY, who, "rage")],
        against=[moon, IN_CRINOS if who.form == "crinos" else None],
        needed=NEEDED,
    )
    if roll.outcome == "success":
        fall_into_frenzy(ruling, who)


def fall_into_frenzy(ruling: Ruling, who: Character) -> None:
    if not who.frenzy:
        ruling.emit(FrenzyChanged(who=who.id, frenzy=True))
