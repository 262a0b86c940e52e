from moonledger.engine.core.gm import settable
from moonledger.engine.shaping import shape_of
from moonledger.engine.systems import systems_in
from moonledger.events.hints import fields_of

from . import SPANS


def _advance(random, state):
    landmark = random.choice(["next", "sunrise", "sunset", "moon_end"])
    return {"span": random.choice(SPANS)} if random.random() < 0.75 else {"to": landmark}


def _value(random, hint, state):
    return random.choice([*shape_of(hint).choices(state)] or [0, 1, 2, 3, 5, "none", "2 hours"])


def _override(random, state):
    thing = random.choice(list(state.things.values()))
    field = random.choice(settable(thing) or ["nothing"])
    value = _value(random, fields_of(type(thing)).get(field, str), state)
    return {"path": f"{thing.name}.{field}", "value": value, "reason": "a whim"}


def _house_rule(random, state):
    setting = random.choice([each for s in systems_in(state) for each in s.settings.values()])
    return {"name": setting.name, "value": _value(random, setting.hint, state)}


CAST = []
HINTS = {
    "advance": _advance,
    "set": _override,
    "rule": _house_rule,
    "notation": lambda random, state: random.choice(["d20", "2d6+1", "3d10"]),
}
WEIGHTS = {
    "advance": 2.5,
    "set": 0.5,
    **dict.fromkeys(["scene", "rule", "unveil"], 0.2),
    **dict.fromkeys(["note", "roll", "rename", "reveal"], 0.1),
    "retire": 0.03,
}


def check(state):
    assert state.clock.start <= state.clock.now
    assert len(state.names) == len(state.things)
