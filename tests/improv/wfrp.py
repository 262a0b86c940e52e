from moonledger.projections.wfrp import Character

CAST = [
    ("wfrp.character", {"name": "Elsa", "wounds": 30, "channelling": 55, "seer": True}),
    ("wfrp.character", {"name": "Otto", "wounds": 20, "strength": 55, "pray": 70}),
    ("wfrp.character", {"name": "Greta", "channelling": 40, "pray": 60, "corruption": 30}),
    ("wfrp.environment", {"name": "Marsh", "table": {"1-59": "frog", "60+": "heron"}}),
]


def _someone(fits):
    def hint(random, state):
        fit = [who.name for who in state.all(Character) if who.alive and fits(who)]
        return random.choice(fit or ["Elsa"])

    return hint


def _newcomer(random, state):
    ratings = {field: random.choice([0, 40, 75]) for field in ("channelling", "pray", "toughness")}
    return {"name": f"Pilgrim {len(state.things)}", "seer": random.random() < 0.5, **ratings}


def _table(random, state):
    split = random.randint(1, 130)
    return {f"1-{split}": "goat", f"{split + random.choice([0, 1, 1, 1, 2])}+": "great eagle"}


def _channelling(random, state):
    caster = state.named(_someone(lambda who: who.channelling and who.wounds)(random, state))
    fields = {"who": caster.name if caster else "Elsa", "blood": random.choice([0, 0, 1, 2, 5])}
    if getattr(caster, "channel", None) != "gathering":
        fields["cn"] = random.choice([0, 4, 8, 12])
    if random.random() < 0.3:
        victim = _someone(lambda who: who.wounds)(random, state)
        fields |= {"victim": victim, "victim_blood": random.randint(0, 8)}
    return fields | {"chaos": random.random() < 0.3}


HINTS = {
    "wfrp.character": _newcomer,
    "wfrp.channel": _channelling,
    "wfrp.release.who": _someone(lambda who: who.channel == "gathering"),
    "wfrp.prepare.who": _someone(lambda who: who.seer),
    "wfrp.reading.who": _someone(lambda who: who.seer and who.prepared),
    "wfrp.summon.who": _someone(lambda who: who.pray),
    "wfrp.command.who": _someone(lambda who: who.beast),
    "wfrp.wound_beast.who": _someone(lambda who: who.beast),
    "table": _table,
    "order": lambda random, state: random.choice(
        ["Stay", "Hunt and return", "If so, run and hide"]
    ),
}
WEIGHTS = {
    "wfrp.channel": 3,
    "wfrp.summon": 2,
    "wfrp.command": 2,
    "wfrp.treat": 2,
    "wfrp.character": 0.5,
    "wfrp.environment": 0.3,
}


def check(state):
    now = state.clock.now
    for who in state.all(Character):
        assert 0 <= who.wounds <= who.max_wounds
        assert min(who.bleeding, who.corruption, who.channelled) >= 0
        assert who.channel == "gathering" or not who.cuts
        assert (who.beast is None) == (who.beast_status == "none") == (who.beast_until is None)
        assert (who.beast_status == "coming") == (who.beast_due is not None)
        assert who.beast_until is None or who.beast_until > now
        if not who.alive:
            assert who.beast is None
            assert who.channel != "gathering"
        elif who.bleeding:
            assert who.bleeds_at == state.clock.next_turn
