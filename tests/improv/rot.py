from moonledger.projections.rot import Rot, present

TIES = {
    "fetters": {"locket": 3, "grave": 2},
    "passions": {"love": 3, "duty": 2},
    "dark_passions": {"envy": 5},
}
CAST = [
    ("rot.character", {"name": "Bob", "stamina": 3, "pathos": 10, "willpower": 9, **TIES}),
    ("rot.character", {"name": "Ida", "decay": "rotting", "angst": 9, "autopay": False, **TIES}),
    ("rot.character", {"name": "Mould", "decay": "rotten", "permanent_angst": 9, **TIES}),
    ("rot.character", {"name": "Hollow", "spectre": True, "medium": True, **TIES}),
]
POOLS = ["strength", "strength+brawl", "stamina+1", "dexterity+melee", "wits+alertness", 4]


def _of(suits, **fields):
    """An action for a Rot that it suits, if there is one. Each field is drawn from her."""

    def hint(random, state):
        everyone = list(state.kinds[Rot].values())
        rot = random.choice([rot for rot in present(state) if suits(rot)] or everyone)
        drawn = {name: random.choice(options(rot) or ["head"]) for name, options in fields.items()}
        return {"who": rot.name, **drawn}

    return hint


def _newcomer(random, state):
    return {
        "name": f"Corpse {len(state.things)}",
        "decay": random.choice(["fresh", "fresh", "rotting", "rotten", "spent"]),
        "spectre": random.random() < 0.2,
        "autopay": random.random() < 0.5,
        "angst": random.randint(0, 10),
        "permanent_angst": random.choice([1, 1, 9]),
        **TIES,
    }


def _damage(random, state):
    kinds = ["bullet", "bashing", "lethal", "lethal", "shotgun", "aggravated", "spiritual"]
    return _of(bool)(random, state) | {
        "kind": random.choice(kinds),
        random.choice(["pool", "amount"]): random.randint(0, 7),
        "armor": random.choice([0, 0, 2]),
        "head": random.random() < 0.1,
        "limbs": random.choice([[], [], ["head"], ["right_leg"]]),
    }


def _usury(random, state):
    receiver = _of(lambda rot: rot.corpus < rot.permanent_corpus)(random, state)["who"]
    return {"giver": _of(bool)(random, state)["who"], "receiver": receiver, "amount": 1}


HINTS = {
    "rot.character": _newcomer,
    "rot.damage": _damage,
    "rot.usury": _usury,
    "rot.pay": _of(lambda rot: rot.decays_at),
    "rot.wake": _of(lambda rot: rot.slumbering),
    "rot.catharsis": _of(lambda rot: rot.angst > rot.permanent_willpower),
    "rot.heal": _of(lambda rot: rot.corpus < 10, kind=lambda rot: ["bashing", "lethal", "corpus"]),
    "rot.attach": _of(lambda rot: rot.lost_limbs, limb=lambda rot: rot.lost_limbs),
    "rot.animate": _of(lambda rot: rot.lost_limbs, limbs=lambda rot: rot.lost_limbs),
    "rot.roll.pool": lambda random, state: random.choice(POOLS),
    "rot.dark_passion.passion": lambda random, state: "envy",
    "fetter": lambda random, state: random.choice(["locket", "grave"]),
    "passion": lambda random, state: random.choice(["love", "duty"]),
    "thorn": lambda random, state: random.choice(["mirror", "dark_allies", "tainted_relic"]),
}
WEIGHTS = {"rot.roll": 4, "rot.damage": 3, "rot.heal": 2, "rot.slumber": 0.6, "rot.spend": 0.5}


def check(state):
    for rot in state.all(Rot):
        assert min(rot.health, rot.bashing, rot.lethal, rot.aggravated) >= 0
        assert rot.levels == {"fresh": 6, "rotting": 5}.get(rot.decay, 4)
        assert min(rot.corpus, rot.willpower) >= 0
        assert 0 <= rot.pathos <= 10
        assert len(set(rot.lost_limbs)) == len(rot.lost_limbs)
        assert set(rot.animated) <= set(rot.lost_limbs)
        if rot.fate == "none":
            _check_embodied(rot)
        else:
            assert not any([rot.downtime, rot.awake, rot.upkeep_due, rot.decays_at])


def _check_embodied(rot):
    assert rot.corpus > 0
    assert rot.willpower > 0 if rot.spectre else rot.permanent_angst < 10
    assert 0 <= rot.angst < 10
    assert (rot.decay == "spent") == (rot.body == "worthless") == (rot.upkeep_due is None)
    assert (rot.body == "ok") == (rot.health > 0 and rot.decay != "spent")
    assert rot.downtime == ((rot.pace == "idle" or rot.immobile) and not rot.slumbering)
    assert (rot.angst_due is not None) == (rot.downtime and not rot.spectre)
