"""What follows from the state of her body: falling, waking, mending and downtime."""

from ...events.rot import (
    Body,
    CameTo,
    DowntimeBegan,
    DowntimeEnded,
    Fell,
    GotUp,
    KnockedOut,
    MendingChanged,
    SlumberEnded,
)
from ...projections.clock import DAY, TURN
from ...projections.rot import Rot
from ..ruling import Ruling
from ..shaping import Interval
from ..systems import timer
from .rules import DOWNTIME, KNOCKOUT

MENDS_UNBIDDEN = ("rotting", "rotten")
BROODING = DOWNTIME.stand_in(
    "span", DAY, Interval, "How much unbroken downtime it takes to give Angst."
)


def body_of(rot: Rot, overkill: bool = False) -> Body:
    if rot.decay == "spent":
        return "worthless"
    if rot.health:
        return "ok"
    return "below" if overkill or rot.body == "below" else "incapacitated"


def follow_health(
    ruling: Ruling, rot: Rot, *, overkill: bool = False, in_pieces: bool = False
) -> None:
    if (body := body_of(rot, overkill)) != rot.body:
        fell = Fell(who=rot.id, body=body, in_pieces=in_pieces)
        ruling.emit(GotUp(who=rot.id) if body == "ok" else fell)


def knock_out(ruling: Ruling, rot: Rot) -> None:
    if rot.fate == "none":
        ruling.emit(KnockedOut(who=rot.id, until=ruling.clock.after(max(1, rot.stamina) * TURN)))


def rouse(ruling: Ruling, rot: Rot) -> None:
    """End any Slumber, with no roll."""
    if rot.slumbering:
        ruling.emit(SlumberEnded(who=rot.id, early=True))


def settle(ruling: Ruling, rot: Rot) -> None:
    """Start or stop whatever runs by itself. Every ruling that could change that ends here."""
    if rot.fate != "none":
        return
    follow_health(ruling, rot)
    _follow_mending(ruling, rot)
    _follow_downtime(ruling, rot)


def _follow_mending(ruling: Ruling, rot: Rot) -> None:
    mending = rot.bashing > 0 and rot.decay in MENDS_UNBIDDEN and rot.knocked_out_until is None
    if mending != (rot.mends_at is not None):
        mends_at = ruling.clock.next_turn if mending else None
        ruling.emit(MendingChanged(who=rot.id, mends_at=mends_at))


def _follow_downtime(ruling: Ruling, rot: Rot) -> None:
    downtime = (rot.pace == "idle" or rot.immobile) and not rot.slumbering
    if downtime and not rot.downtime:
        angst_due = None if rot.spectre else ruling.clock.after(ruling.setting(BROODING))
        ruling.emit(DowntimeBegan(who=rot.id, angst_due=angst_due))
    elif rot.downtime and not downtime:
        ruling.emit(DowntimeEnded(who=rot.id))


@timer(KNOCKOUT, Rot, due=lambda rot: rot.knocked_out_until, says="comes to")
def comes_to(ruling: Ruling, rot: Rot) -> None:
    ruling.emit(CameTo(who=rot.id))
    settle(ruling, rot)
