"""The state of a Rot, and how each fact changes it."""

from typing import Annotated

from attrs import Factory

from ..events import rot as events
from ..events.base import Time
from ..events.rot import Body, Cure, Decay, Fate, Limb, Pace
from .clock import HOUR
from .fold import folds
from .ratings import Rated
from .state import Between, Count, Internal, Positive, State, reading, thing

MOST_PATHOS = MOST_ANGST = 10
Pathos = Annotated[int, Between(0, MOST_PATHOS)]
Angst = Annotated[int, Between(0, MOST_ANGST)]

GONE = {
    "target_harrowing": "gone to a Harrowing",
    "destruction_harrowing": "gone to a Destruction Harrowing",
    "void": "lost to the Void",
    "shambler": "a Shambler",
}


@thing("rot.character")
class Rot(Rated):
    """Her attributes are the original ones, before decay."""

    fate: Fate = "none"
    spectre: bool
    medium: bool

    decay: Decay
    autopay: bool
    upkeep_due: Time | None
    decays_at: Time | None = None

    body: Body = "ok"
    levels: Internal[int]
    bashing: Count = 0
    lethal: Count = 0
    aggravated: Count = 0
    lost_limbs: list[Limb] = Factory(list)
    animated: list[Limb] = Factory(list)
    knocked_out_until: Time | None = None
    slumber_until: Internal[Time | None] = None
    slumber_for: Internal[Cure | None] = None
    mends_at: Internal[Time | None] = None
    lethal_heals_from: Internal[Time | None] = None
    exerted_in: Internal[int | None] = None
    """The latest scene with a Strength or Stamina action of hers."""

    corpus: Count
    permanent_corpus: Positive
    willpower: Count
    permanent_willpower: Positive
    pathos: Pathos
    fetters: dict[str, Positive]
    passions: dict[str, Positive]

    angst: Angst
    permanent_angst: Angst
    dark_passions: dict[str, Positive]
    dominant: bool = False
    pace: Pace = "active"
    downtime_since: Internal[Time | None] = None
    downtime_before: Internal[int] = 0
    """The seconds in earlier stretches."""
    angst_due: Internal[Time | None] = None

    def absence(self) -> str | None:
        return "retired" if self.retired else GONE.get(self.fate)

    @property
    def health(self) -> int:
        return self.levels - self.bashing - self.lethal - self.aggravated

    @property
    def immobile(self) -> bool:
        return self.body != "ok"

    @property
    def slumbering(self) -> bool:
        return self.slumber_until is not None

    @property
    def awake(self) -> bool:
        return self.fate == "none" and self.knocked_out_until is None and not self.slumbering

    @property
    def downtime(self) -> bool:
        return self.downtime_since is not None

    @reading
    def downtime_hours(self, state: State) -> int:
        running = 0 if self.downtime_since is None else state.clock.now - self.downtime_since
        return (self.downtime_before + running) // HOUR


def present(state: State) -> list[Rot]:
    """Those who still wear a body."""
    return [rot for rot in state.all(Rot) if rot.fate == "none"]


@folds
def risen(state: State, event: events.Risen) -> None:
    rot = Rot(
        **event.attributes,  # type: ignore[arg-type]
        skills=dict(event.skills),
        spectre=event.spectre,
        medium=event.medium,
        decay=event.decay,
        autopay=event.autopay,
        upkeep_due=event.upkeep_due,
        levels=event.levels,
        corpus=event.corpus,
        permanent_corpus=event.corpus,
        willpower=event.willpower,
        permanent_willpower=event.willpower,
        pathos=event.pathos,
        fetters=dict(event.fetters),
        passions=dict(event.passions),
        angst=event.angst,
        permanent_angst=event.permanent_angst,
        dark_passions=dict(event.dark_passions),
    )
    state.add(event, rot)


@folds
def store_changed(state: State, event: events.Spent | events.Regained) -> None:
    rot = state.get(Rot, event.who)
    if event.store == "pathos":
        rot.pathos = event.left
    else:
        rot.willpower = event.left


@folds
def exerted(state: State, event: events.Exerted) -> None:
    state.get(Rot, event.who).exerted_in = event.scene


@folds
def preserved(state: State, event: events.Preserved) -> None:
    rot = state.get(Rot, event.who)
    rot.upkeep_due, rot.decays_at = event.upkeep_due, None


@folds
def upkeep_missed(state: State, event: events.UpkeepMissed) -> None:
    state.get(Rot, event.who).decays_at = event.decays_at


@folds
def decayed(state: State, event: events.Decayed) -> None:
    rot = state.get(Rot, event.who)
    rot.decay, rot.levels = event.decay, event.levels
    rot.bashing, rot.lethal, rot.aggravated = event.bashing, event.lethal, event.aggravated
    rot.upkeep_due, rot.decays_at = event.upkeep_due, None


