"""The facts of the cursed werewolves."""

from collections.abc import Mapping
from typing import Literal

from .base import Event, Id, Key, Result, RuleId, Time, event
from .pools import PoolRoll
from .ratings import RatedMade

Kind = Literal["werewolf", "human"]
Breed = Literal["homid", "metis"]
Form = Literal["homid", "glabro", "crinos", "hispo", "lupus"]
Virtue = Literal["conscience", "instincts", "courage"]
Rating = Literal["conscience", "instincts", "courage", "gnosis", "rage", "willpower"]
Fate = Literal["violent_death", "quiet_death", "madness", "lycanthrope", "recovered"]
Haunting = Literal["taunt", "attack"]
Purpose = Literal["absolve", "gnosis", "trait"]
Ending = Literal["triumph", "retreat", "death"]
Trial = Literal[
    "deed", "moonrise", "provocation", "backlash", "change", "frenzy", "conscience", "courage",
    "trait", "fade", "bite", "fever",
]  # fmt: skip


# The sheet


@event("garou.arrived", "garou.virtues")
class Arrived(RatedMade):
    kind: Kind
    breed: Breed
    dots: Mapping[str, int]
    """The Virtues, Gnosis, Rage and Willpower."""
    traits: Mapping[Key, int]
    species: str
    nature: str | None = None
    demeanor: str | None = None
    renown: int = 0
    mark: str | None = None
    moonrise: Time


@event("garou.rolled", "garou.pool")
class Rolled(PoolRoll):
    trial: Trial
    about: str = ""
    """The pool as written, the moon's phase, the form sought or the trait used."""
    overflow: RuleId | None = None
    """Cited when the difficulty came to more than 10."""


@event("garou.rating_changed")
class RatingChanged(Event):
    who: Id
    rating: Rating
    by: int
    to: int
    rule: RuleId


@event("garou.lapsed")
class Lapsed(Event):
    """Something ran its term. A trance that has done so still waits for the GM to end it."""

    who: Id
    what: Literal["control", "ward", "trance"]
    rule: RuleId


# The moon


@event("garou.moonrise_set")
class MoonriseSet(Event):
    """The next sunset that he must face."""

    who: Id
    at: Time


@event("garou.control_gained", "garou.moonrise")
class ControlGained(Event):
    who: Id
    until: Time


@event("garou.spared")
class Spared(Event):
    """No roll against a forced change was called for."""

    who: Id
    by: Literal["control", "hold"]
    rule: RuleId


@event("garou.overcome")
class Overcome(Event):
    """He lost to the change. Outside homid he keeps his form, but it now counts as forced."""

    who: Id
    form: Form
    changed: bool
    botched: bool = False
    rule: RuleId


@event("garou.held_back", "garou.hold")
class HeldBack(Event):
    who: Id
    until: Time
    provoked: bool = False


@event("garou.slept", "garou.sleep")
class Slept(Event):
    who: Id
    induced: bool = False


@event("garou.woke", "garou.sleep")
class Woke(Event):
    who: Id


@event("garou.warded", "garou.sleep")
class Warded(Event):
    who: Id
    until: Time


# The forms


@event("garou.change_began", "garou.change")
class ChangeBegan(Event):
    who: Id
    form: Form
    turns: Result[int]
    until: Time


@event("garou.shifted")
class Shifted(Event):
    """He took a form by any road but a forced change."""

    who: Id
    form: Form
    rule: RuleId


@event("garou.slipped", "garou.instincts")
class Slipped(Event):
    who: Id


@event("garou.strain_changed", "garou.strain")
class StrainChanged(Event):
    who: Id
    by: int
    to: int
    eases: Time


@event("garou.fed", "garou.flesh")
class Fed(Event):
    who: Id


@event("garou.frenzy_changed", "garou.frenzy")
class FrenzyChanged(Event):
    who: Id
    frenzy: bool


@event("garou.faded", "garou.fade")
class Faded(Event):
    who: Id
    in_umbra: bool


# The bite, and the dead


@event("garou.bitten", "garou.bite")
class Bitten(Event):
    who: Id
    by: Id


@event("garou.fate_sealed", "garou.bite")
class FateSealed(Event):
    who: Id
    fate: Fate


@event("garou.died")
class Died(Event):
    who: Id
    killer: Id | None = None


@event("garou.ghost_rose", "garou.ghost")
class GhostRose(Event):
    who: Id
    ghost: Id


@event("garou.haunted", "garou.haunt")
class Haunted(Event):
    who: Id
    ghost: Id
    how: Haunting
    gone_until: Time | None = None


@event("garou.ghost_returned", "garou.haunt")
class GhostReturned(Event):
    who: Id
    ghost: Id


@event("garou.ghost_freed", "garou.ghost")
class GhostFreed(Event):
    who: Id
    ghost: Id


# The caern


@event("garou.trance_began", "garou.trance")
class TranceBegan(Event):
    who: Id
    caern: str
    purpose: Purpose
    trait: Key | None = None
    level: int | None = None
    until: Time


@event("garou.trance_ended", "garou.trance")
class TranceEnded(Event):
    who: Id
    ending: Ending


@event("garou.trait_learned", "garou.trance")
class TraitLearned(Event):
    who: Id
    trait: Key
    level: int
