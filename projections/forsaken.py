"""The state of Werewolf: The Forsaken, and how each fact changes it."""

from math import atan2, degrees
from typing import Annotated

from attrs import Factory, define

from ..events import forsaken as events
from ..events.base import Id, Key, Span, Time
from ..events.forsaken import (
    Damage,
    Form,
    Kind,
    Sense,
    Senses,
    Skill,
    Status,
    Terrain,
    Weather,
    Wounds,
)  # fmt: skip
from .fold import folds
from .state import Between, Count, Internal, Of, State, Thing, reading, thing

CharacterId = Annotated[Id, Of("forsaken.character")]
Dots = Annotated[int, Between(0, 50)]
Size = Annotated[int, Between(1, 100)]
PrimalUrge = Annotated[int, Between(1, 10)]
Strength = Annotated[int, Between(-3, 3)]
Miles = Annotated[float, Between(0)]


@define
class Hurt:
    """What has yet to heal before a Tilt ends."""

    aggravated: int = 0
    """Its own wound's points, and the older ones that heal first."""
    lethal: bool = False


@thing("forsaken.character")
class Character(Thing):
    alive: bool = True
    kind: Kind
    form: Form = "hishu"
    intelligence: Dots
    wits: Dots
    resolve: Dots
    strength: Dots
    dexterity: Dots
    stamina: Dots
    presence: Dots
    manipulation: Dots
    composure: Dots
    skills: dict[Skill, Dots]
    size: Size
    primal_urge: PrimalUrge
    boxes: Annotated[int, Between(1, 200)]
    bashing: Count = 0
    lethal: Count = 0
    aggravated: Count = 0
    essence: Count
    willpower: Count
    tilts: list[str] = Factory(list)
    conditions: list[Key] = Factory(list)
    beats: Count = 0
    senses: Senses = "human"
    across: list[Sense] = Factory(list)
    lost_senses: list[Sense]
    quarry: CharacterId | None = None
    quarry_until: Time | None = None
    east: float = 0.0
    north: float = 0.0

    first_willpower: Internal[int]
    healing: Internal[dict[Damage, Time]] = Factory(dict)
    hurts: Internal[dict[str, Hurt]] = Factory(dict)
    quickened_turn: Internal[Time | None] = None
    gauru_until: Internal[Time | None] = None
    senses_due: Internal[Time | None] = None
    on_both_sides: Internal[bool] = False

    def absence(self) -> str | None:
        return "retired" if self.retired else None if self.alive else "dead"

    @property
    def is_werewolf(self) -> Internal[bool]:
        return self.kind == "werewolf"

    @property
    def wounds(self) -> Internal[Wounds]:
        return Wounds(self.bashing, self.lethal, self.aggravated)

    @reading
    def bearing(self, state: State) -> int | None:
        if self.quarry is None:
            return None
        quarry = state.get(Character, self.quarry)
        east, north = quarry.east - self.east, quarry.north - self.north
        return round(degrees(atan2(east, north))) % 360 if east or north else None


@thing("forsaken.chase")
class Chase(Thing):
    hunter: CharacterId
    prey: CharacterId
    status: Status = "tracking"
    spoor: Count | None = None
    needed: Count | None = None
    terrain: Terrain
    weather: Weather
    fades: Annotated[Span, Between(1, float("inf"))] | None = None
    miles: Miles
    trail: Strength
    age: Count
    bleeding: bool
    modifier: Annotated[int, Between(-50, 50)]

    takes: Internal[Span]
    find_due: Internal[Time | None] = None
    rolls_due: Internal[Time | None] = None
    may_dramatize: Internal[list[Id]] = Factory(list)
    forms: Internal[dict[Form, int]] = Factory(dict)
    """The hunter's seconds in each form since the last rolls, the latest form last."""
    form_since: Internal[Time]
    fade_due: Internal[Time | None] = None
    fade_every: Internal[int] = 0
    fade_since: Internal[Time]
    faded: Internal[list[int]] = Factory(list)

    def absence(self) -> str | None:
        return "retired" if self.retired else None if self.status == "tracking" else "over"

    @property
    def contested(self) -> bool:
        return self.needed is not None

    def forms_until(self, now: Time, form: Form) -> dict[Form, int]:
        """`forms`, with the time since the last shift counted to a form."""
        forms = dict(self.forms)
        if now > self.form_since:
            forms[form] = forms.pop(form, 0) + now - self.form_since
        return forms


@folds
def arrived(state: State, event: events.Arrived) -> None:
    character = Character(
        **event.attributes,  # type: ignore[arg-type]
        kind=event.kind,
        skills=dict(event.skills),
        size=event.size,
        boxes=event.boxes,
        primal_urge=event.primal_urge,
        essence=event.essence,
        willpower=event.willpower,
        first_willpower=event.willpower,
        lost_senses=list(event.lost_senses),
    )
    state.add(event, character)


@folds
def drawn_on(state: State, event: events.Spent | events.Regained) -> None:
    setattr(state.get(Character, event.who), event.resource, event.left)


@folds
def condition_gained(state: State, event: events.ConditionGained) -> None:
    state.get(Character, event.who).conditions.append(event.condition)


@folds
def resolved(state: State, event: events.Resolved) -> None:
    state.get(Character, event.who).conditions.remove(event.condition)