@folds
def struck(state: State, event: events.Struck) -> None:
    rot = state.get(Rot, event.who)
    rot.corpus = event.corpus
    if event.health_lost:
        setattr(rot, event.kind, getattr(rot, event.kind) + event.health_lost)


@folds
def dismembered(state: State, event: events.Dismembered) -> None:
    state.get(Rot, event.who).lost_limbs += event.limbs


@folds
def fell(state: State, event: events.Fell) -> None:
    state.get(Rot, event.who).body = event.body


@folds
def knocked_out(state: State, event: events.KnockedOut) -> None:
    state.get(Rot, event.who).knocked_out_until = event.until


@folds
def came_to(state: State, event: events.CameTo) -> None:
    state.get(Rot, event.who).knocked_out_until = None


@folds
def got_up(state: State, event: events.GotUp) -> None:
    state.get(Rot, event.who).body = "ok"


@folds
def animated(state: State, event: events.Animated) -> None:
    state.get(Rot, event.who).animated += event.limbs


@folds
def attached(state: State, event: events.Attached) -> None:
    rot = state.get(Rot, event.who)
    rot.lost_limbs = [limb for limb in rot.lost_limbs if limb != event.limb]
    rot.animated = [limb for limb in rot.animated if limb != event.limb]


@folds
def healed(state: State, event: events.Healed) -> None:
    rot = state.get(Rot, event.who)
    if event.kind == "corpus":
        rot.corpus = event.left
    else:
        setattr(rot, event.kind, getattr(rot, event.kind) - event.levels)
    if event.rule == "rot.heal_bashing":
        rot.mends_at = event.again_at
    elif event.rule == "rot.heal_lethal":
        rot.lethal_heals_from = event.again_at


@folds
def mending_changed(state: State, event: events.MendingChanged) -> None:
    state.get(Rot, event.who).mends_at = event.mends_at


@folds
def slumber_began(state: State, event: events.SlumberBegan) -> None:
    rot = state.get(Rot, event.who)
    rot.slumber_until, rot.slumber_for = event.until, event.cure


@folds
def slumber_ended(state: State, event: events.SlumberEnded) -> None:
    rot = state.get(Rot, event.who)
    rot.slumber_until = rot.slumber_for = None


@folds
def corpus_moved(state: State, event: events.CorpusMoved) -> None:
    state.get(Rot, event.giver).corpus -= event.amount
    state.get(Rot, event.receiver).corpus += event.amount


@folds
def paced(state: State, event: events.Paced) -> None:
    state.get(Rot, event.who).pace = event.pace


@folds
def downtime_began(state: State, event: events.DowntimeBegan) -> None:
    rot = state.get(Rot, event.who)
    rot.downtime_since, rot.angst_due = state.clock.now, event.angst_due


@folds
def downtime_ended(state: State, event: events.DowntimeEnded) -> None:
    rot = state.get(Rot, event.who)
    if rot.downtime_since is not None:
        rot.downtime_before += state.clock.now - rot.downtime_since
    rot.downtime_since = rot.angst_due = None


@folds
def angst_changed(state: State, event: events.AngstChanged) -> None:
    rot = state.get(Rot, event.who)
    rot.angst = event.angst
    if event.again_at is not None:
        rot.angst_due = event.again_at


@folds
def angst_hardened(state: State, event: events.AngstHardened) -> None:
    rot = state.get(Rot, event.who)
    rot.angst, rot.permanent_angst = event.angst, event.permanent_angst


@folds
def turned(state: State, event: events.Turned) -> None:
    rot = state.get(Rot, event.who)
    rot.spectre, rot.dominant, rot.angst_due = True, False, None


@folds
def contested(state: State, event: events.Contested) -> None:
    state.get(Rot, event.who).dominant |= event.shadow_won


@folds
def lapsed(state: State, event: events.Lapsed) -> None:
    rot = state.get(Rot, event.who)
    rot.dominant, rot.animated = False, []


@folds
def tie_weakened(state: State, event: events.TieWeakened) -> None:
    rot = state.get(Rot, event.who)
    ties = rot.fetters if event.tie == "fetter" else rot.passions
    if event.dots:
        ties[event.label] = event.dots
    else:
        del ties[event.label]


@folds
def departed(state: State, event: events.Departed) -> None:
    downtime_ended(state, events.DowntimeEnded(who=event.who))
    rot = state.get(Rot, event.who)
    rot.fate, rot.dominant, rot.animated = event.fate, False, []
    rot.upkeep_due = rot.decays_at = rot.mends_at = None
    rot.knocked_out_until = rot.slumber_until = rot.slumber_for = None
