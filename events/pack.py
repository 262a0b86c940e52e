"""The facts of the wolf-pack forum game."""

from typing import Literal, NamedTuple

from .base import Event, Id, Made, Roll, RuleId, event
from .records import record

Element = Literal["earth", "ice", "lightning", "other"]
Hunger = Literal["starving", "stable", "fed"]
Injury = Literal["none", "slight", "injured", "severe"]
Breed = Literal["wolf", "grizzly", "mountain_lion", "coyote", "fox"]
Rank = Literal[
    "high_alpha", "chief", "alpha", "thane", "beta", "enforcer", "shaman", "priestess",
    "spiritbinder", "white_wolf", "augur", "shaman_apprentice", "wolf", "delta", "epsilon",
    "gamma", "omega", "pup",
]  # fmt: skip
Prey = Literal["salmon", "squirrel", "beaver", "rabbit", "deer", "boar", "elk", "bison"]
Tenure = Literal["disputed", "preserve"]
Attack = Literal["bite", "vicious_bite", "magic"]
Move = Literal["bite", "vicious_bite", "magic", "retreat"]
Winner = Literal["attackers", "defenders", "none"]
Outcome = Literal["failure", "success"]


# The roster


@event("pack.founded")
class Founded(Made):
    element: Element


@event("pack.arrived")
class Arrived(Made):
    pack: Id | None = None
    rank: Rank
    breed: Breed
    age: int
    player: str | None = None
    magic: bool = False
    destined: bool = False


@event("pack.promoted")
class Promoted(Event):
    who: Id
    rank: Rank


@event("pack.joined")
class Joined(Event):
    who: Id
    pack: Id | None = None
    former: Id | None = None


# Rolls


@record
class D6(Roll):
    who: Id
    modifier: int
    total: int
    target: int
    outcome: Outcome
    one_misses: bool = False


@event("pack.hunted", "pack.prey")
class Hunted(D6):
    """Its roller is the pack."""

    prey: Prey
    hunters: tuple[Id, ...]


@event("pack.caught", "pack.prey")
class Caught(Event):
    pack: Id
    prey: Prey
    gained: float
    food: float


# Wounds


@event("pack.wounded", "pack.wound")
class Wounded(Event):
    who: Id
    injury: Injury
    rule: RuleId


@event("pack.spared", "pack.mercy")
class Spared(Event):
    who: Id


@event("pack.killed", "pack.wound")
class Killed(Event):
    who: Id
    rule: RuleId


@event("pack.injured")
class Injured(Event):
    """At the player's wish."""

    who: Id
    injury: Injury


# Land


@event("pack.charted")
class Charted(Made):
    kind: Tenure
    holder: Id | None = None


@record
class Handover(Event):
    territory: Id
    holder: Id | None = None
    former: Id | None = None


@event("pack.marked", "pack.mark")
class Marked(Handover):
    holder: Id
    wolves: tuple[Id, ...]
    undefended: bool = False


@event("pack.leased", "pack.lease")
class Leased(Handover):
    holder: Id
    price: str


@event("pack.lease_ended", "pack.lease")
class LeaseEnded(Handover):
    former: Id


@event("pack.ceded")
class Ceded(Handover):
    """Land followed an override, or a retirement."""


# Battle


@event("pack.battle_began")
class BattleBegan(Made):
    attackers: tuple[Id, ...]
    defenders: tuple[Id, ...]
    camp: Id | None = None
    territory: Id | None = None
    challenge: bool = False


@event("pack.declared", "pack.round")
class Declared(Event):
    battle: Id
    who: Id
    move: Move
    foe: Id | None = None
    tactics: bool = False


@event("pack.retreated", "pack.retreat")
class Retreated(Event):
    battle: Id
    who: Id
    surrender: bool = False


@event("pack.fell_out")
class FellOut(Event):
    """A wolf who died or was retired is out of the battle."""

    battle: Id
    who: Id


@event("pack.attacked", "pack.round")
class Attacked(D6):
    move: Attack
    foe: Id


@event("pack.evaded", "pack.retreat")
class Evaded(Event):
    who: Id
    foe: Id


@event("pack.round_ended", "pack.round")
class RoundEnded(Event):
    battle: Id
    round: int


@event("pack.battle_ended", "pack.victory")
class BattleEnded(Event):
    battle: Id
    round: int
    winner: Winner
    victors: tuple[Id, ...] = ()
    vanquished: tuple[Id, ...] = ()
    """The packs on each side."""


# The moon's end


@event("pack.culled", "pack.toll")
class Culled(Event):
    who: Id
    pack: Id
    named: bool = False
    """Named by the GM, rather than taken at the moon's end."""


@event("pack.debt_lapsed", "pack.toll")
class DebtLapsed(Event):
    pack: Id


@event("pack.reckoned", "pack.hunger", "pack.land")
class Reckoned(Event):
    pack: Id
    eaten: float
    hunger: Hunger
    land: tuple[Id, ...]
    deaths_owed: int


@event("pack.healed", "pack.heal")
class Healed(Event):
    who: Id
    injury: Injury


@event("pack.aged", "pack.age")
class Aged(Event):
    wolves: tuple[Id, ...]
    due_a_rank: tuple[Id, ...] = ()


# The Summit and the spirits


class Tidings(NamedTuple):
    """What a pack reports at a howling."""

    pack: Id
    size: int
    eaten: float
    hunger: Hunger
    territories: int


class Review(NamedTuple):
    """What a divining makes of a pack."""

    pack: Id
    size: int
    hurt: int
    visions: int


@event("pack.howled", "pack.gathering")
class Howled(Event):
    attending: tuple[Id, ...]
    alphas: tuple[Id, ...]
    high_alphas: tuple[Id, ...]
    tidings: tuple[Tidings, ...]


@event("pack.divined", "pack.gathering")
class Divined(Event):
    attending: tuple[Id, ...]
    inducted: tuple[Id, ...]
    augurs: tuple[Id, ...]
    reviews: tuple[Review, ...]


@event("pack.empowered", "pack.power")
class Empowered(Event):
    who: Id
    power: str


@event("pack.omen_found", "pack.omen")
class OmenFound(Event):
    who: Id
    text: str


@event("pack.omen_faked", "pack.omen")
class OmenFaked(Event):
    """Always secret."""

    who: Id
