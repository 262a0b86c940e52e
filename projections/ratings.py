"""The attributes and skills that the classic World of Darkness games share."""

from attrs import define

from ..events.base import Key
from .state import Count, Thing

PHYSICAL = ("strength", "dexterity", "stamina")
SOCIAL = ("charisma", "manipulation", "appearance")
MENTAL = ("perception", "intelligence", "wits")
ATTRIBUTES = (*PHYSICAL, *SOCIAL, *MENTAL)


@define(kw_only=True)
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
