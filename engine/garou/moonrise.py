"""The change that comes unbidden: at sunset, under provocation, and when it is held back."""

from typing import Literal

from ...events.base import Modifier, Time
from ...events.garou import (
    ControlGained,
    Form,
    HeldBack,
    Lapsed,
    MoonriseSet,
    Overcome,
    Spared,
    Trial,
)
from ...projections.clock import DAY, HOUR, Clock
from ...projections.garou import Character
from ...projections.state import Count
from ..actions import Action, Rolling, action, field
from ..rules import Rule, Setting
from ..ruling import Ruling
from ..systems import timer
from .change import mark_if_slipping
from .characters import spend
from .d10 import rating, require_waking_werewolf, roll_d10s
from .frenzy import fall_into_frenzy
from .rules import HOLD, MOONRISE, PROVOKED

PULL = {"new": 4, "crescent": 5, "half": 6, "gibbous": 7, "full": 8}

FORCED_FORM: Setting[Form] = MOONRISE.stand_in(
    "form",
    "crinos",
    Literal["glabro", "crinos", "hispo", "lupus"],
    "The source does not say which form a forced change takes.",
)


@timer(
    MOONRISE,
    Character,
    due=lambda who: who.moonrise if who.faces_the_moon else None,
    says="faces the moon at sunset",
)
def sun_sets(ruling: Ruling, who: Character) -> None:
    face_the_moon(ruling, who)


@timer(
    MOONRISE,
    Character,
    due=lambda who: who.control_until if who.control else None,
    says="control ends with the night",
)
def sun_rises(ruling: Ruling, who: Character) -> None:
    ruling.emit(Lapsed(who=who.id, what="control", rule=MOONRISE.id))


@timer(HOLD, Character, due=lambda who: who.held_until, says="the held-back change comes")
def hour_ends(ruling: Ruling, who: Character) -> None:
    overcome(ruling, who, HOLD)


@action("garou.provoke", PROVOKED, example="who=Jason difficulty=5")
class Provoke(Rolling):
    """Put a werewolf in the grip of strong emotion."""

    who: Character = field("Who is provoked.")
    difficulty: Count = field("How strong the emotion is. Rage is added to it.")

    def decide(self, ruling: Ruling) -> None:
        who = self.who
        require_waking_werewolf(who, PROVOKED)
        if who.control:
            ruling.emit(Spared(who=who.id, by="control", rule=MOONRISE.id))
        elif who.held_until is None:
            emotion = PROVOKED.modifier(self.difficulty, "the GM's difficulty")
            resist(ruling, who, "provocation", PROVOKED, emotion, self.adjustment)
        elif who.willpower:
            hold(ruling, who, provoked=True)
        else:
            overcome(ruling, who, HOLD)


@action("garou.hold_back", HOLD, example="who=Jason")
class HoldBack(Action):
    """Spend a Willpower to put off, for an hour, the change that has just been forced."""

    who: Character = field("Who holds it back.")

    def decide(self, ruling: Ruling) -> None:
        require_waking_werewolf(self.who, HOLD)
        if self.who.may_hold_at != ruling.clock.now:
            raise HOLD.refusal(
                f"{self.who.name} has no change that can be held back.",
                "It takes a failure in homid, not a botch, and the clock must not have moved.",
            )
        hold(ruling, self.who)


def face_the_moon(ruling: Ruling, who: Character, adjustment: Modifier | None = None) -> None:
    clock = ruling.clock
    ruling.emit(MoonriseSet(who=who.id, at=_tomorrows_sunset(clock)))
    if who.control:
        ruling.emit(Spared(who=who.id, by="control", rule=MOONRISE.id))
    elif who.held_until is not None:
        ruling.emit(Spared(who=who.id, by="hold", rule=HOLD.id))
    elif resist(ruling, who, "moonrise", MOONRISE, pull_of_the_moon(clock), adjustment):
        ruling.emit(ControlGained(who=who.id, until=clock.next_sunrise))


def pull_of_the_moon(clock: Clock) -> Modifier:
    return MOONRISE.modifier(PULL[clock.phase], f"the {clock.phase} moon")


def resist(
    ruling: Ruling,
    who: Character,
    trial: Trial,
    rule: Rule,
    pull: Modifier,
    adjustment: Modifier | None = None,
) -> bool:
    """Roll against a forced change, and suffer it unless the roll succeeds."""
    roll = roll_d10s(
        ruling,
        trial,
        rule,
        who,
        dice=[rating(rule, who, "gnosis"), adjustment],
        against=[pull, rating(rule, who, "rage")],
        about=ruling.clock.phase if trial == "moonrise" else "",
    )
    if roll.outcome != "success":
        overcome(ruling, who, MOONRISE, botched=roll.outcome == "botch")
    return roll.outcome == "success"


def overcome(ruling: Ruling, who: Character, rule: Rule, *, botched: bool = False) -> None:
    changed = who.form == "homid"
    form = ruling.setting(FORCED_FORM) if changed else who.form
    ruling.emit(Overcome(who=who.id, form=form, changed=changed, botched=botched, rule=rule.id))
    if changed:
        mark_if_slipping(ruling, who)
    if botched:
        fall_into_frenzy(ruling, who)
    if may_hold_back(who, ruling.clock):
        ruling.offer(f"{who.name} may spend a Willpower on garou.hold_back.")


def may_hold_back(who: Character, clock: Clock) -> bool:
    return who.may_hold_at == clock.now and who.willpower > 0 and not (who.asleep or who.trance)


def hold(ruling: Ruling, who: Character, *, provoked: bool = False) -> None:
    spend(ruling, who, "willpower", HOLD)
    ruling.emit(HeldBack(who=who.id, until=ruling.clock.after(HOUR), provoked=provoked))


def _tomorrows_sunset(clock: Clock) -> Time:
    # Counted from sunrise, so that moving the hour of sunset never makes one night roll twice.
    return Time(clock.next_sunrise + (clock.sunset - clock.sunrise) % DAY)
