"""Characters: their making, the First Change and the five forms."""

from collections.abc import Mapping
from typing import get_args

from ...events.base import Span, Time
from ...events.forsaken import (
    Arrived,
    Attribute,
    FirstChanged,
    Form,
    Kind,
    Sense,
    SensesReturned,
    Shifted,
    Skill,
)  # fmt: skip
from ...projections.clock import DAY, TURN
from ...projections.forsaken import Character, Dots, PrimalUrge, Size
from ...projections.state import Count
from ..actions import Action, action, field
from ..ruling import Ruling
from ..shaping import Interval
from ..systems import timer
from .chases import chases_of
from .healing import time_healing
from .health import refit
from .rules import FIRST_CHANGE, FORM
from .senses import default_senses
from .traits import URGES, require_werewolf, turns_in_gauru

SENSES_RETURN = FIRST_CHANGE.stand_in(
    "senses_return", Span(3 * DAY), Interval, "How long lost senses take to come back."
)


@action("forsaken.character", example="name=Mara wits=3 stamina=3 skills.survival=2")
class AddCharacter(Action):
    """Bring a character into the story, with her traits as they are in Hishu."""

    name: str = field("What she is called.")
    kind: Kind = field("What she is.", default="werewolf")
    intelligence: Dots = field("Her Intelligence.", default=2)
    wits: Dots = field("Her Wits.", default=2)
    resolve: Dots = field("Her Resolve.", default=2)
    strength: Dots = field("Her Strength.", default=2)
    dexterity: Dots = field("Her Dexterity.", default=2)
    stamina: Dots = field("Her Stamina.", default=2)
    presence: Dots = field("Her Presence.", default=2)
    manipulation: Dots = field("Her Manipulation.", default=2)
    composure: Dots = field("Her Composure.", default=2)
    skills: Mapping[Skill, Dots] | None = field("Her skills. The rest are 0.", default=None)
    size: Size = field("Her Size.", default=5)
    primal_urge: PrimalUrge = field("Her Primal Urge, once she is a werewolf.", default=1)
    essence: Count = field("Her Essence, once she is a werewolf.", default=7)
    willpower: Count | None = field("Her Willpower, if not Resolve + Composure.", default=None)
    lost_senses: tuple[Sense, ...] = field("The senses that she cannot use.", default=())

    def decide(self, ruling: Ruling) -> None:
        if self.essence > (most := URGES[self.primal_urge].most_essence):
            ruling.notice(
                f"Essence stops at {most}, all that Primal Urge {self.primal_urge} holds."
            )
        willpower = self.resolve + self.composure if self.willpower is None else self.willpower
        ruling.emit(
            Arrived(
                **ruling.new(self.name),
                kind=self.kind,
                attributes={name: getattr(self, name) for name in get_args(Attribute)},
                skills=dict(self.skills or {}),
                size=self.size,
                boxes=self.stamina + self.size,
                primal_urge=self.primal_urge,
                essence=min(self.essence, most),
                willpower=willpower,
                lost_senses=self.lost_senses,
            )
        )


@action("forsaken.shift", FORM, example="who=Mara form=urhan")
class Shift(Action):
    """Take another form. Wounds that no longer fit the track are suffered again."""

    who: Character = field("The werewolf.")
    form: Form = field("The form that she takes.")

    def decide(self, ruling: Ruling) -> None:
        require_werewolf(self.who, FORM, "change form")
        shift(ruling, self.who, self.form, former=self.who.form)


def shift(ruling: Ruling, who: Character, form: Form, former: Form) -> None:
    contests = [each for each in chases_of(ruling.state, who) if each.contested]
    ruling.emit(
        Shifted(
            who=who.id,
            form=form,
            former=former,
            senses=default_senses(ruling, form),
            gauru_until=_gauru_until(ruling, who) if form == "gauru" else None,
            chases=tuple(chase.id for chase in contests if chase.hunter == who.id),
        )
    )
    refit(ruling, who)


def _gauru_until(ruling: Ruling, who: Character) -> Time:
    return who.gauru_until or ruling.clock.after(turns_in_gauru(who) * TURN)


@action("forsaken.first_change", FIRST_CHANGE, example="who=Eli")
class FirstChange(Action):
    """Make a character a werewolf. Her wounds start to regenerate at once."""

    who: Character = field("Who changes.")

    def decide(self, ruling: Ruling) -> None:
        who = self.who
        if who.is_werewolf:
            cause = f"{who.name} is a werewolf already."
            raise FIRST_CHANGE.refusal(cause, "To change form, use forsaken.shift.")
        due = ruling.clock.after(ruling.setting(SENSES_RETURN)) if who.lost_senses else None
        ruling.emit(FirstChanged(who=who.id, senses_due=due))
        time_healing(ruling, who, restart=who.healing)


@timer(FIRST_CHANGE, Character, due=lambda who: who.senses_due, says="regains lost senses")
def senses_return(ruling: Ruling, who: Character) -> None:
    ruling.emit(SensesReturned(who=who.id, senses=tuple(who.lost_senses)))
