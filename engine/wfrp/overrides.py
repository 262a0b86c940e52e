"""Keeping Wounds, spells and beasts true when the GM overrides or retires something."""

from typing import Any

from ...events.wfrp import BeastCame, BeastLeft
from ...projections.state import Thing
from ...projections.wfrp import Character, Environment
from ..ruling import Ruling
from .beasts import beast_comes, beast_goes, part_with_beast
from .bleeding import take_leave
from .channelling import end_channelling
from .environments import rows_of
from .king import next_twilight
from .rules import BEAST, CHANNELLING, DAMAGE
from .wounds import change_bleeding


def on_override(ruling: Ruling, thing: Thing, field: str, old: Any) -> None:
    if getattr(thing, field) == old:
        return
    match thing, field:
        case Environment() as place, "table":
            rows_of(place.table)
        case Character() as who, "wounds" | "max_wounds" if who.wounds > who.max_wounds:
            cause = f"{who.name} cannot have {who.wounds} Wounds out of {who.max_wounds}."
            raise DAMAGE.refusal(cause, "Keep wounds at or under max_wounds, which can be set too.")
        case Character() as who, "alive" if not who.alive:
            take_leave(ruling, who)
        case Character() as who, "alive" | "bleeding" if who.bleeding:
            change_bleeding(ruling, who, 0)
        case Character() as who, "channel" if old == "gathering":
            end_channelling(ruling, who, who.channel)
        case Character() as who, "channel" if who.channel == "gathering" and not who.alive:
            raise CHANNELLING.refusal(f"{who.name} is dead.", f"Set {who.name}.alive first.")
        case Character() as who, "beast":
            _follow_beast(ruling, who, old)
        case Character() as who, "beast_status" | "beast_until":
            _follow_service(ruling, who, field)


def on_retire(ruling: Ruling, thing: Thing) -> None:
    if isinstance(thing, Character):
        take_leave(ruling, thing)


def _follow_beast(ruling: Ruling, who: Character, old: Any) -> None:
    if who.beast is None:
        ruling.emit(BeastLeft(who=who.id, beast=old, parting="dismissed"))
    elif not who.alive:
        raise BEAST.refusal(f"No beast serves the dead {who.name}.", f"Set {who.name}.alive first.")
    elif old is None:
        ruling.emit(BeastCame(who=who.id, beast=who.beast, until=next_twilight(ruling.clock)))


def _follow_service(ruling: Ruling, who: Character, field: str) -> None:
    if who.beast is None:
        raise BEAST.refusal(f"{who.name} has no beast.", f"Set {who.name}.beast first.")
    if who.beast_status == "none" or who.beast_until is None:
        part_with_beast(ruling, who, "dismissed")
    elif who.beast_until <= ruling.clock.now:
        beast_goes.fire(ruling, who)
    elif field == "beast_status" and who.beast_status == "present":
        beast_comes.fire(ruling, who)
    elif field == "beast_status":
        raise BEAST.refusal(f"{who.name}'s beast has come already.", "To send it off, set none.")
