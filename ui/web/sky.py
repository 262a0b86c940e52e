"""One moon of the campaign, day by day: its phases, and where the entries and deadlines fall."""

from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from typing import NamedTuple

from ...events.base import Number, Time
from ...projections.clock import DAY, END_OF_TIME, MOON, Clock
from ...projections.index import Index


class Day(NamedTuple):
    date: date
    eighth: int
    entries: int
    first: Number | None
    due: bool
    shown: bool
    ahead: bool


class Sky(NamedTuple):
    moon: int
    days: list[Day]
    earlier: Number | None
    later: Number | None
    """The nearest entries in other moons."""


def sky_at(index: Index, clock: Clock, present: Time, deadlines: Iterable[Time]) -> Sky:
    """The moon that a clock is in. Days after the present are yet to come."""
    span = range(clock.moon_end - MOON, min(clock.moon_end, END_OF_TIME + 1))
    places = index.between(span.start, span.stop)
    due = {at // DAY for at in deadlines if span.start <= at <= span.stop}
    return Sky(
        clock.moon,
        list(_days(index, clock, present, span, due)),
        index.rows[places.start - 1].number if places.start else None,
        index.rows[places.stop].number if places.stop < len(index.rows) else None,
    )


def _days(index: Index, clock: Clock, present: Time, span: range, due: set[int]) -> Iterator[Day]:
    for day in range(span.start // DAY, span[-1] // DAY + 1):
        places = index.between(max(day * DAY, span.start), min((day + 1) * DAY, span.stop))
        shown = day == clock.day
        yield Day(
            date=date(1970, 1, 1) + timedelta(day),
            eighth=clock.eighth if shown else index.eighth(Time(day * DAY + DAY // 2)),
            entries=len(places),
            first=index.rows[places[0]].number if places else None,
            due=day in due,
            shown=shown,
            ahead=day > present // DAY,
        )
