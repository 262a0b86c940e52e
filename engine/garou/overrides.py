"""Keeping deadlines, forms and hauntings true when the GM overrides or retires something."""

from typing import Any

from ...events.base import Id
from ...events.garou import ControlGained
from ...projections.garou import Character
from ..ruling import Ruling
from .change import add_strain, shift
from .characters import check_rage
from .ghosts import die, free_ghosts, haunted_by
from .rules import CHANGE, FLESH, GHOST, TRANCE
from .sleep import await_sunset, leave_shelter


def on_override(ruling: Ruling, who: Character, field: str, old: Any) -> None:
    if getattr(who, field) == old:
        return
    match field:
        case "alive" if who.alive:
            _lay_to_rest(ruling, who)
            await_sunset(ruling, who)
        case "alive":
            die(ruling, who)
        case "kind" if who.kind == "werewolf":
            await_sunset(ruling, who)
        case "kind" if who.form != "homid" or who.changing or who.held_until is not None:
            shift(ruling, who, "homid", CHANGE)
        case "form" if who.kind == "human":
            raise CHANGE.refusal(f"{who.name} is human.", "Set the kind to werewolf first.")
        case "form":
            shift(ruling, who, who.form, CHANGE)
        case "fed" if who.form == "homid":
            raise FLESH.refusal(f"{who.name} is in homid.", "Only feeding in another form counts.")
        case "rage" if who.rage > old:
            check_rage(ruling, who.rage)
        case "strain" if not old:
            add_strain(ruling, who, 0)
        case "control" if who.control:
            ruling.emit(ControlGained(who=who.id, until=ruling.clock.next_sunrise))
        case "asleep" if who.trance:
            raise TRANCE.refusal(f"{who.name} is in a trance.", "It lasts until garou.emerge.")
        case "asleep" if who.alive:
            leave_shelter(ruling, who)
        case "ghosts":
            for ghost in who.ghosts:
                _check_ghost(ruling, who, ghost)
            free_ghosts(ruling, who, [ghost for ghost in old if ghost not in who.ghosts])


def on_retire(ruling: Ruling, who: Character) -> None:
    free_ghosts(ruling, who, who.ghosts)
    _lay_to_rest(ruling, who)


def _lay_to_rest(ruling: Ruling, ghost: Character) -> None:
    for who in haunted_by(ruling.state, ghost.id):
        free_ghosts(ruling, who, [ghost.id])


def _check_ghost(ruling: Ruling, who: Character, id: Id) -> None:
    ghost = ruling.state.things[id]
    if not who.alive:
        raise GHOST.refusal(f"{who.name} is dead.", "Only the living are haunted.")
    if not isinstance(ghost, Character) or ghost.absence() != "dead":
        raise GHOST.refusal(f"{ghost.name} cannot be a ghost.", "Name a dead garou.character.")
    if len(haunted_by(ruling.state, id)) > 1:
        raise GHOST.refusal(f"{ghost.name} haunts another.", "Take it off that sheet first.")
