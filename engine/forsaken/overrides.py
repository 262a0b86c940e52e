"""Keeping tracks, senses and chases true when the GM overrides or retires something."""

from typing import Any, get_args

from ...events.errors import BadValue
from ...events.forsaken import (
    BloodFaded,
    ChaseChanged,
    Healed,
    Resource,
    SensesSent,
    TiltEnded,
    Wounds,
)  # fmt: skip
from ...projections.forsaken import Character, Chase
from ...projections.state import Thing
from ...projections.words import key
from ..ruling import Ruling
from .blood import end_blood_trail, taste
from .characters import senses_return, shift
from .chases import check_gap, end_chase, sides
from .cold import retime_fading
from .conditions import end_healed_tilts
from .contest import run_contest
from .healing import time_healing
from .health import refit, take_leave, take_stock
from .resources import spend
from .rules import BLOOD, COLD, CONTESTED, FORM, HEALTH, POOL, SENSES, TRAIL, URGE
from .senses import check_crossing
from .tracking import hold_trail
from .traits import most, require_werewolf, titled

LIMITED_BY = {"essence": URGE, "willpower": POOL}


def on_override(ruling: Ruling, thing: Thing, field: str, old: Any) -> None:
    if getattr(thing, field) == old:
        return
    if isinstance(thing, Chase):
        _follow_chase(ruling, thing, field, old)
    elif isinstance(thing, Character):
        _follow_body(ruling, thing, field, old)
        _follow_senses(ruling, thing, field, old)
        _follow_sheet(ruling, thing, field)


def on_retire(ruling: Ruling, thing: Thing) -> None:
    if isinstance(thing, Character):
        take_leave(ruling, thing)
    elif isinstance(thing, Chase) and thing.status == "tracking":
        end_chase(ruling, thing, "lost", TRAIL)


def _follow_body(ruling: Ruling, who: Character, field: str, old: Any) -> None:
    match field:
        case "alive" if who.alive and who.aggravated == who.boxes:
            cause = f"Every box of {who.name}'s track is aggravated."
            raise HEALTH.refusal(cause, f"First set {who.name}.aggravated lower.")
        case "alive":
            if not who.alive:
                take_leave(ruling, who)
            time_healing(ruling, who)
        case "bashing" | "lethal" | "aggravated":
            _follow_wounds(ruling, who, field, old)
        case "stamina" | "size":
            refit(ruling, who)
        case "boxes":
            refit(ruling, who, who.boxes)
        case "form":
            require_werewolf(who, FORM, "change form")
            shift(ruling, who, who.form, former=old)
        case "kind" if "werewolf" in (old, who.kind):
            if who.form != "hishu" or who.senses != "human" or who.across:
                shift(ruling, who, "hishu", former=who.form)
            end_blood_trail(ruling, who)
            time_healing(ruling, who, restart=who.healing)


def _follow_wounds(ruling: Ruling, who: Character, kind: str, old: int) -> None:
    if (marked := sum(who.wounds)) > who.boxes:
        cause = f"{who.name} has {who.boxes} boxes, too few for {marked} wounds."
        raise HEALTH.refusal(cause, "Set fewer, or let forsaken.damage roll them over.")
    if (closed := old - getattr(who, kind)) > 0:
        mended = Wounds(**{kind: closed})
        ruling.emit(Healed(who=who.id, mended=mended, wounds=who.wounds, rule=HEALTH.id))
        end_healed_tilts(ruling, who)
    take_stock(ruling, who)


def _follow_senses(ruling: Ruling, who: Character, field: str, old: Any) -> None:
    match field:
        case "senses" | "across":
            require_werewolf(who, SENSES, "change senses")
            check_crossing(who)
        case "lost_senses" if set(who.across) & set(who.lost_senses):
            across = tuple(sense for sense in who.across if sense not in who.lost_senses)
            ruling.emit(SensesSent(who=who.id, across=across, gift=who.on_both_sides))
        case "lost_senses" if who.senses_due is not None and not who.lost_senses:
            senses_return.fire(ruling, who)
        case "quarry" if who.quarry:
            taste(ruling, who, ruling.state.get(Character, who.quarry))
        case "quarry":
            ruling.emit(BloodFaded(who=who.id, quarry=old))
        case "quarry_until" if not who.quarry:
            raise BLOOD.refusal(f"{who.name} has no blood trail.", f"First set {who.name}.quarry.")
        case "quarry_until" if who.quarry_until is None or who.quarry_until <= ruling.clock.now:
            end_blood_trail(ruling, who)


def _follow_sheet(ruling: Ruling, who: Character, field: str) -> None:
    if field in ("tilts", "conditions"):
        held = getattr(who, field)
        if len(set(map(key, held))) < len(held):
            raise BadValue("A Condition or Tilt is held only once.", "Name each once.")
    for tilt in [tilt for tilt in who.hurts if tilt not in who.tilts]:
        ruling.emit(TiltEnded(who=who.id, tilt=tilt))
    for resource in get_args(Resource):
        if (excess := getattr(who, resource) - (limit := most(who, resource))) > 0:
            if field == resource:
                cause = f"{who.name} can hold no more than {limit} {titled(resource)}."
                raise LIMITED_BY[resource].refusal(cause, "Set less, or first raise the limit.")
            spend(ruling, who, resource, URGE, excess)


def _follow_chase(ruling: Ruling, chase: Chase, field: str, old: Any) -> None:
    match field:
        case "hunter" | "prey":
            raise TRAIL.refusal("A chase keeps its two sides.", "Begin another: forsaken.track.")
        case "spoor" | "needed" if old is None:
            remedy = "First give forsaken.chase contested=yes."
            raise CONTESTED.refusal(f"{chase.name} is uncontested, and counts no spoor.", remedy)
        case "spoor" | "needed" if getattr(chase, field) is None:
            raise CONTESTED.refusal(f"{chase.name} is contested.", f"Give its {field} a number.")
        case "spoor" if not chase.spoor and chase.status == "tracking":
            end_chase(ruling, chase, "lost", COLD)
        case "status" if chase.status == "tracking":
            _resume(ruling, chase)
        case "status":
            end_chase(ruling, chase, chase.status, TRAIL)
        case "miles":
            check_gap(chase.miles)
        case "weather" | "fades":
            if field == "weather" and chase.fades:
                ruling.emit(ChaseChanged(chase=chase.id, weather=chase.weather))
            retime_fading(ruling, chase)


def _resume(ruling: Ruling, chase: Chase) -> None:
    for who in sides(ruling.state, chase):
        if absence := who.absence():
            raise TRAIL.refusal(f"{who.name} is {absence}.", "A chase needs both its sides.")
    if chase.needed is None:
        hold_trail(ruling, chase)
    elif chase.spoor:
        run_contest(ruling, chase, chase.spoor, chase.needed)
    else:
        raise COLD.refusal(f"{chase.name} has no spoor left.", f"First set {chase.name}.spoor.")
