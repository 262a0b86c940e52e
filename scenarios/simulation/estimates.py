"""What a sample says of the whole. Sums are exact, so the order of the runs changes no digit."""

from collections.abc import Mapping
from fractions import Fraction
from math import sqrt
from typing import NamedTuple

Z = 1.959963984540054
"""95% of a normal distribution lies within so many standard deviations."""


class Estimate(NamedTuple):
    value: float
    interval: tuple[float, float] | None
    """The 95% confidence interval. Fewer than three runs give none for a mean."""

    @property
    def excludes_zero(self) -> bool:
        return self.interval is not None and not self.interval[0] <= 0 <= self.interval[1]


def mean_of(counts: Mapping[float, int]) -> Estimate:
    """With Student's interval."""
    runs = sum(counts.values())
    # By way of its digits, so that a tenth counts as a tenth.
    exact = [(Fraction(str(value)), count) for value, count in counts.items()]
    mean = Fraction(sum(value * count for value, count in exact), runs)
    if runs < 3:
        return Estimate(float(mean), None)
    variance = sum((value - mean) ** 2 * count for value, count in exact) / (runs - 1)
    margin = _students_t(runs - 1) * sqrt(variance / runs)
    return Estimate(float(mean), (float(mean) - margin, float(mean) + margin))


def share_of(count: int, runs: int) -> Estimate:
    """With Wilson's interval, which stays honest about what is rare or never seen."""
    centre = (count + Z * Z / 2) / (runs + Z * Z)
    margin = Z * sqrt(count * (runs - count) / runs + Z * Z / 4) / (runs + Z * Z)
    low, high = centre - margin if count else 0.0, centre + margin if count < runs else 1.0
    return Estimate(count / runs, (low, high))


def percentile_of(counts: Mapping[float, int], percent: int) -> float:
    """The least value that so many per cent of the runs did not exceed."""
    wanted, reached = percent * sum(counts.values()), 0
    for value in sorted(counts):
        reached += counts[value]
        if reached * 100 >= wanted:
            break
    return value


def _students_t(freedom: int) -> float:
    """The Cornish-Fisher series. It is within 1% from two degrees of freedom."""
    return Z + (2.3723 + (2.8225 + (2.5558 + 1.5895 / freedom) / freedom) / freedom) / freedom
