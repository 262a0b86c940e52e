"""Keeping a Rot's deadlines and limits true when the GM overrides or retires her."""

from collections.abc import Iterator
from typing import Any

from ...events.rot import Attached, Departed, DowntimeEnded, Preserved
from ...projections.rot import MOST_ANGST, Rot
from ..rules import Rule
from ..ruling import Ruling
from . import rules
from .condition import body_of, follow_health, knock_out, rouse, settle
from .decay import preserve, put_off, sink
from .fates import depart, depart_if_ruined
from .shadow import harden

FATE_RULES = {"void": rules.VOID, "shambler": rules.ANGST}


def on_override(ruling: Ruling, rot: Rot, field: str, old: Any) -> None:
    for rule, cause, remedy in _contradictions(rot, field):
        raise rule.refusal(cause, remedy)
    if getattr(rot, field) == old:
        return
    if rot.fate == "none":
        _follow(ruling, rot, field, old)
    elif field == "fate":
        rule = FATE_RULES.get(rot.fate, rules.HARROWING)
        ruling.emit(Departed(who=rot.id, rule=rule.id, fate=rot.fate, fettered=bool(rot.fetters)))


def on_retire(ruling: Ruling, rot: Rot) -> None:
    rouse(ruling, rot)
    if rot.downtime:
        ruling.emit(DowntimeEnded(who=rot.id))


def _contradictions(rot: Rot, field: str) -> Iterator[tuple[Rule, str, str]]:
    name, gone = rot.name, rot.fate != "none"
    if gone and field in ("decay", "upkeep_due", "decays_at", "knocked_out_until", "animated"):
        yield rules.HARROWING, f"{name} has left the corpse.", "Set fate to none first."
    if rot.health < 0:
        yield rules.OVERKILL, f"{name} has only {rot.levels} Health levels.", "Set fewer wounds."
    if field == "body" and rot.body != body_of(rot):
        cause = f"A {rot.decay} body with {rot.health} Health cannot be {rot.body}."
        yield rules.OVERKILL, cause, "Set the wounds or the decay instead."
    if field == "animated" and not set(rot.animated) <= set(rot.lost_limbs):
        yield rules.ANIMATE, "Only a lost limb can be animated.", "Set lost_limbs first."
    if field == "upkeep_due" and (rot.upkeep_due is None) != (rot.decay == "spent"):
        yield rules.UPKEEP, "Every body but a spent one has upkeep due.", "Set decay instead."
    if field == "decays_at" and rot.decay == "spent" and rot.decays_at is not None:
        yield rules.DECAY, "A spent body can sink no further.", "Set decay first."
    if field == "spectre" and not rot.spectre and rot.permanent_angst == MOST_ANGST:
        yield rules.ANGST, "Ten permanent Angst make a Spectre.", "Lower permanent_angst first."
    if field == "fate" and not gone and (lack := _unfit(rot)):
        yield rules.HARROWING, f"{name} would leave the body again at once.", f"Set {lack} first."


def _unfit(rot: Rot) -> str | None:
    """The field that keeps her from going back into the corpse."""
    if not rot.corpus:
        return "corpus"
    if rot.spectre:
        return None if rot.willpower else "willpower"
    return "aggravated" if rot.aggravated == rot.levels else None


def _follow(ruling: Ruling, rot: Rot, field: str, old: Any) -> None:
    standing = not rot.immobile
    match field:
        case "decay":
            sink(ruling, rot, rot.decay)
        case "fate" if rot.decay != "spent":
            preserve(ruling, rot)
        case "upkeep_due" if rot.upkeep_due is not None and rot.decays_at is not None:
            ruling.emit(Preserved(who=rot.id, upkeep_due=rot.upkeep_due))
        case "stamina" if rot.upkeep_due is not None and rot.decays_at is not None:
            put_off(ruling, rot, rot.upkeep_due)
        case "lost_limbs":
            for limb in old:
                if limb not in rot.lost_limbs:
                    ruling.emit(Attached(who=rot.id, limb=limb))
        case "spectre" if rot.downtime:
            # Whether downtime gives Angst is decided as it begins.
            ruling.emit(DowntimeEnded(who=rot.id))
    follow_health(ruling, rot)
    depart_if_ruined(ruling, rot)
    if rot.spectre and not rot.willpower:
        depart(ruling, rot, "willpower")
    if field != "decay" and standing and not rot.health:
        knock_out(ruling, rot)
    settle(ruling, rot)
    if rot.fate == "none":
        harden(ruling, rot)
