"""The character sheet that the classic World of Darkness games share."""

from collections.abc import Mapping

from .base import Key, Made
from .records import record


@record
class RatedMade(Made):
    """A character came into the campaign, with so many dots in each attribute and skill."""

    attributes: Mapping[str, int]
    skills: Mapping[Key, int]
