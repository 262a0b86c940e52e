"""The words for the classic World of Darkness pool."""

from ...engine.pools import HARDEST
from ...engine.rules import total
from ...events.pools import PoolRoll
from ...projections.words import counting
from . import Working


def pool_working(roll: PoolRoll) -> Working:
    faces = " ".join(map(str, roll.faces)) or "no dice"
    bought = " with Willpower" if roll.willpower and roll.pool else ""
    needed = f" of {roll.needed} needed" if roll.needed > 1 else ""
    successes = counting(roll.successes, "success", "successes")
    asked = total(roll.hardships)
    difficulty = f"{asked}, capped at {roll.difficulty}" if asked > HARDEST else roll.difficulty
    gist = f"{faces} at difficulty {difficulty}{bought}: {successes}{needed}"
    gist += ", a botch" if roll.outcome == "botch" else ""
    return Working(gist, [("Dice in the pool", roll.modifiers), ("Difficulty", roll.hardships)])
