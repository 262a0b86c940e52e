"""Idle hours, which feed the Shadow, and the scenes that break them."""

from ...events.base import Time
from ...events.rot import Lapsed, Pace, Paced
from ...projections.rot import Rot, present
from ...projections.state import Count, State
from ..actions import Action, action, field
from ..ruling import Ruling
from ..systems import timer
from .condition import BROODING, settle
from .rules import CATHARSIS, DOWNTIME
from .shadow import gain_angst

GAIN = DOWNTIME.stand_in("angst", 1, Count, "The Angst that each stretch of downtime gives.")


def set_pace(ruling: Ruling, rot: Rot, pace: Pace) -> None:
    if rot.pace != pace:
        ruling.emit(Paced(who=rot.id, pace=pace))
        settle(ruling, rot)


@action("rot.pace", DOWNTIME, example="who=Bob pace=idle")
class SetPace(Action):
    """Say whether she is active, or idle: reading, waiting, keeping watch or talking."""

    who: Rot = field("The Rot.")
    pace: Pace = field("Her pace from now on.")

    def decide(self, ruling: Ruling) -> None:
        set_pace(ruling, self.who, self.pace)


@timer(DOWNTIME, Rot, due=lambda rot: rot.angst_due, says="downtime feeds the Shadow Angst")
def broods(ruling: Ruling, rot: Rot) -> None:
    again_at = ruling.clock.after(ruling.setting(BROODING))
    gain_angst(ruling, rot, DOWNTIME, ruling.setting(GAIN), again_at)


def on_scene(ruling: Ruling) -> None:
    for rot in present(ruling.state):
        _lapse(ruling, rot)
        set_pace(ruling, rot, "active")


def _scene_ends(state: State) -> Time | None:
    # Read from the clock, not stored: the scene ends when the sun rises, even if that was moved.
    lasting = any(rot.dominant or rot.animated for rot in present(state))
    return state.clock.next_sunrise if lasting and state.clock.sunrise_ends_scene else None


@timer(
    CATHARSIS,
    State,
    due=_scene_ends,
    says="Sunrise ends the scene: Shadows let go, and severed limbs fall still",
)
def sun_rises(ruling: Ruling, state: State) -> None:
    for rot in present(state):
        _lapse(ruling, rot)


def _lapse(ruling: Ruling, rot: Rot) -> None:
    if rot.dominant or rot.animated:
        ruling.emit(Lapsed(who=rot.id, dominance=rot.dominant, limbs=tuple(rot.animated)))
