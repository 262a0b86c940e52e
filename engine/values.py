"""Reading one typed value. The command line, the prompt, rosters and scenarios all come here."""

import re
from collections.abc import Iterable
from datetime import date, datetime, time, timedelta

from ..events.base import Span, Time
from ..events.errors import BadInput, BadValue, quoted
from ..projections import clock
from ..projections.words import key

LONGEST_TEXT = 10_000

UNITS = {
    **dict.fromkeys(["s", "sec", "second"], 1),
    **dict.fromkeys(["turn", "round"], clock.TURN),
    **dict.fromkeys(["m", "min", "minute"], clock.MINUTE),
    **dict.fromkeys(["h", "hr", "hour"], clock.HOUR),
    **dict.fromkeys(["d", "day"], clock.DAY),
    **dict.fromkeys(["w", "week"], clock.WEEK),
    "moon": clock.MOON,
}
FLAGS = {"true": True, "yes": True, "false": False, "no": False}


def text_of(raw: object) -> str:
    """A single value as text. Python callers may give numbers, dates and spans as they are."""
    if isinstance(raw, timedelta):
        raw = f"{raw.total_seconds():f} seconds"
    if not isinstance(raw, str | int | float | date | time):
        kind = "a list" if isinstance(raw, list | tuple) else type(raw).__name__
        found = "nothing" if raw is None else "a map" if isinstance(raw, dict) else kind
        raise BadValue(f"It takes one value, and was given {found}.")
    if isinstance(raw, int) and raw.bit_length() > 1_000:  # Python will not print the largest.
        raise BadValue("That number is far past any limit.")
    text = str(raw)
    if len(text) > LONGEST_TEXT:
        raise BadValue(f"The text is past the limit of {LONGEST_TEXT:,} characters.")
    if not text.isascii() and re.search("[\ud800-\udfff]", text):
        raise BadValue("The text is not valid UTF-8.", "Check the terminal's encoding.")
    return text


def read_house_rules(texts: Iterable[str]) -> list[tuple[str, str]]:
    """Each text is `NAME=VALUE[,NAME=VALUE…]`. A value may hold commas of its own."""
    rules = []
    for rule in (rule for text in texts for rule in re.split(r",\s*(?=\w+\.[\w.-]+\s*=)", text)):
        name, _, value = map(str.strip, rule.partition("="))
        if not (name and value):
            remedy = "Write it as NAME=VALUE. `moonledger rules` lists the settings."
            raise BadInput(f"{quoted(rule)} is not a house rule.", remedy)
        rules.append((name, value))
    return rules


def read_whole(text: str) -> int:
    if not (found := re.fullmatch(r"([+-]?\d{1,18})(?:\.0*)?", _signed(text))):
        raise BadValue(f"{quoted(text)} is not a whole number.")
    return int(found[1])


def read_fraction(text: str) -> float:
    if not re.fullmatch(r"[+-]?(\d{1,18}\.?\d*|\.\d+)(e-\d{1,3})?", _signed(text)):
        raise BadValue(f"{quoted(text)} is not a number.", "Write it as 2 or 0.5.")
    return float(_signed(text)) + 0.0


def read_flag(text: str) -> bool:
    if key(text) not in FLAGS:
        raise BadValue(f"{quoted(text)} is neither yes nor no.", "Write yes, no, true or false.")
    return FLAGS[key(text)]


def read_span(text: str) -> Span:
    remedy = "Write it as 3 days, 1h 30m, 2 turns, 1 week or 1 moon."
    words = " ".join(text.lower().replace(",", " ").replace(" and ", " ").split())
    part = r"(\d{1,15})(?:\.(\d{1,9}))? ?([a-z]+) ?"
    if not re.fullmatch(f"(?:{part})+", words):
        raise BadValue(f"{quoted(text)} is not a span of time.", remedy)
    seconds = 0
    for whole, decimals, unit in re.findall(part, words):
        if not (length := UNITS.get(unit) or (len(unit) > 2 and UNITS.get(unit.removesuffix("s")))):
            raise BadValue(f"{quoted(unit)} is not a unit of story time.", remedy)
        more, left = divmod(int(whole + decimals) * length, 10 ** len(decimals))
        if left:
            raise BadValue(f"{quoted(text)} is not a whole number of seconds.")
        seconds += more
    if seconds > clock.END_OF_TIME - clock.time_of(datetime.min):
        raise BadValue(f"{quoted(text)} reaches past the limit of the year 9999.")
    return Span(seconds)


def read_time(text: str) -> Time:
    remedy = "Write it as 2027-01-08 18:00, year first, up to the year 9999."
    spelled = re.sub(r"(?<=[ T])(\d:)", r"0\1", " ".join(text.upper().split()))
    if year_first := re.fullmatch(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)([ T].*)?", spelled):
        year, month, day, rest = year_first.groups("")
        spelled = f"{year}-{month:0>2}-{day:0>2}{rest}"
    try:
        moment = datetime.fromisoformat(spelled)
    except ValueError:
        raise BadValue(f"{quoted(text)} is not a date and time.", remedy) from None
    if moment.tzinfo or moment.microsecond:
        raise BadValue(f"{quoted(text)} has a time zone or part of a second.", remedy)
    return clock.time_of(moment)


def read_time_of_day(text: str) -> int:
    found = re.fullmatch(r"([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d))?", text.strip())
    if not found:
        raise BadValue(f"{quoted(text)} is not a time of day.", "Write it as 18:00.")
    hours, minutes, seconds = map(int, found.groups("0"))
    return hours * clock.HOUR + minutes * clock.MINUTE + seconds


def show_time_of_day(seconds: int) -> str:
    return clock.show_time(seconds).partition(" ")[2]


def _signed(text: str) -> str:
    return text.strip().replace("−", "-")
