"""What form and Primal Urge make of a character's traits."""

from typing import NamedTuple

from ...events.forsaken import Form, Resource
from ...projections.forsaken import Character
from ...projections.words import spaced
from ..rules import Rule


class Body(NamedTuple):
    strength: int
    dexterity: int
    stamina: int
    manipulation: int
    size: int
    perception: int


FORMS: dict[Form, Body] = {
    "hishu": Body(0, 0, 0, 0, 0, +1),
    "dalu": Body(+1, 0, +1, -1, +1, +2),
    "gauru": Body(+3, +1, +2, 0, +2, +3),
    "urshul": Body(+2, +2, +2, -1, +1, +3),
    "urhan": Body(0, +2, +1, -1, -1, +4),
}


class Urge(NamedTuple):
    most_essence: int
    tracking: int
    lunacy: int
    bashing_by_the_book: int


URGES = {
    1: Urge(10, 0, 0, 1),
    2: Urge(11, 0, 0, 1),
    3: Urge(12, 0, 0, 1),
    4: Urge(13, +1, -2, 2),
    5: Urge(15, +1, -2, 2),
    6: Urge(20, +2, -2, 3),
    7: Urge(25, +2, -2, 3),
    8: Urge(30, +3, -3, 4),
    9: Urge(50, +3, -4, 5),
    10: Urge(75, +4, -5, 6),
}


def rating(who: Character, trait: str) -> int:
    """An attribute or Size, in her present form."""
    dots: int = getattr(who, trait) + getattr(FORMS[who.form], trait, 0)
    return max(0, dots)


def most(who: Character, resource: Resource) -> int:
    if resource == "essence":
        return URGES[who.primal_urge].most_essence
    return max(who.resolve + who.composure, who.first_willpower)


def turns_in_gauru(who: Character) -> int:
    return who.stamina + who.primal_urge


def require_werewolf(who: Character, rule: Rule, to: str) -> None:
    if not who.is_werewolf:
        remedy = "Name a werewolf, or make one with forsaken.first_change."
        raise rule.refusal(f"{who.name} is no werewolf, and so cannot {to}.", remedy)


def titled(word: str) -> str:
    """A trait as a character sheet prints it: `Animal Ken`."""
    return spaced(word).title()
