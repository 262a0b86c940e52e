from moonledger.engine.forsaken.traits import most
from moonledger.projections.forsaken import Character, Chase

CAST = [
    ("forsaken.character", {"name": "Mara Grey", "wits": 3, "skills": {"survival": 2}}),
    ("forsaken.character", {"name": "Iron Tom", "primal_urge": 4, "stamina": 5}),
    ("forsaken.character", {"name": "Eli", "kind": "wolf_blooded", "lost_senses": ["sight"]}),
    ("forsaken.character", {"name": "Poacher", "kind": "human", "skills": {"survival": 1}}),
    ("forsaken.character", {"name": "Clerk", "kind": "human", "wits": 1}),
    ("forsaken.character", {"name": "Leech", "kind": "vampire"}),
]
POOLS = ["0", "3", "7", "wits+survival+1", "strength+brawl", "intelligence+occult-2"]


def _anyone(random, state, suits=lambda who: True):
    living = [who for who in state.all(Character) if who.alive and suits(who)]
    return random.choice(living).name if living else "Mara Grey"


def _witness(random, state):
    return {
        "who": _anyone(random, state, lambda who: who.kind == "human"),
        "of": _anyone(random, state, lambda who: who.is_werewolf and who.lethal),
    }


def _resolution(random, state):
    held = [(who.name, each) for who in state.all(Character) for each in who.tilts + who.conditions]
    who, condition = random.choice(held or [("Mara Grey", "lunacy")])
    return {"who": who, "condition": condition}


def _drama(random, state):
    offers = [(id, chase) for chase in state.all(Chase) for id in chase.may_dramatize]
    if not offers:
        return {"who": "Mara Grey", "chase": "Mara Grey"}
    id, chase = random.choice(offers)
    return {"who": state.name_of(id), "chase": chase.name}


HINTS = {
    "pool": lambda random, state: random.choice(POOLS),
    "again": lambda random, state: random.choice([8, 9, 10]),
    "trail": lambda random, state: random.randint(-3, 3),
    "tilt": lambda random, state: random.choice(["arm wrack", "leg wrack", "blinded"]),
    "forsaken.track.miles": lambda random, state: random.choice([0.25, 1, 6, 20]),
    "forsaken.track.contested": lambda random, state: True,
    "forsaken.witness": _witness,
    "forsaken.resolve": _resolution,
    "forsaken.dramatize": _drama,
}
WEIGHTS = {
    "forsaken.damage": 3,
    "forsaken.shift": 2,
    "forsaken.track": 3,
    "forsaken.dramatize": 3,
    "forsaken.witness": 2,
    "forsaken.character": 0.5,
    "forsaken.first_change": 0.2,
}


def check(state):
    for who in state.all(Character):
        _check_character(who, state)
    for chase in state.all(Chase):
        running = chase.status == "tracking"
        sides = [state.get(Character, id) for id in (chase.hunter, chase.prey)]
        assert not (running and any(who.absence() for who in sides))
        assert (chase.spoor is None) == (chase.needed is None)
        assert bool(chase.rolls_due) == bool(chase.fade_due) == (running and chase.contested)
        assert bool(chase.find_due) == (running and not chase.contested)
        assert not chase.contested or chase.spoor >= running


def _check_character(who, state):
    assert min(who.wounds) >= 0
    assert sum(who.wounds) <= who.boxes
    assert not (who.alive and who.aggravated == who.boxes)
    assert 0 <= who.essence <= most(who, "essence")
    assert 0 <= who.willpower <= most(who, "willpower")
    assert bool(who.healing) == (who.alive and any(who.wounds))
    assert all(due > state.clock.now for due in who.healing.values())
    assert len(set(who.conditions)) == len(who.conditions)
    assert set(who.hurts) <= set(who.tilts)
    assert not set(who.across) & set(who.lost_senses)
    assert who.is_werewolf or (who.form, who.senses, who.across) == ("hishu", "human", [])
    assert (who.quarry is None) == (who.quarry_until is None)
    assert not (who.quarry and state.things[who.quarry].absence())
