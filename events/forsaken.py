"""The facts of Werewolf: The Forsaken."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from .base import Event, Id, Key, Made, Result, Roll, RuleId, Span, Time, event

Kind = Literal["werewolf", "human", "wolf_blooded", "animal", "vampire", "spirit"]
Form = Literal["hishu", "dalu", "gauru", "urshul", "urhan"]
Attribute = Literal[
    "intelligence", "wits", "resolve",
    "strength", "dexterity", "stamina",
    "presence", "manipulation", "composure",
]  # fmt: skip
MentalSkill = Literal[
    "academics", "computer", "crafts", "investigation", "medicine", "occult", "politics", "science",
]  # fmt: skip
Skill = Literal[
    MentalSkill,
    "athletics", "brawl", "drive", "firearms", "larceny", "stealth", "survival", "weaponry",
    "animal_ken", "empathy", "expression", "intimidation", "persuasion", "socialize", "streetwise",
    "subterfuge",
]  # fmt: skip
Outcome = Literal["dramatic_failure", "failure", "success", "exceptional"]
Resource = Literal["essence", "willpower"]
Damage = Literal["bashing", "lethal", "aggravated"]
Source = Literal["mundane", "silver", "supernatural"]
Sense = Literal["sight", "hearing", "smell", "touch", "taste"]
Senses = Literal["human", "wolf"]
Purpose = Literal["known", "scene", "kin"]
Terrain = Literal["wild", "city"]
Weather = Literal["mild", "dry", "snow", "light_rain", "heavy_rain"]
Status = Literal["tracking", "found", "lost", "escaped"]


class Wounds(NamedTuple):
    bashing: int = 0
    lethal: int = 0
    aggravated: int = 0


# Characters and their rolls


@event("forsaken.arrived")
class Arrived(Made):
    kind: Kind
    attributes: Mapping[Attribute, int]
    skills: Mapping[Skill, int]
    size: int
    boxes: int
    primal_urge: int
    essence: int
    willpower: int
    lost_senses: tuple[Sense, ...] = ()


@event("forsaken.rolled")
class Rolled(Roll):
    """Its faces are the pool, its rote rerolls, then the dice added. Pool 0 is a chance die."""

    pool: int
    again: int = 10
    rote: bool = False
    successes: int
    outcome: Outcome
    rests_on: tuple[RuleId, ...]
    """The rule that scored it, and any that allowed it without changing the pool."""
    about: Id | None = None
    """The chase, or the character, that it concerns."""
    feat: str | None = None
    """What was tried: the sense used, the traits summed, or `hunt` or `flight` in a chase."""


@event("forsaken.spent")
class Spent(Event):
    who: Id
    resource: Resource
    amount: int
    left: int
    rule: RuleId


@event("forsaken.regained", "forsaken.urge")
class Regained(Event):
    who: Id
    resource: Resource
    amount: int
    left: int


@event("forsaken.condition_gained")
class ConditionGained(Event):
    who: Id
    condition: Key
    rule: RuleId


@event("forsaken.resolved")
class Resolved(Event):
    """A Condition ended."""

    who: Id
    condition: Key


@event("forsaken.shifted", "forsaken.form", "forsaken.senses")
class Shifted(Event):
    who: Id
    form: Form
    former: Form
    senses: Senses
    gauru_until: Time | None = None
    chases: tuple[Id, ...] = ()
    """The contests in which she is the hunter. Each counts her time in each form."""


@event("forsaken.first_changed", "forsaken.first_change")
class FirstChanged(Event):
    who: Id
    senses_due: Time | None = None


# Wounds and healing. Each `wounds` is the whole track afterwards.


@event("forsaken.wounded", "forsaken.health")
class Wounded(Event):
    who: Id
    amount: int
    dealt: Damage
    taken: Damage
    source: Source = "mundane"
    rolled_over: int = 0
    wounds: Wounds
    rule: RuleId


@event("forsaken.refitted", "forsaken.health")
class Refitted(Event):
    """The health track changed its length."""

    who: Id
    boxes: int
    retaken: int = 0
    wounds: Wounds


@event("forsaken.healed")
class Healed(Event):
    who: Id
    mended: Wounds
    wounds: Wounds
    rule: RuleId


@event("forsaken.healing_timed")
class HealingTimed(Event):
    """When each clock next heals. A werewolf's `bashing` clock is the turn, whatever it heals."""

    who: Id
    due: Mapping[Damage, Time]


