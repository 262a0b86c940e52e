"""Attributes and skills, as a classic World of Darkness sheet groups them."""

from collections.abc import Mapping
from typing import TypeVar

from ...engine.ratings import label
from ...projections.ratings import MENTAL, PHYSICAL, SOCIAL, Rated

S = TypeVar("S", bound=str)


def dotted(ratings: Mapping[S, int]) -> str:
    """`Strength 3, Dexterity 2`."""
    return ", ".join(f"{label(name)} {dots}" for name, dots in ratings.items())


def rating_facts(who: Rated) -> list[tuple[str, str]]:
    groups = {"Physical": PHYSICAL, "Social": SOCIAL, "Mental": MENTAL}
    facts = [(title, dotted(who.dots(*names))) for title, names in groups.items()]
    return [*facts, ("Skills", dotted(who.skills))]