@folds
def shifted(state: State, event: events.Shifted) -> None:
    who, now = state.get(Character, event.who), state.clock.now
    who.form, who.gauru_until = event.form, event.gauru_until
    who.senses, who.across, who.on_both_sides = event.senses, [], False
    for id in event.chases:
        chase = state.get(Chase, id)
        chase.forms, chase.form_since = chase.forms_until(now, event.former), now


@folds
def first_changed(state: State, event: events.FirstChanged) -> None:
    who = state.get(Character, event.who)
    who.kind, who.senses_due = "werewolf", event.senses_due


@folds
def wounded(state: State, event: events.Wounded) -> None:
    who = state.get(Character, event.who)
    who.bashing, who.lethal, who.aggravated = event.wounds


@folds
def refitted(state: State, event: events.Refitted) -> None:
    who = state.get(Character, event.who)
    who.boxes, (who.bashing, who.lethal, who.aggravated) = event.boxes, event.wounds


@folds
def healed(state: State, event: events.Healed) -> None:
    who = state.get(Character, event.who)
    who.bashing, who.lethal, who.aggravated = event.wounds
    for hurt in who.hurts.values():
        hurt.aggravated = max(0, hurt.aggravated - event.mended.aggravated)
        hurt.lethal = hurt.lethal and who.lethal > 0


@folds
def healing_timed(state: State, event: events.HealingTimed) -> None:
    state.get(Character, event.who).healing = dict(event.due)


@folds
def quickened(state: State, event: events.Quickened) -> None:
    state.get(Character, event.who).quickened_turn = event.turn


@folds
def tilt_gained(state: State, event: events.TiltGained) -> None:
    who = state.get(Character, event.who)
    if event.tilt not in who.tilts:
        who.tilts.append(event.tilt)
    if event.wound == "aggravated":
        who.hurts.setdefault(event.tilt, Hurt()).aggravated = who.aggravated
    elif event.wound == "lethal":
        who.hurts.setdefault(event.tilt, Hurt()).lethal = True


@folds
def tilt_ended(state: State, event: events.TiltEnded) -> None:
    who = state.get(Character, event.who)
    who.tilts = [tilt for tilt in who.tilts if tilt != event.tilt]
    who.hurts.pop(event.tilt, None)


@folds
def died(state: State, event: events.Died) -> None:
    state.get(Character, event.who).alive = False


@folds
def senses_returned(state: State, event: events.SensesReturned) -> None:
    who = state.get(Character, event.who)
    who.lost_senses, who.senses_due = [], None


@folds
def senses_chosen(state: State, event: events.SensesChosen) -> None:
    state.get(Character, event.who).senses = event.senses


@folds
def senses_sent(state: State, event: events.SensesSent) -> None:
    who = state.get(Character, event.who)
    who.across, who.on_both_sides = list(event.across), event.gift


@folds
def tasted(state: State, event: events.Tasted) -> None:
    who = state.get(Character, event.who)
    who.quarry, who.quarry_until = None if event.until is None else event.prey, event.until


@folds
def blood_faded(state: State, event: events.BloodFaded) -> None:
    who = state.get(Character, event.who)
    who.quarry = who.quarry_until = None


@folds
def placed(state: State, event: events.Placed) -> None:
    who = state.get(Character, event.who)
    who.east, who.north = float(event.east), float(event.north)


@folds
def chase_began(state: State, event: events.ChaseBegan) -> None:
    chase = Chase(
        hunter=event.hunter,
        prey=event.prey,
        terrain=event.terrain,
        weather=event.weather,
        miles=float(event.miles),
        takes=event.takes,
        trail=event.trail,
        age=event.age,
        bleeding=event.bleeding,
        modifier=event.modifier,
        form_since=state.clock.now,
        fade_since=state.clock.now,
    )
    state.add(event, chase)


@folds
def trail_held(state: State, event: events.TrailHeld) -> None:
    state.get(Chase, event.chase).find_due = event.find_due


@folds
def leg_began(state: State, event: events.ContestBegan | events.Scored) -> None:
    chase = state.get(Chase, event.chase)
    chase.spoor, chase.needed = event.spoor, event.needed
    chase.find_due, chase.rolls_due = None, event.rolls_due
    chase.forms, chase.form_since = {}, state.clock.now
    chase.may_dramatize = list(event.may_dramatize) if isinstance(event, events.Scored) else []


@folds
def dramatized(state: State, event: events.Dramatized) -> None:
    state.get(Chase, event.chase).may_dramatize.remove(event.who)
    state.get(Character, event.who).beats += 1


@folds
def chase_changed(state: State, event: events.ChaseChanged) -> None:
    chase = state.get(Chase, event.chase)
    if event.weather or event.fades:
        chase.weather, chase.fades = event.weather or chase.weather, event.fades
    chase.terrain, chase.miles = event.terrain or chase.terrain, float(event.miles or chase.miles)


@folds
def fading_timed(state: State, event: events.FadingTimed) -> None:
    chase = state.get(Chase, event.chase)
    chase.fade_every, chase.fade_due = event.every, event.due
    chase.fade_since, chase.faded = state.clock.now, list(event.faded)


@folds
def spoor_faded(state: State, event: events.SpoorFaded) -> None:
    state.get(Chase, event.chase).spoor = event.spoor


@folds
def chase_ended(state: State, event: events.ChaseEnded) -> None:
    chase = state.get(Chase, event.chase)
    chase.status, chase.may_dramatize = event.status, []
    chase.find_due = chase.rolls_due = chase.fade_due = None
