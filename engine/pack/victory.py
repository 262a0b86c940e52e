"""How a battle ends."""

from ...events.base import Id
from ...events.pack import BattleEnded, Winner
from ...projections.pack import Battle, Wolf
from ...projections.state import State
from ..ruling import Ruling


def end_if_decided(ruling: Ruling, battle: Battle, fought: int) -> None:
    """`fought` is the last round that was."""
    left = set(battle.fighting)
    attackers, defenders = (not left.isdisjoint(s) for s in (battle.attackers, battle.defenders))
    if attackers and defenders:
        return
    if not left:
        ruling.emit(BattleEnded(battle=battle.id, round=fought, winner="none"))
        return
    winner: Winner = "attackers" if attackers else "defenders"
    sides = [_packs(ruling.state, side) for side in (battle.attackers, battle.defenders)]
    victors, vanquished = sides if attackers else reversed(sides)
    ruling.emit(
        BattleEnded(
            battle=battle.id, round=fought, winner=winner, victors=victors, vanquished=vanquished
        )
    )


def _packs(state: State, side: list[Id]) -> tuple[Id, ...]:
    return tuple({pack: None for id in side if (pack := state.get(Wolf, id).pack)})
