"""Wolves who act together."""

from collections.abc import Sequence

from ...projections.pack import Pack, Wolf
from ...projections.state import State
from ..rules import Rule

Band = tuple[Wolf | Pack, ...]
"""Wolves by name. A pack stands for all its living members but pups."""


def muster(state: State, band: Band, rule: Rule) -> list[Wolf]:
    wolves: list[Wolf] = []
    for each in band:
        if isinstance(each, Wolf):
            wolves.append(each)
        elif grown := each.living(state, but="pup"):
            wolves += grown
        else:
            raise rule.refusal(f"{each.name} has no grown wolf alive.", "Name any pups one by one.")
    if not wolves:
        raise rule.refusal("No wolf is named.", "Name some wolves, or a pack.")
    if len(band) > 1:
        each_once(wolves, rule)
    return wolves


def of_one_pack(state: State, band: Band, rule: Rule) -> tuple[Pack, list[Wolf]]:
    wolves = muster(state, band, rule)
    first = wolves[0]
    if first.pack is None:
        raise rule.refusal(f"{first.name} has no pack.", "Give it one with pack.promote.")
    for wolf in wolves if len(band) > 1 else ():
        if wolf.pack != first.pack:
            cause = f"{wolf.name} is not of {first.name}'s pack."
            raise rule.refusal(cause, "Name wolves of one pack.")
    return state.get(Pack, first.pack), wolves


def each_once(wolves: Sequence[Wolf], rule: Rule) -> None:
    seen = set()
    for wolf in wolves:
        if wolf.id in seen:
            raise rule.refusal(f"{wolf.name} is named twice.", "Name each wolf once.")
        seen.add(wolf.id)