@event("forsaken.quickened", "forsaken.essence")
class Quickened(Event):
    """Essence will turn one turn's healing to lethal wounds."""

    who: Id
    turn: Time


@event("forsaken.tilt_gained", "forsaken.tilt")
class TiltGained(Event):
    who: Id
    tilt: str
    wound: Damage | None = None
    """The kind of wound that it heals with. With none, it lasts until it is resolved."""


@event("forsaken.tilt_ended", "forsaken.tilt")
class TiltEnded(Event):
    who: Id
    tilt: str
    healed: bool = False


@event("forsaken.poisoned", "forsaken.toxin")
class Poisoned(Event):
    who: Id
    dose: int
    toxicity: Result[int]


@event("forsaken.died", "forsaken.health")
class Died(Event):
    who: Id


# Senses


@event("forsaken.senses_returned", "forsaken.first_change")
class SensesReturned(Event):
    who: Id
    senses: tuple[Sense, ...]


@event("forsaken.senses_chosen", "forsaken.senses")
class SensesChosen(Event):
    who: Id
    senses: Senses


@event("forsaken.senses_sent", "forsaken.shadow")
class SensesSent(Event):
    who: Id
    across: tuple[Sense, ...]
    gift: bool = False


@event("forsaken.scented", "forsaken.scent")
class Scented(Event):
    who: Id
    target: Id
    purpose: Purpose
    successes: Result[int]
    marked: bool = False
    kin: bool | None = None
    """The answer, if she asked that and succeeded."""


@event("forsaken.tasted", "forsaken.blood")
class Tasted(Event):
    who: Id
    prey: Id
    until: Time | None = None
    """When the trail ends. Some blood starts none."""


@event("forsaken.blood_faded", "forsaken.blood")
class BloodFaded(Event):
    who: Id
    quarry: Id


@event("forsaken.placed")
class Placed(Event):
    who: Id
    east: float
    north: float


# Tracking


@event("forsaken.chase_began", "forsaken.trail")
class ChaseBegan(Made):
    hunter: Id
    prey: Id
    terrain: Terrain
    weather: Weather
    miles: float
    takes: Span
    trail: int = 0
    age: int = 0
    bleeding: bool = False
    modifier: int = 0


@event("forsaken.trail_held", "forsaken.uncontested")
class TrailHeld(Event):
    chase: Id
    find_due: Time
    halved: bool = False


@event("forsaken.contest_began", "forsaken.contested")
class ContestBegan(Event):
    chase: Id
    spoor: int
    needed: int
    rolls_due: Time


@event("forsaken.scored", "forsaken.spoor")
class Scored(Event):
    chase: Id
    change: int
    spoor: int
    needed: int
    rolls_due: Time
    may_dramatize: tuple[Id, ...] = ()


@event("forsaken.dramatized", "forsaken.beat")
class Dramatized(Event):
    chase: Id
    who: Id


@event("forsaken.chase_changed")
class ChaseChanged(Event):
    """It holds only what changed. New weather cancels the GM's own span for fading."""

    chase: Id
    weather: Weather | None = None
    fades: Span | None = None
    terrain: Terrain | None = None
    miles: float | None = None


@event("forsaken.fading_timed", "forsaken.cold")
class FadingTimed(Event):
    chase: Id
    every: Span
    due: Time
    faded: tuple[int, ...] = (0, 1)
    """The share of the next spoor that is gone already, as a numerator and a denominator."""


@event("forsaken.spoor_faded", "forsaken.cold")
class SpoorFaded(Event):
    chase: Id
    spoor: int


@event("forsaken.chase_ended")
class ChaseEnded(Event):
    chase: Id
    hunter: Id
    prey: Id
    status: Status
    rule: RuleId
