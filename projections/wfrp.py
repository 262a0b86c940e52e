"""The state of the Warhammer house rules, and how each fact changes it."""

from typing import Literal

from attrs import Factory

from ..events import wfrp as events
from ..events.base import Id, Key, Time
from ..events.wfrp import Channel
from .fold import folds
from .state import Count, Internal, Positive, State, Thing, thing


@thing("wfrp.character")
class Character(Thing):
    alive: bool = True
    wounds: Count
    max_wounds: Positive
    bleeding: Count = 0
    bleeds_at: Internal[Time | None] = None

    strength: Count
    toughness: Count
    willpower: Count
    channelling: Count
    pray: Count

    corruption: Count
    dhar: bool = False
    channel: Channel = "none"
    channelled: Count = 0
    cn: Count = 0
    cuts: Internal[dict[Id, int]] = Factory(dict)
    """The Wounds that each has given to the present channelling, in the order they were cut."""

    seer: bool
    prepared: bool = False
    reads_again: Internal[Time | None] = None

    beast: Key | None = None
    beast_status: Literal["none", "coming", "present"] = "none"
    beast_until: Time | None = None
    beast_due: Internal[Time | None] = None
    summons_again: Internal[Time | None] = None

    @property
    def beast_arrives(self) -> Time | None:
        """When the beast will come, if it is on its way and in time."""
        if self.beast_due is None or self.beast_until is None:
            return None
        return self.beast_due if self.beast_due < self.beast_until else None

    def absence(self) -> str | None:
        return "retired" if self.retired else None if self.alive else "dead"


@thing("wfrp.environment")
class Environment(Thing):
    table: dict[str, Key]


@folds
def entered(state: State, event: events.Entered) -> None:
    character = Character(
        wounds=event.wounds,
        max_wounds=event.wounds,
        strength=event.strength,
        toughness=event.toughness,
        willpower=event.willpower,
        channelling=event.channelling,
        pray=event.pray,
        corruption=event.corruption,
        seer=event.seer,
    )
    state.add(event, character)


@folds
def struck(state: State, event: events.Struck) -> None:
    state.get(Character, event.who).wounds = event.wounds


@folds
def treated(state: State, event: events.Treated) -> None:
    patient = state.get(Character, event.who)
    patient.wounds, patient.bleeding = event.wounds, event.bleeding


@folds
def bleeding_changed(state: State, event: events.BleedingChanged) -> None:
    bleeder = state.get(Character, event.who)
    bleeder.bleeding, bleeder.bleeds_at = event.bleeding, event.again


@folds
def bled(state: State, event: events.Bled) -> None:
    bleeder = state.get(Character, event.who)
    bleeder.wounds, bleeder.bleeds_at = event.wounds, event.again


@folds
def died(state: State, event: events.Died) -> None:
    state.get(Character, event.who).alive = False


@folds
def channelling_began(state: State, event: events.ChannellingBegan) -> None:
    caster = state.get(Character, event.who)
    caster.channel, caster.channelled, caster.cn = "gathering", 0, event.cn


@folds
def cut(state: State, event: events.Cut) -> None:
    state.get(Character, event.who).wounds = event.wounds
    cuts = state.get(Character, event.caster).cuts
    cuts[event.who] = cuts.get(event.who, 0) + event.lost


@folds
def tainted(state: State, event: events.Tainted) -> None:
    state.get(Character, event.who).dhar = True


@folds
def corrupted(state: State, event: events.Corrupted) -> None:
    state.get(Character, event.who).corruption = event.corruption


@folds
def channelled(state: State, event: events.Channelled) -> None:
    state.get(Character, event.who).channelled = event.total


@folds
def channelling_ended(state: State, event: events.ChannellingEnded) -> None:
    caster = state.get(Character, event.who)
    caster.channel, caster.cuts = event.channel, {}


@folds
def prepared(state: State, event: events.Prepared) -> None:
    state.get(Character, event.who).prepared = True


@folds
def answered(state: State, event: events.Answered) -> None:
    seer = state.get(Character, event.who)
    seer.prepared, seer.reads_again = False, event.again


@folds
def charted(state: State, event: events.Charted) -> None:
    state.add(event, Environment(table=dict(event.table)))


@folds
def summoned(state: State, event: events.Summoned) -> None:
    priest = state.get(Character, event.who)
    priest.beast, priest.beast_status, priest.beast_until = event.beast, "coming", event.until
    priest.beast_due, priest.summons_again = event.arrives, event.again


@folds
def beast_came(state: State, event: events.BeastCame) -> None:
    priest = state.get(Character, event.who)
    priest.beast, priest.beast_status, priest.beast_until = event.beast, "present", event.until
    priest.beast_due = None


@folds
def beast_left(state: State, event: events.BeastLeft) -> None:
    priest = state.get(Character, event.who)
    priest.beast, priest.beast_status = None, "none"
    priest.beast_until = priest.beast_due = None
