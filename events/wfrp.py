"""The facts of the Warhammer house rules."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from .base import Event, Id, Key, Made, Modifier, Result, Roll, Time, event
from .core import Draw

Outcome = Literal["failure", "success"]
Rating = Literal[
    "strength", "toughness", "willpower", "channelling", "pray", "corruption", "wounds",
]  # fmt: skip
Channel = Literal["none", "gathering", "complete", "lost", "released"]
Miscast = Literal["none", "minor", "major"]
Fate = Literal["dies", "lingers", "clots"]
Answer = Literal["yes", "no", "maybe"]
Told = Literal["random", "truth"]
Parting = Literal["expired", "too_late", "fled", "replaced", "dismissed"]


# Characters and tests


@event("wfrp.entered")
class Entered(Made):
    wounds: int
    strength: int
    toughness: int
    willpower: int
    channelling: int = 0
    pray: int = 0
    corruption: int = 0
    seer: bool = False


@event("wfrp.tested", "wfrp.test")
class Tested(Roll):
    """A d100 against `target`, which is `base` with the modifiers."""

    rating: Rating | None = None
    base: int
    target: int
    sl: int
    critical: bool = False
    fumble: bool = False
    outcome: Outcome


@event("wfrp.rolled")
class Rolled(Roll):
    """One die for an amount: points of Corruption, or minutes until a beast comes."""

    who: Id
    total: int


# Wounds


@event("wfrp.struck", "wfrp.damage")
class Struck(Event):
    """`damage` is the sum of `parts`, or 0. It may be more than the Wounds that were left."""

    who: Id
    attacker: Id
    spell: bool = False
    parts: tuple[Modifier, ...]
    damage: Result[int]
    wounds: int


@event("wfrp.treated")
class Treated(Event):
    who: Id
    regained: int
    wounds: int
    stopped: int
    bleeding: int


@event("wfrp.bleeding_changed", "wfrp.bleeding")
class BleedingChanged(Event):
    """With no `change`, only the time of the next loss is new."""

    who: Id
    change: int
    bleeding: int
    again: Time


@event("wfrp.bled", "wfrp.bleeding")
class Bled(Event):
    who: Id
    lost: int
    wounds: int
    again: Time


@event("wfrp.faced_death")
class FacedDeath(Roll):
    """The roll of one who bleeds with no Wounds left. It kills at or under `target`."""

    who: Id
    target: int
    outcome: Fate


@event("wfrp.died", "wfrp.bleeding")
class Died(Event):
    who: Id


# Channelling


@event("wfrp.channelling_began", "wfrp.channelling")
class ChannellingBegan(Event):
    who: Id
    cn: int


@event("wfrp.cut", "wfrp.blood")
class Cut(Event):
    who: Id
    caster: Id
    lost: int
    wounds: int


@event("wfrp.tainted", "wfrp.dhar")
class Tainted(Event):
    who: Id


@event("wfrp.chaos_invoked")
class ChaosInvoked(Roll):
    who: Id
    corruption: int
    outcome: Outcome


@event("wfrp.corrupted", "wfrp.chaos")
class Corrupted(Event):
    who: Id
    corruption: int


@event("wfrp.channelled", "wfrp.channelling")
class Channelled(Event):
    """`total` is the sum of `parts`, or 0. `bonus` is what blood and Chaos gave."""

    who: Id
    parts: tuple[Modifier, ...]
    bonus: Result[int]
    total: int
    cn: int
    miscast: Result[Miscast]


@event("wfrp.channelling_ended", "wfrp.channelling")
class ChannellingEnded(Event):
    who: Id
    channel: Channel


# Cartomancy


@event("wfrp.prepared", "wfrp.reading")
class Prepared(Event):
    who: Id


@event("wfrp.dealt")
class Dealt(Draw):
    """The seer's hand, or the GM's, which is always secret. Its outcome is its total."""

    who: Id
    hand: Literal["seer", "gm"]
    total: int


@event("wfrp.answer_picked")
class AnswerPicked(Roll):
    """Always secret, and always rolled, whether or not it is needed."""

    who: Id
    among: tuple[Answer, ...]
    outcome: Answer


@event("wfrp.hands_compared", "wfrp.cards")
class HandsCompared(Event):
    """Always secret."""

    who: Id
    truth: Answer
    told: Told


@event("wfrp.answered", "wfrp.reading")
class Answered(Event):
    who: Id
    question: str
    answer: Result[Answer]
    again: Time
    """When she may next read."""


# King of the Wild


class Row(NamedTuple):
    """A line of a table of beasts. It runs up to the next line's `least`."""

    least: int
    beast: Key


@event("wfrp.charted", "wfrp.forest")
class Charted(Made):
    table: Mapping[str, Key]


@event("wfrp.called", "wfrp.forest")
class Called(Roll):
    """The roll on a table of beasts. With no environment, it is the forest's."""

    who: Id
    environment: Id | None = None
    rows: tuple[Row, ...]
    total: int
    outcome: Key


@event("wfrp.summoned", "wfrp.king", "wfrp.beast")
class Summoned(Event):
    who: Id
    beast: Key
    arrives: Time
    until: Time
    again: Time
    """When the miracle next works."""


@event("wfrp.beast_came", "wfrp.king")
class BeastCame(Event):
    who: Id
    beast: Key
    until: Time


@event("wfrp.commanded", "wfrp.beast")
class Commanded(Event):
    who: Id
    beast: Key
    order: str
    allowed: bool = False
    """It was not simple, and the GM let it pass."""


@event("wfrp.beast_wounded", "wfrp.beast")
class BeastWounded(Event):
    who: Id
    beast: Key
    defending: bool = False


@event("wfrp.beast_left", "wfrp.beast")
class BeastLeft(Event):
    who: Id
    beast: Key
    parting: Parting
