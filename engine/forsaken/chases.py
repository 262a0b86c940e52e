"""What every chase has: its two sides, the trail between them, and an end."""

from collections.abc import Iterator

from ...events.base import Modifier, Span
from ...events.forsaken import ChaseEnded, Skill, Status, Terrain
from ...projections.clock import HOUR
from ...projections.forsaken import Character, Chase
from ...projections.state import State
from ...projections.words import counting
from ..actions import ADJUSTMENT
from ..rules import Rule
from ..ruling import Ruling
from .pool import dice_for, wound_penalty
from .rules import CONTESTED, TRAIL, URGE
from .traits import URGES, rating

SKILL: dict[Terrain, Skill] = {"wild": "survival", "city": "streetwise"}
BY_SIZE = {10: +2, 7: +1, 4: 0, 0: -1}
"""From each Size upward."""


def sides(state: State, chase: Chase) -> tuple[Character, Character]:
    return state.get(Character, chase.hunter), state.get(Character, chase.prey)


def chases_of(state: State, who: Character) -> list[Chase]:
    """Those still going on, in which she is the hunter or the prey."""
    running = (chase for chase in state.all(Chase) if chase.status == "tracking")
    return [chase for chase in running if who.id in (chase.hunter, chase.prey)]


def hunters_dice(state: State, chase: Chase, rule: Rule) -> Iterator[Modifier | None]:
    hunter, prey = sides(state, chase)
    size = rating(prey, "size")
    yield from dice_for(hunter, rule, "wits", SKILL[chase.terrain])
    yield TRAIL.modifier(chase.trail, "the trail's strength")
    yield TRAIL.modifier(-chase.age, f"a trail {counting(chase.age, 'day')} old")
    yield TRAIL.modifier(BY_SIZE[max(n for n in BY_SIZE if n <= size)], f"prey of Size {size}")
    yield TRAIL.modifier(+1, "bleeding prey") if chase.bleeding else None
    if hunter.is_werewolf:
        yield URGE.modifier(URGES[hunter.primal_urge].tracking, "Primal Urge's tracking bonus")
    yield wound_penalty(hunter)
    yield Modifier(ADJUSTMENT, chase.modifier, "the GM's adjustment")


def check_gap(miles: float) -> None:
    if miles <= 0:
        raise CONTESTED.refusal("Hunter and prey must be some way apart.", "Give miles over 0.")


def time_to_cover(miles: float) -> Span:
    return Span(max(1, round(miles * HOUR)))


def end_chase(ruling: Ruling, chase: Chase, status: Status, rule: Rule) -> None:
    ruling.emit(
        ChaseEnded(
            chase=chase.id, hunter=chase.hunter, prey=chase.prey, status=status, rule=rule.id
        )
    )
