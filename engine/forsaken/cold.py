"""A contested trail going cold."""

from math import ceil

from ...events.base import Span
from ...events.forsaken import FadingTimed, SpoorFaded
from ...projections.clock import HOUR
from ...projections.forsaken import Chase
from ..ruling import Ruling
from ..systems import timer
from .chases import end_chase
from .rules import COLD

HOURS_A_SPOOR = {"mild": 24, "dry": 12, "snow": 6, "light_rain": 3, "heavy_rain": 1}
FINEST_SHARE = 10**12
"""Keeps a share's two numbers within what the log can store, however often the rate changes."""


def lifetime(chase: Chase) -> Span:
    """How long one spoor lasts."""
    return chase.fades or Span(HOURS_A_SPOOR[chase.weather] * HOUR)


def start_fading(ruling: Ruling, chase: Chase) -> None:
    """The next spoor starts to fade, if there is one."""
    if chase.spoor:
        every = lifetime(chase)
        ruling.emit(FadingTimed(chase=chase.id, every=every, due=ruling.clock.after(every)))
    else:
        end_chase(ruling, chase, "lost", COLD)


def retime_fading(ruling: Ruling, chase: Chase) -> None:
    """The rate may have changed. What is left of the spoor now fading goes at the new one."""
    from fractions import Fraction

    every = lifetime(chase)
    if chase.fade_due is None or every == chase.fade_every:
        return
    faded = Fraction(*chase.faded) + Fraction(ruling.clock.now - chase.fade_since, chase.fade_every)
    faded = faded.limit_denominator(FINEST_SHARE)
    due = ruling.clock.after(max(1, ceil((1 - faded) * every)))
    ruling.emit(FadingTimed(chase=chase.id, every=every, due=due, faded=faded.as_integer_ratio()))


def _warning(chase: Chase) -> str:
    return "the last spoor fades" if chase.spoor == 1 else "one spoor fades"


@timer(COLD, Chase, due=lambda chase: chase.fade_due, says=_warning)
def spoor_fades(ruling: Ruling, chase: Chase) -> None:
    assert chase.spoor is not None
    ruling.emit(SpoorFaded(chase=chase.id, spoor=chase.spoor - 1))
    start_fading(ruling, chase)
