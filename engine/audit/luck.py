"""Each roller's dice against what fair dice would do."""

from collections import Counter
from collections.abc import Iterator
from math import lgamma, log
from typing import Any, NamedTuple

from attrs import Factory, define

from ...events.base import Id, Roll
from ...events.core import Draw, Overridden, Picked, Rolled
from ...events.entry import Entry
from ...events.hints import held
from ...projections.history import History
from ..chances import chances_of
from ..rules import total

FALSE_ALARMS = 1 / 1_000
"""The most often that fair dice get anyone in a report called unusual, however often it is run."""

MOST_BINS = 10


@define
class Fortune:
    """One roller's seeded dice, or their typed ones."""

    who: Id | None
    typed: bool
    rolls: int = 0
    faces: dict[int, Counter[int]] = Factory(dict)
    """How often each face came up, by the die's sides."""
    tries: int = 0
    """The rolls that could succeed or fail."""
    successes: int = 0
    expected_successes: float = 0.0
    unusual: bool = False

    @property
    def dice(self) -> int:
        return sum(seen.total() for seen in self.faces.values())

    @property
    def ones(self) -> int:
        return sum(seen[1] for seen in self.faces.values())

    @property
    def expected_ones(self) -> float:
        return sum(seen.total() / sides for sides, seen in self.faces.items())

    @property
    def pips(self) -> int:
        return sum(face * times for seen in self.faces.values() for face, times in seen.items())

    @property
    def expected_pips(self) -> float:
        return sum(seen.total() * (sides + 1) / 2 for sides, seen in self.faces.items())


class Luck(NamedTuple):
    fortunes: list[Fortune]
    overrides: list[Entry]
    typed: list[Entry]
    corrections: list[Entry]


def luck(history: History) -> Luck:
    fortunes: dict[tuple[Id | None, bool], Fortune] = {}
    overrides, typed, odds = [], [], _Odds()
    for entry in history.live_seen():
        rolls = [roll for roll in entry.rolls if roll.faces]
        for roll in rolls:
            if (roller := (roll.who, roll.typed)) not in fortunes:
                fortunes[roller] = Fortune(*roller)
            _count(fortunes[roller], roll, odds)
        overrides += [entry] * any(isinstance(event, Overridden) for event in entry.events[:1])
        typed += [entry] * any(roll.typed for roll in rolls)
    threshold = log(max(1, sum(len(each.faces) for each in fortunes.values())) / FALSE_ALARMS)
    for each in fortunes.values():
        each.unusual = any(evidence(*die) >= threshold for die in each.faces.items())
    return Luck(list(fortunes.values()), overrides, typed, list(history.corrections_seen()))


def evidence(sides: int, seen: Counter[int]) -> float:
    """The log of how much better loaded dice, averaged over all loadings, explain these faces.

    For fair dice that ratio is a martingale of mean 1, so by Ville's inequality it ever reaches
    1/p with a chance of at most p. That holds for exploding dice, and for a GM who keeps looking.
    """
    bins = min(sides, MOST_BINS)
    counts = Counter[int]()
    for face, times in seen.items():
        counts[(face - 1) * bins // sides] += times
    loaded = lgamma(bins / 2) - lgamma(bins / 2 + counts.total())
    loaded += sum(lgamma(times + 0.5) - lgamma(0.5) for times in counts.values())
    edges = [-(-bin * sides // bins) for bin in range(bins + 1)]
    fair = sum(times * log((edges[bin + 1] - edges[bin]) / sides) for bin, times in counts.items())
    return loaded - fair


def _count(fortune: Fortune, roll: Roll, odds: "_Odds") -> None:
    fortune.rolls += 1
    if not isinstance(roll, Draw):
        fortune.faces.setdefault(roll.sides, Counter()).update(roll.faces)
    if not isinstance(roll, Draw | Rolled | Picked) and (good := odds.of_success(roll)):
        fortune.tries += 1
        fortune.successes += roll.outcome in good
        fortune.expected_successes += sum(good.values())


class _Odds(dict[Any, dict[str, float]]):
    """Exact odds are slow to reckon, and most rolls are like some earlier one."""

    def of_success(self, roll: Roll) -> dict[str, float]:
        """The chances of `success` and of each outcome better than it."""
        if (alike := tuple(_figures(roll))) not in self:
            chances = chances_of(roll)
            good = list(chances)[list(chances).index("success") :] if "success" in chances else []
            self[alike] = {outcome: float(chances[outcome]) for outcome in good}
        return self[alike]


def _figures(roll: Roll) -> Iterator[object]:
    yield type(roll), total(roll.modifiers)
    named = {*held(roll, Id), roll.address}
    for name, value in vars(roll).items():
        if isinstance(value, int | str) and value not in named:
            yield name, value
