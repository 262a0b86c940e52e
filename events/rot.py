"""The facts of the Rots: wraiths in stolen corpses."""

from collections.abc import Mapping
from typing import Literal

from .base import Event, Id, Key, RuleId, Time, event
from .pools import PoolRoll
from .ratings import RatedMade

Decay = Literal["fresh", "rotting", "rotten", "spent"]
Body = Literal["ok", "incapacitated", "below", "worthless"]
Wound = Literal["bashing", "lethal", "aggravated"]
Harm = Literal["bashing", "lethal", "aggravated", "spiritual"]
Limb = Literal["left_arm", "right_arm", "left_leg", "right_leg", "head"]
Store = Literal["willpower", "being", "pathos"]
Cure = Literal["health", "corpus"]
Pace = Literal["active", "idle"]
Tie = Literal["fetter", "passion"]
Fate = Literal["none", "target_harrowing", "destruction_harrowing", "void", "shambler"]
Undoing = Literal["corpus", "brain", "aggravated", "willpower", "fetter", "passion", "angst"]


# The wraith


@event("rot.risen")
class Risen(RatedMade):
    decay: Decay
    levels: int
    spectre: bool = False
    willpower: int
    pathos: int
    corpus: int
    angst: int
    permanent_angst: int
    fetters: Mapping[str, int]
    passions: Mapping[str, int]
    dark_passions: Mapping[str, int]
    medium: bool = False
    autopay: bool
    upkeep_due: Time | None = None


@event("rot.rolled")
class Rolled(PoolRoll):
    """Its rule says what it was for. Whoever attacks or damages a Rot rolls in her name."""

    who: Id


@event("rot.spent")
class Spent(Event):
    who: Id
    rule: RuleId
    store: Store
    points: int
    left: int


@event("rot.regained", "rot.points")
class Regained(Event):
    who: Id
    store: Store
    points: int
    left: int


@event("rot.exerted", "rot.exertion")
class Exerted(Event):
    """For the first time in a scene."""

    who: Id
    scene: int


# Decay


@event("rot.preserved", "rot.upkeep")
class Preserved(Event):
    who: Id
    upkeep_due: Time


@event("rot.upkeep_missed", "rot.upkeep", "rot.decay")
class UpkeepMissed(Event):
    who: Id
    decays_at: Time


@event("rot.decayed", "rot.decay")
class Decayed(Event):
    """The wounds are those that still fit."""

    who: Id
    decay: Decay
    levels: int
    bashing: int = 0
    lethal: int = 0
    aggravated: int = 0
    upkeep_due: Time | None = None


# Wounds


@event("rot.struck", "rot.corpus")
class Struck(Event):
    who: Id
    rule: RuleId
    kind: Harm
    dealt: int
    soaked: int = 0
    damage: int
    """After the soak and any halving."""
    health_lost: int = 0
    corpus_lost: int = 0
    health: int
    corpus: int


@event("rot.dismembered", "rot.limbs")
class Dismembered(Event):
    who: Id
    limbs: tuple[Limb, ...]


@event("rot.fell", "rot.overkill")
class Fell(Event):
    who: Id
    body: Body
    in_pieces: bool = False


@event("rot.knocked_out", "rot.knockout")
class KnockedOut(Event):
    who: Id
    until: Time


@event("rot.came_to", "rot.knockout")
class CameTo(Event):
    who: Id


@event("rot.got_up", "rot.knockout")
class GotUp(Event):
    who: Id


@event("rot.animated", "rot.animate")
class Animated(Event):
    who: Id
    limbs: tuple[Limb, ...]


@event("rot.attached", "rot.parts")
class Attached(Event):
    who: Id
    limb: Limb
    borrowed: bool = False


# Healing


@event("rot.healed")
class Healed(Event):
    who: Id
    rule: RuleId
    kind: Literal[Wound, "corpus"]
    levels: int
    left: int
    """Her Health now, or her Corpus."""
    again_at: Time | None = None
    """When the next level can heal, where that goes at one a turn."""


@event("rot.mending_changed", "rot.heal_bashing")
class MendingChanged(Event):
    """Her bashing began to heal by itself or, with no time, stopped."""

    who: Id
    mends_at: Time | None = None


@event("rot.slumber_began", "rot.slumber")
class SlumberBegan(Event):
    who: Id
    fetter: str
    cure: Cure
    until: Time


@event("rot.slumber_ended", "rot.slumber")
class SlumberEnded(Event):
    who: Id
    early: bool = False


@event("rot.corpus_moved", "rot.usury")
class CorpusMoved(Event):
    giver: Id
    receiver: Id
    amount: int


# The Shadow and the end


@event("rot.paced", "rot.downtime")
class Paced(Event):
    who: Id
    pace: Pace


@event("rot.downtime_began", "rot.downtime")
class DowntimeBegan(Event):
    who: Id
    angst_due: Time | None = None


@event("rot.downtime_ended", "rot.downtime")
class DowntimeEnded(Event):
    who: Id


@event("rot.shadow_rolled")
class ShadowRolled(PoolRoll):
    who: Id


@event("rot.angst_changed")
class AngstChanged(Event):
    who: Id
    rule: RuleId
    by: int
    angst: int
    again_at: Time | None = None
    """When downtime next gives Angst."""


@event("rot.angst_hardened", "rot.angst")
class AngstHardened(Event):
    who: Id
    angst: int
    permanent_angst: int


@event("rot.turned", "rot.angst")
class Turned(Event):
    """She became a Spectre."""

    who: Id


@event("rot.contested", "rot.catharsis")
class Contested(Event):
    """How a Catharsis came out."""

    who: Id
    shadow_won: bool


@event("rot.thorn_used", "rot.thorn")
class ThornUsed(Event):
    who: Id
    thorn: Key


@event("rot.lapsed", "clock.scene")
class Lapsed(Event):
    """A scene ended, and with it her Shadow's hold and her reach to lost limbs."""

    who: Id
    dominance: bool = False
    limbs: tuple[Limb, ...] = ()


@event("rot.tie_weakened", "rot.harrowing")
class TieWeakened(Event):
    who: Id
    tie: Tie
    label: str
    dots: int


@event("rot.departed")
class Departed(Event):
    who: Id
    rule: RuleId
    fate: Fate
    cause: Undoing | None = None
    """There is none when the GM decreed it."""
    fettered: bool = False
