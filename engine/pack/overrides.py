"""Keeping rosters, land and battles true when the GM overrides or retires something."""

from typing import Any

from ...events.pack import BattleEnded, Ceded, Joined
from ...projections.pack import Battle, Pack, Territory, Wolf
from ...projections.state import Thing
from ..ruling import Ruling
from .rules import LAND
from .wounds import forgive_if_empty, take_leave


def on_override(ruling: Ruling, thing: Thing, field: str, old: Any) -> None:
    match thing, field:
        case Wolf() as wolf, "alive" if not wolf.alive:
            take_leave(ruling, wolf)
        case Wolf() as wolf, "alive" if wolf.pack and ruling.state.things[wolf.pack].retired:
            ruling.emit(Joined(who=wolf.id, former=wolf.pack))
        case Wolf() as wolf, "pack" if wolf.pack != old:
            ruling.emit(Joined(who=wolf.id, pack=wolf.pack, former=old))
            if old:
                forgive_if_empty(ruling, ruling.state.get(Pack, old))
        case Territory() as land, "holder" if land.holder != old:
            ruling.emit(Ceded(territory=land.id, holder=land.holder, former=old))
        case Pack() as pack, "deaths_owed" if pack.deaths_owed and not pack.living(ruling.state):
            raise LAND.refusal(f"{pack.name} has no wolves, so it owes nothing.")


def on_retire(ruling: Ruling, thing: Thing) -> None:
    match thing:
        case Wolf():
            take_leave(ruling, thing)
        case Pack():
            for wolf in thing.living(ruling.state):
                ruling.emit(Joined(who=wolf.id, former=thing.id))
            for land in list(thing.land):
                ruling.emit(Ceded(territory=land, former=thing.id))
            forgive_if_empty(ruling, thing)
        case Territory() if thing.holder:
            ruling.emit(Ceded(territory=thing.id, former=thing.holder))
        case Battle() if not thing.over:
            ruling.emit(BattleEnded(battle=thing.id, round=max(1, thing.round - 1), winner="none"))
