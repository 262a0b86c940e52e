"""The attributes and skills that the classic World of Darkness games share."""

from typing import dataclass_transform

from attrs import define

from ..events.base import Key
from .state import Count, K, Thing

PHYSICAL = ("strength", "dexterity", "stamina")
SOCIAL = ("charisma", "manipulation", "appearance")
MENTAL = ("perception", "intelligence", "wits")
ATTRIBUTES = (*PHYSICAL, *SOCIAL, *MENTAL)


@dataclass_transform(kw_only_default=True)
def _shared(cls: type[K]) -> type[K]:
    """As `@thing`, for a base. mypy sees no fields inherited from a plain attrs class."""
    return define(cls, kw_only=True)


@_shared
class Rated(Thing):
    """A character with the nine attributes, and whatever skills the player wrote down."""

    strength: Count
    dexterity: Count
    stamina: Count
    charisma: Count
    manipulation: Count
    appearance: Count
    perception: Count
    intelligence: Count
    wits: Count
    skills: dict[Key, Count]

    def dots(self, *names: str) -> dict[str, int]:
        return {name: getattr(self, name) for name in names}
