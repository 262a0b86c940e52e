"""Packs, wolves, land and battles as they stand."""

from collections.abc import Iterator

from ....projections.pack import Battle, Pack, Territory, Wolf
from ....projections.state import State
from ....projections.words import counting
from ...blocks import Block, Card, Facts, Heading, Table
from .. import named, spaced
from .story import ATTACKS, INJURY, title, wolves


def sheet(thing: Pack | Wolf | Territory | Battle, state: State) -> Card:
    match thing:
        case Pack():
            return _pack(thing, state)
        case Wolf():
            return _wolf(thing, state)
        case Territory():
            return Card(thing.name, _tenure(thing), [Facts([("Holder", _holder(thing, state))])])
        case Battle():
            return _battle(thing, state)


def summary(state: State) -> Iterator[Block]:
    rows = [
        [
            pack.name,
            str(pack.size(state)),
            str(sum(not state.get(Wolf, id).alive for id in pack.roster)),
            f"{pack.food:g}",
            pack.hunger,
            str(pack.deaths_owed),
            ", ".join(map(state.name_of, pack.land)) or "none",
        ]
        for pack in state.all(Pack)
    ]
    if rows:
        yield Heading("The packs")
        yield Table(["Pack", "Wolves", "Dead", "Food", "Hunger", "Deaths owed", "Land"], rows)


def overview(state: State) -> Iterator[Block]:
    for pack in state.all(Pack):
        yield _pack(pack, state)
    if loners := [wolf for wolf in state.all(Wolf) if not wolf.pack]:
        yield Card("Loners", "", _roll_call(loners))
    if land := state.all(Territory):
        rows = [[_marked(each), _tenure(each), _holder(each, state)] for each in land]
        yield Card("The land", "", [Table(["Territory", "Kind", "Holder"], rows)])
    yield from (_battle(battle, state) for battle in state.all(Battle) if not battle.over)


def _pack(pack: Pack, state: State) -> Card:
    facts = [
        ("Food", f"{pack.food:g} so far this moon; {pack.hunger}"),
        ("Land", named(pack.land, state.name_of) or "none"),
        ("Owes", counting(pack.deaths_owed, "death") if pack.deaths_owed else ""),
    ]
    members = [wolf for id in pack.roster if not (wolf := state.get(Wolf, id)).retired]
    element = "" if pack.element == "other" else f", with {pack.element} as its element"
    subtitle = f"a pack of {wolves(pack.size(state))}{element}"
    return Card(_marked(pack), subtitle, [Facts(facts), *_roll_call(members)])


def _roll_call(wolves: list[Wolf]) -> list[Block]:
    rows = [
        [_marked(wolf), _standing(wolf), str(wolf.age), INJURY[wolf.injury], wolf.player or ""]
        for wolf in wolves
        if wolf.alive
    ]
    dead = Facts([("Dead", ", ".join(wolf.name for wolf in wolves if not wolf.alive))])
    return [dead, Table(["Wolf", "Rank", "Moons", "Health", "Player"], rows)] if rows else [dead]


def _wolf(wolf: Wolf, state: State) -> Card:
    gifts = ["may attack with magic"] * wolf.magic + ["destined to be a shaman"] * wolf.destined
    facts = [
        ("Health", INJURY[wolf.injury] if wolf.alive else "dead"),
        ("Age", counting(wolf.age, "moon")),
        ("Player", wolf.player or ""),
        ("Powers", ", ".join(wolf.powers)),
        ("Gifts", ", ".join(gifts)),
        ("Fighting in", state.name_of(wolf.battle) if wolf.battle else ""),
    ]
    home = f" of {state.name_of(wolf.pack)}" if wolf.pack else ", a loner"
    return Card(wolf.name, _standing(wolf) + home, [Facts(facts)])


def _battle(battle: Battle, state: State) -> Card:
    rows = []
    for side, ids in (("attacker", battle.attackers), ("defender", battle.defenders)):
        for wolf in (state.get(Wolf, id) for id in ids):
            intent = battle.moves.get(wolf.id)
            if intent and intent.foe:
                move = f"{ATTACKS[intent.move]} at {state.name_of(intent.foe)}"
            elif wolf.id in battle.fighting:
                move = "retreat" if intent else "yet to declare"
            else:
                move = "" if battle.over else "out of the battle"
            rows.append([wolf.name, side, INJURY[wolf.injury] if wolf.alive else "dead", move])
    won = "nobody won" if battle.winner == "none" else f"the {battle.winner} won"
    status = f"{won} in round {battle.round}" if battle.over else f"round {battle.round}"
    facts = [
        ("Fought over", state.name_of(battle.territory) if battle.territory else ""),
        ("At the camp of", state.name_of(battle.camp) if battle.camp else ""),
    ]
    subtitle = f"{'a Challenge' if battle.challenge else 'a battle'}, {status}"
    return Card(
        battle.name, subtitle, [Facts(facts), Table(["Wolf", "Side", "Health", "Move"], rows)]
    )


def _standing(wolf: Wolf) -> str:
    return title(wolf.rank) + ("" if wolf.breed == "wolf" else f" ({spaced(wolf.breed)})")


def _tenure(land: Territory) -> str:
    return "royal preserve" if land.kind == "preserve" else "disputed land"


def _holder(land: Territory, state: State) -> str:
    if not land.holder:
        return "no pack"
    return state.name_of(land.holder) + (", until the moon ends" if land.kind == "preserve" else "")


def _marked(thing: Pack | Wolf | Territory) -> str:
    return f"{thing.name} (secret)" if thing.secret else thing.name
