"""Story time: the calendar, the moon and the night, all in whole seconds."""

from datetime import datetime, timedelta
from typing import Literal

from attrs import define

from ..events.base import Span, Time

TURN = Span(3)
MINUTE = Span(60)
HOUR = Span(60 * MINUTE)
DAY = Span(24 * HOUR)
WEEK = Span(7 * DAY)
MOON = Span(2_551_443)

Phase = Literal["new", "crescent", "half", "gibbous", "full"]
EIGHTHS: tuple[Phase, ...] = (
    "new", "crescent", "half", "gibbous", "full", "gibbous", "half", "crescent",
)  # fmt: skip

_EPOCH = datetime(1970, 1, 1)


def time_of(moment: datetime) -> Time:
    return Time((moment - _EPOCH) // timedelta(seconds=1))


FIRST_MORNING = time_of(datetime(2000, 1, 1, 9))
MEAN_NEW_MOON = time_of(datetime(2000, 1, 6, 14, 20, 37))
END_OF_TIME = time_of(datetime(9999, 12, 31, 23, 59, 59))
SUNRISE = 6 * HOUR
SUNSET = 18 * HOUR


def show_time(time: int) -> str:
    if time > END_OF_TIME:
        return "after the year 9999"
    moment = _EPOCH + timedelta(seconds=time)
    return moment.isoformat(" ", "seconds" if moment.second else "minutes")


def show_span(span: int) -> str:
    """Exactly, in words that read back as the same span: `1 day 12 hours`."""
    units = {"day": DAY, "hour": HOUR, "minute": MINUTE, "second": 1}
    if span and not span % MOON:
        units = {"moon": MOON}
    parts = []
    for unit, length in units.items():
        count, span = divmod(span, length)
        if count:
            parts.append(f"{count} {unit}{'s' * (count != 1)}")
    return " ".join(parts) or "0 seconds"


@define
class Clock:
    start: Time
    now: Time
    new_moon: Time = MEAN_NEW_MOON
    sunrise: int = SUNRISE
    sunset: int = SUNSET
    sunrise_ends_scene: bool = True
    counted_scenes: int = 1
    counted_at: Time | None = None

    @property
    def eighth(self) -> int:
        """Where the moon is in its month: 0 is new, 2 waxing half, 4 full."""
        return (16 * ((self.now - self.new_moon) % MOON) + MOON) // (2 * MOON) % 8

    @property
    def phase(self) -> Phase:
        return EIGHTHS[self.eighth]

    @property
    def moon(self) -> int:
        return self.moon_at(self.now)

    @property
    def night(self) -> bool:
        return (self.now - self.sunset) % DAY < (self.sunrise - self.sunset) % DAY

    @property
    def scene(self) -> int:
        """Sunrises are counted rather than stored, so an idle century costs nothing."""
        since = self.start if self.counted_at is None else self.counted_at
        sunrises = (self.now - self.sunrise) // DAY - (since - self.sunrise) // DAY
        return self.counted_scenes + sunrises * self.sunrise_ends_scene

    @property
    def day(self) -> int:
        """The calendar day, as a count."""
        return self.now // DAY

    def moon_at(self, time: int) -> int:
        return (time - self.start) // MOON + 1

    def start_of(self, moon: int) -> Time:
        return Time(self.start + (moon - 1) * MOON)

    def after(self, span: int) -> Time:
        return Time(self.now + span)

    # Each of these is later than now, never now itself.

    @property
    def next_turn(self) -> Time:
        return self._next(self.start, TURN)

    @property
    def moon_end(self) -> Time:
        return self._next(self.start, MOON)

    @property
    def next_sunrise(self) -> Time:
        return self._next(self.sunrise, DAY)

    @property
    def next_sunset(self) -> Time:
        return self._next(self.sunset, DAY)

    def _next(self, origin: int, every: int) -> Time:
        return Time(self.now + every - (self.now - origin) % every)
