"""Filling in a classic World of Darkness sheet, and reading a pool from one."""

import re
from collections.abc import Mapping
from typing import TypedDict

from ..events.base import Key, Modifier
from ..events.errors import BadValue, quoted, suggest
from ..projections.ratings import ATTRIBUTES, Rated
from ..projections.state import Count
from ..projections.words import matching, spaced
from .actions import Action, field, fields
from .rules import Rule
from .sums import Sum

# Anyone may try these, with no dots in them.
SKILLS = (
    "alertness", "athletics", "brawl", "dodge", "empathy", "expression", "intimidation",
    "primal_urge", "streetwise", "subterfuge", "animal_ken", "drive", "etiquette", "firearms",
    "leadership", "melee", "performance", "repair", "stealth", "survival", "computer", "enigmas",
    "investigation", "law", "linguistics", "medicine", "occult", "politics", "rituals", "science",
)  # fmt: skip


class Ratings(TypedDict):
    """What every `RatedMade` event records: `Arrived(**ruling.new(name), **self.ratings)`."""

    attributes: Mapping[str, int]
    skills: Mapping[Key, int]


@fields
class NewCharacter(Action):
    name: str = field("What the character is called.")
    strength: Count = field("A physical attribute.", default=2)
    dexterity: Count = field("A physical attribute.", default=2)
    stamina: Count = field("A physical attribute.", default=2)
    charisma: Count = field("A social attribute.", default=2)
    manipulation: Count = field("A social attribute.", default=2)
    appearance: Count = field("A social attribute.", default=2)
    perception: Count = field("A mental attribute.", default=2)
    intelligence: Count = field("A mental attribute.", default=2)
    wits: Count = field("A mental attribute.", default=2)
    skills: Mapping[Key, Count] | None = field("The dots in each skill.", default=None)

    @property
    def ratings(self) -> Ratings:
        attributes = {name: getattr(self, name) for name in ATTRIBUTES}
        return {"attributes": attributes, "skills": dict(self.skills or {})}


def sheet_of(who: Rated, *others: str) -> dict[str, int]:
    """All that a pool may name: skills, attributes, and other fields such as `willpower`."""
    sheet = dict.fromkeys(SKILLS, 0)
    sheet.update(who.skills.items())
    return sheet | who.dots(*ATTRIBUTES, *others)


def itemise(pool: Sum, rule: Rule, sheet: Mapping[str, int] | None) -> tuple[Modifier, ...]:
    """A line of arithmetic for each term of a pool, in order. Bare numbers need no sheet."""
    return tuple([_term(count, word, rule, sheet) for count, word in pool])


def label(rating: str) -> str:
    """As a sheet prints it: `Animal Ken`."""
    return re.sub(r"(?<![\w'’])\w", lambda initial: initial[0].upper(), spaced(rating))


def _term(count: int, word: str, rule: Rule, sheet: Mapping[str, int] | None) -> Modifier:
    if not word:
        return rule.modifier(count, "dice")
    if sheet is None:
        raise BadValue(f"The pool names {quoted(word)}, but nobody's sheet.", "Say who rolls.")
    if (rating := word if word in sheet else matching(word, sheet)) is None:
        remedy = suggest(word, sheet) or "Give the character that skill, or write a number."
        raise BadValue(f"{quoted(word)} is no attribute, and no skill on this sheet.", remedy)
    return rule.modifier(count * sheet[rating], label(rating))
