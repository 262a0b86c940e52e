"""Sorting a watched path's values into a few labelled bins, the same for every variant."""

from collections import Counter
from collections.abc import Sequence
from itertools import count
from math import floor, log10
from typing import NamedTuple

from ...engine.paths import spoken
from ...scenarios.simulation import Seen, Spread

MOST_BINS = 20
MOST_WORDS = 12


class Bin(NamedTuple):
    label: str
    values: Sequence[Seen]

    def runs(self, spread: Spread) -> int:
        return sum(spread.counts[value] for value in self.values)


def bins_of(spreads: Sequence[Spread]) -> list[Bin]:
    """Numbers in order, and then other values, the commonest first."""
    pooled = Spread(sum((each.counts for each in spreads), Counter()))
    numbers = pooled.numbers
    words = [value for value, _ in pooled.counts.most_common() if value not in numbers]
    rest = words[MOST_WORDS - 1 :] if len(words) > MOST_WORDS else []
    return [
        *(_of_numbers(list(numbers)) if numbers else ()),
        *(Bin(spoken(word), [word]) for word in words[: len(words) - len(rest)]),
        *([Bin(f"{len(rest):,} others", rest)] if rest else ()),
    ]


def figure(number: float, sign: str = "") -> str:
    """To two decimals, or to two digits if it is smaller than that would show."""
    places = max(2, 1 - floor(log10(abs(number)))) if number else 0
    text = f"{number:{sign},.{places}f}" if number else "0"
    return (text.rstrip("0").rstrip(".") if "." in text else text).replace("-", "−")


def _of_numbers(numbers: list[float]) -> list[Bin]:
    least, most = numbers[0], numbers[-1]
    whole = all(isinstance(each, int) for each in numbers)
    if len(numbers) <= MOST_BINS and not whole:
        return [Bin(spoken(each), [each]) for each in numbers]
    if len(numbers) == 1:
        return [Bin(spoken(least), numbers)]
    width = _round_width(most - least, whole)

    def index(value: float) -> int:
        return floor(round(value / width, 9))

    members: dict[int, list[float]] = {i: [] for i in range(index(least), index(most) + 1)}
    for number in numbers:
        members[index(number)].append(number)
    return [Bin(_label(i * width, width, whole), values) for i, values in members.items()]


def _round_width(span: float, whole: bool) -> float:
    powers = count(0 if whole else floor(log10(span / MOST_BINS)))
    widths = (digit * 10**power for power in powers for digit in (1, 2, 5))
    width: float = next(each for each in widths if span / each < MOST_BINS)
    return width


def _label(start: float, width: float, whole: bool) -> str:
    if whole:
        return str(start) if width == 1 else f"{start} to {start + width - 1}"
    return f"{start:.12g} to <{start + width:.12g}"
