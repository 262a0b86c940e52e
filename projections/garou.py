"""The state of the cursed werewolves, and how each fact changes it."""

from typing import Annotated, Any, Literal

from attrs import Factory, define, frozen

from ..events import garou as events
from ..events.base import Id, Key, Time
from ..events.garou import Breed, Fate, Form, Kind, Purpose
from .fold import folds
from .ratings import Rated
from .state import Between, Count, Internal, Positive, State, thing

FiveDots = Annotated[int, Between(0, 5)]


@frozen
class Changing:
    form: Form
    until: Time


@define
class Trance:
    caern: str
    purpose: Purpose
    trait: Key | None
    level: int | None
    until: Time | None
    """None once its span has passed."""


@thing("garou.character")
class Character(Rated):
    alive: bool = True
    kind: Kind
    breed: Breed
    form: Form = "homid"
    conscience: FiveDots
    instincts: FiveDots
    courage: FiveDots
    gnosis: Count
    rage: Count
    willpower: Count
    strain: Count = 0
    control: bool = False
    frenzy: bool = False
    fed: bool = False
    asleep: bool = False
    in_umbra: bool = False
    slipping: bool = False
    traits: dict[Key, Positive]
    ghosts: list[Id] = Factory(list)
    fate: Fate | None = None
    mad: bool = False
    """It is for life, so it outlasts the fate of a later bite."""
    species: str
    nature: str | None
    demeanor: str | None
    renown: FiveDots
    mark: str | None

    moonrise: Internal[Time]
    """The first sunset that he has not faced. It falls behind while he is sheltered."""
    control_until: Internal[Time | None] = None
    forced: Internal[bool] = False
    may_hold_at: Internal[Time | None] = None
    held_until: Internal[Time | None] = None
    warded_until: Internal[Time | None] = None
    changing: Internal[Changing | None] = None
    strain_eases: Internal[Time | None] = None
    gone: Internal[dict[Id, Time]] = Factory(dict)
    """When each ghost that has attacked him comes back."""
    trance: Internal[Trance | None] = None

    @property
    def leaning(self) -> Literal["human", "wolf", "balanced"]:
        if self.conscience == self.instincts:
            return "balanced"
        return "human" if self.conscience > self.instincts else "wolf"

    @property
    def faces_the_moon(self) -> Internal[bool]:
        sheltered = self.asleep or self.trance or self.warded_until is not None
        return self.kind == "werewolf" and not sheltered

    def absence(self) -> str | None:
        return "retired" if self.retired else None if self.alive else "dead"

    def take_form(self, form: Form) -> None:
        self.form = form
        self.changing = self.held_until = self.may_hold_at = None
        if form == "homid":
            self.fed = self.forced = False


@folds
def arrived(state: State, event: events.Arrived) -> None:
    dots: dict[str, Any] = {**event.attributes, **event.dots}
    character = Character(
        **dots,
        skills=dict(event.skills),
        traits=dict(event.traits),
        kind=event.kind,
        breed=event.breed,
        species=event.species,
        nature=event.nature,
        demeanor=event.demeanor,
        renown=event.renown,
        mark=event.mark,
        moonrise=event.moonrise,
    )
    state.add(event, character)


@folds
def rating_changed(state: State, event: events.RatingChanged) -> None:
    setattr(state.get(Character, event.who), event.rating, event.to)


@folds
def lapsed(state: State, event: events.Lapsed) -> None:
    who = state.get(Character, event.who)
    match event.what:
        case "control":
            who.control, who.control_until = False, None
        case "ward":
            who.warded_until = None
        case "trance" if who.trance:
            who.trance.until = None


@folds
def moonrise_set(state: State, event: events.MoonriseSet) -> None:
    state.get(Character, event.who).moonrise = event.at


@folds
def control_gained(state: State, event: events.ControlGained) -> None:
    who = state.get(Character, event.who)
    who.control, who.control_until = True, event.until


@folds
def overcome(state: State, event: events.Overcome) -> None:
    who = state.get(Character, event.who)
    if event.changed:
        who.take_form(event.form)
        who.may_hold_at = state.clock.now
    if event.botched:
        who.may_hold_at = None
    who.forced = True


@folds
def held_back(state: State, event: events.HeldBack) -> None:
    who = state.get(Character, event.who)
    if who.form != "homid":
        who.take_form("homid")
    who.held_until = event.until


@folds
def slept(state: State, event: events.Slept) -> None:
    who = state.get(Character, event.who)
    who.asleep = True
    if event.induced:
        who.changing = who.held_until = None


@folds
def woke(state: State, event: events.Woke) -> None:
    state.get(Character, event.who).asleep = False


@folds
def warded(state: State, event: events.Warded) -> None:
    state.get(Character, event.who).warded_until = event.until


@folds
def change_began(state: State, event: events.ChangeBegan) -> None:
    state.get(Character, event.who).changing = Changing(event.form, event.until)


@folds
def shifted(state: State, event: events.Shifted) -> None:
    state.get(Character, event.who).take_form(event.form)


@folds
def slipped(state: State, event: events.Slipped) -> None:
    state.get(Character, event.who).slipping = True


@folds
def strain_changed(state: State, event: events.StrainChanged) -> None:
    who = state.get(Character, event.who)
    who.strain, who.strain_eases = event.to, event.eases


@folds
def fed(state: State, event: events.Fed) -> None:
    state.get(Character, event.who).fed = True


@folds
def frenzy_changed(state: State, event: events.FrenzyChanged) -> None:
    state.get(Character, event.who).frenzy = event.frenzy


@folds
def faded(state: State, event: events.Faded) -> None:
    state.get(Character, event.who).in_umbra = event.in_umbra


@folds
def fate_sealed(state: State, event: events.FateSealed) -> None:
    who = state.get(Character, event.who)
    who.fate = event.fate
    if event.fate == "lycanthrope":
        who.kind = "werewolf"
    elif event.fate == "madness":
        who.mad = True


@folds
def died(state: State, event: events.Died) -> None:
    who = state.get(Character, event.who)
    who.alive = who.control = who.frenzy = who.asleep = False
    who.changing = who.held_until = who.may_hold_at = who.warded_until = who.trance = None


@folds
def ghost_rose(state: State, event: events.GhostRose) -> None:
    state.get(Character, event.who).ghosts.append(event.ghost)


@folds
def haunted(state: State, event: events.Haunted) -> None:
    if event.gone_until is not None:
        state.get(Character, event.who).gone[event.ghost] = event.gone_until


@folds
def ghost_returned(state: State, event: events.GhostReturned) -> None:
    del state.get(Character, event.who).gone[event.ghost]


@folds
def ghost_freed(state: State, event: events.GhostFreed) -> None:
    who = state.get(Character, event.who)
    who.gone.pop(event.ghost, None)
    if event.ghost in who.ghosts:  # An override has taken it off the list already.
        who.ghosts.remove(event.ghost)


@folds
def trance_began(state: State, event: events.TranceBegan) -> None:
    trance = Trance(event.caern, event.purpose, event.trait, event.level, event.until)
    state.get(Character, event.who).trance = trance


@folds
def trance_ended(state: State, event: events.TranceEnded) -> None:
    state.get(Character, event.who).trance = None


@folds
def trait_learned(state: State, event: events.TraitLearned) -> None:
    state.get(Character, event.who).traits[event.trait] = event.level
