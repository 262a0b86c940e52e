"""Changing at will, the strain of it, and the way back to homid."""

from typing import get_args

from ...events.garou import ChangeBegan, Fed, Form, Shifted, Slipped, StrainChanged
from ...projections.clock import DAY, TURN, show_time
from ...projections.garou import Character
from ...projections.state import Count
from ..actions import Action, Rolling, action, field
from ..rules import Rule, counted
from ..ruling import Ruling
from ..systems import timer
from .characters import spend
from .d10 import rating, require_waking_werewolf, roll_d10s
from .frenzy import fall_into_frenzy, roll_for_frenzy
from .rules import CHANGE, FLESH, STRAIN

FORMS: tuple[Form, ...] = get_args(Form)
PAIN = CHANGE.modifier(6, "the pain of the change")

CHANGE_BOTCH = CHANGE.choice(
    "garou.change_botch",
    "roll",
    "frenzy",
    why="The source's chart and prose disagree on whether a botch rolls for frenzy or is one.",
)
FLESH_NEEDED = FLESH.choice(
    "garou.flesh_needed",
    "always",
    "when_forced",
    why="The source's chart and prose disagree on whether a willing change must be fed.",
)


@action("garou.change", CHANGE, example="who=Jason form=crinos")
class Change(Rolling):
    """Change form at will. `last.turns` is how long it takes."""

    who: Character = field("Who changes.")
    form: Form = field("The form to take: any but homid.")
    difficulty: Count | None = field("The GM's own difficulty, in place of the 6.", default=None)

    def decide(self, ruling: Ruling) -> None:
        who = self.who
        self._check()
        spend(ruling, who, "rage", CHANGE)
        own = self.difficulty
        pain = PAIN if own is None else CHANGE.modifier(own, "the GM's difficulty")
        roll = roll_d10s(
            ruling,
            "change",
            CHANGE,
            who,
            dice=[rating(CHANGE, who, "courage"), self.adjustment],
            against=[pain, *counted(STRAIN.modifier(who.strain, "strain"))],
            about=self.form,
        )
        add_strain(ruling, who, 1)
        if roll.outcome == "success":
            steps = abs(FORMS.index(self.form) - FORMS.index(who.form))
            self._begin(ruling, max(0, steps - (roll.successes - roll.needed)))
        elif roll.outcome == "botch":
            self._begin(ruling, 0)
            if ruling.setting(CHANGE_BOTCH) == "roll":
                roll_for_frenzy(ruling, who)
            else:
                fall_into_frenzy(ruling, who)

    def _check(self) -> None:
        who = self.who
        require_waking_werewolf(who, CHANGE)
        if self.form == "homid":
            raise CHANGE.refusal("No roll leads back to homid.", "Use garou.revert.")
        if who.changing:
            remedy = f"Wait until {show_time(who.changing.until)}."
            raise CHANGE.refusal(f"{who.name} is still changing to {who.changing.form}.", remedy)
        if self.form == who.form:
            raise CHANGE.refusal(f"{who.name} is already in {who.form}.", "Name another form.")

    def _begin(self, ruling: Ruling, turns: int) -> None:
        until = ruling.clock.after(turns * TURN)
        ruling.emit(ChangeBegan(who=self.who.id, form=self.form, turns=turns, until=until))
        if not turns:
            shift(ruling, self.who, self.form, CHANGE)


@action("garou.feed", FLESH, example="who=Jason")
class Feed(Action):
    """Eat warm, living flesh."""

    who: Character = field("Who feeds.")

    def decide(self, ruling: Ruling) -> None:
        require_waking_werewolf(self.who, FLESH)
        if self.who.form == "homid":
            raise FLESH.refusal(f"{self.who.name} is in homid.", "Feed in any other form.")
        ruling.emit(Fed(who=self.who.id))


@action("garou.revert", FLESH, example="who=Jason")
class Revert(Action):
    """Return to homid."""

    who: Character = field("Who returns.")

    def decide(self, ruling: Ruling) -> None:
        who = self.who
        require_waking_werewolf(who, FLESH)
        if who.form == "homid":
            raise FLESH.refusal(f"{who.name} is already in homid.", "Name one in another form.")
        if not who.fed and (who.forced or ruling.setting(FLESH_NEEDED) == "always"):
            remedy = "Use garou.feed first, or garou.sleep with induced=yes."
            raise FLESH.refusal(f"{who.name} has not fed since leaving homid.", remedy)
        shift(ruling, who, "homid", FLESH)


@timer(
    CHANGE,
    Character,
    due=lambda who: who.changing.until if who.changing else None,
    says=lambda who: f"completes the change to {who.changing and who.changing.form}",
)
def change_ends(ruling: Ruling, who: Character) -> None:
    assert who.changing
    shift(ruling, who, who.changing.form, CHANGE)


@timer(
    STRAIN,
    Character,
    due=lambda who: who.strain_eases if who.strain else None,
    says=lambda who: f"strain eases to {who.strain - 1}",
)
def strain_eases(ruling: Ruling, who: Character) -> None:
    add_strain(ruling, who, -1)


def add_strain(ruling: Ruling, who: Character, by: int) -> None:
    ruling.emit(StrainChanged(who=who.id, by=by, to=who.strain + by, eases=ruling.clock.after(DAY)))


def shift(ruling: Ruling, who: Character, form: Form, rule: Rule) -> None:
    ruling.emit(Shifted(who=who.id, form=form, rule=rule.id))
    mark_if_slipping(ruling, who)


def mark_if_slipping(ruling: Ruling, who: Character) -> None:
    if who.form == "lupus" and not who.conscience and not who.slipping:
        ruling.emit(Slipped(who=who.id))
