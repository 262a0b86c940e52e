from moonledger.projections.pack import Battle, Pack, Territory, Wolf

RANKS = ["alpha", "shaman", "beta", "wolf", "pup"]
CAST = [
    *(("pack.found", {"name": name, "element": name}) for name in ("Earth", "Ice", "Other")),
    *(
        ("pack.wolf", {"name": f"{pack} {rank}", "pack": pack, "rank": rank, "player": player})
        for pack in ("Earth", "Ice", "Other")
        for rank, player in zip(RANKS, ["a player", None, None, None, None], strict=True)
    ),
    ("pack.territory", {"name": "Ford", "holder": "Earth"}),
    ("pack.territory", {"name": "Ridge", "holder": "Other"}),
    ("pack.territory", {"name": "Kingswood", "kind": "preserve"}),
]


def _a_pack(random, state):
    return random.choice([pack.name for pack in state.all(Pack)] or ["none"])


def _declaration(random, state):
    battles = [battle for battle in state.all(Battle) if not battle.over]
    if not battles:
        return {"who": "Earth alpha", "move": "retreat"}
    who, target = map(state.name_of, random.sample(random.choice(battles).fighting, 2))
    move = random.choice(["bite", "bite", "vicious_bite", "magic", "retreat"])
    return {"who": who, "move": move, "target": None if move == "retreat" else target}


HINTS = {"hunters": _a_pack, "wolves": _a_pack, "pack.declare": _declaration}
WEIGHTS = {
    "pack.hunt": 3,
    "pack.declare": 5,
    "pack.round": 3,
    "pack.found": 0.1,
    "pack.territory": 0.3,
}


def check(state):
    for pack in state.all(Pack):
        members = [wolf for wolf in state.all(Wolf) if wolf.pack == pack.id and wolf.alive]
        assert pack.living(state) == members
        assert set(pack.land) == {
            each.id for each in state.all(Territory) if each.holder == pack.id
        }
        assert pack.food >= 0
        assert pack.deaths_owed >= 0
        assert members or not pack.deaths_owed
    for battle in state.all(Battle):
        fighters = [state.get(Wolf, id) for id in battle.fighting]
        assert all(wolf.battle == battle.id and not wolf.absence() for wolf in fighters)
        assert battle.over == (not fighters)
