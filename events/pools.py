"""The roll that the classic World of Darkness games share."""

from typing import Literal

from .base import Modifier, Roll
from .records import record

Edition = Literal["classic", "revised"]
Botching = Literal[Edition, "never"]
PoolOutcome = Literal["botch", "failure", "success"]


@record
class PoolRoll(Roll):
    """A pool of d10s against a difficulty. Its `modifiers` sum to the pool."""

    pool: int
    difficulty: int
    """As rolled: from 2 to 10."""
    needed: int
    successes: int
    outcome: PoolOutcome
    botching: Botching
    willpower: bool = False
    hardships: tuple[Modifier, ...] = ()
    """These sum to the difficulty before it is held between 2 and 10."""
