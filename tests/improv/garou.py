from moonledger.projections.garou import Character

TRAITS = {"claws": 1, "mist": 3}
CAST = [
    ("garou.character", {"name": "Jason", "breed": "metis", "rage": 4, "traits": TRAITS}),
    ("garou.character", {"name": "Marit", "breed": "metis", "rage": 7, "conscience": 0}),
    ("garou.character", {"name": "Tobias", "rage": 2, "gnosis": 5, "traits": TRAITS}),
    *(("garou.character", {"name": name, "kind": "human"}) for name in ("Gloria", "Hal", "Ines")),
]
POOLS = ["4", "0", "wits+survival", "charisma+empathy", "instincts", "strength+rage-1"]


def _someone(fits):
    def hint(random, state):
        fit = [who.name for who in state.all(Character) if who.alive and fits(who, state)]
        return random.choice(fit or ["Jason"])

    return hint


def _ghost(random, state):
    ghosts = [ghost for who in state.all(Character) for ghost in who.ghosts]
    return state.name_of(random.choice(ghosts)) if ghosts else "Gloria"


def _trance(random, state):
    purpose = random.choice(["absolve", "gnosis", "trait"])
    lesson = {"trait": "howl", "level": random.randint(1, 5)} if purpose == "trait" else {}
    who = _werewolf(random, state)
    return {"who": who, "caern": "Greywater", "purpose": purpose, "span": "1 hour", **lesson}


_werewolf = _someone(lambda who, state: who.kind == "werewolf")
HINTS = {
    "who": _werewolf,
    "victim": _someone(lambda who, state: who.kind == "human"),
    "ghost": _ghost,
    "pool": lambda random, state: random.choice(POOLS),
    "trait": lambda random, state: random.choice(list(TRAITS)),
    "garou.trance": _trance,
    "garou.hold_back.who": _someone(lambda who, state: who.may_hold_at == state.clock.now),
    "garou.wake.who": _someone(lambda who, state: who.asleep),
    "garou.emerge.who": _someone(lambda who, state: who.trance),
}
WEIGHTS = {
    "garou.change": 3,
    "garou.hold_back": 3,
    "garou.provoke": 2,
    **dict.fromkeys(["garou.sleep", "garou.ward", "garou.trance"], 0.4),
    "garou.kill": 0.3,
    "garou.die": 0.1,
}


def check(state):
    everyone = state.all(Character)
    for who in everyone:
        assert all(0 <= dots <= 5 for dots in (who.conscience, who.instincts, who.courage))
        assert min(who.rage, who.willpower, who.gnosis, who.strain) >= 0
        assert who.rage <= 10 or "garou.rage.max" in state.settings
        assert who.form == "homid" or who.kind == "werewolf"
        assert who.form == "homid" or who.held_until is None
        assert who.form != "homid" or not (who.fed or who.forced)
        assert not (who.asleep and who.trance)
        assert who.alive or not who.ghosts
        assert set(who.gone) <= set(who.ghosts)
        if who.alive and who.faces_the_moon:
            assert who.moonrise > state.clock.now
    ghosts = [ghost for who in everyone for ghost in who.ghosts]
    assert len(ghosts) == len(set(ghosts))
    assert all(state.things[ghost].absence() == "dead" for ghost in ghosts)
