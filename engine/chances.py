"""Each kind of roll says how likely its outcomes were. `odds` and `luck` both ask here."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from ..events import registry
from ..events.base import Roll

if TYPE_CHECKING:
    from fractions import Fraction

R = TypeVar("R", bound=Roll)
Chances = Mapping[str, "Fraction"]

_declared: dict[type, Callable[[Any], Chances]] = {}


def chances(reckon: Callable[[R], Chances]) -> Callable[[R], Chances]:
    """Register `reckon(roll)` for the type that `roll` is annotated with.

    It reads only what was settled before the dice fell, and scores as play does.
    """
    _declared[reckon.__annotations__["roll"]] = reckon
    return reckon


def chances_of(roll: Roll) -> Chances:
    """Every outcome that the roll could have had, worst first where they have an order."""
    registry.load(registry.system_of(roll.type), "engine")
    return next(_declared[cls] for cls in type(roll).__mro__ if cls in _declared)(roll)


def shares(weights: Mapping[Any, int], order: Iterable[str] = ()) -> Chances:
    """Whole-number weights, or an icepool die, as chances. `order` lists outcomes, even unmet."""
    from fractions import Fraction

    whole = sum(weights.values())
    found = {str(outcome): Fraction(weight, whole) for outcome, weight in weights.items()}
    return dict.fromkeys(order, Fraction(0)) | found


def by_face(sides: int, score: Callable[[int], str], order: Iterable[str] = ()) -> Chances:
    """The chances of a roll of one die."""
    return shares(Counter(map(score, range(1, sides + 1))), order)


@chances
def face_chances(roll: Roll) -> Chances:
    """A single die whose kind of roll says no more has its face as its outcome."""
    return by_face(roll.sides, str)
