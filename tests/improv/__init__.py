"""Random play, for property tests. Actions are improvised from their declarations.

Each system has a module here with:

- `CAST`: the actions that set the stage, each a name and its fields;
- `HINTS`: from `action.field` or `field` to `hint(random, state)`, where a blind guess won't do;
- `WEIGHTS`: how much more or less often than 1 some actions come up;
- `check(state)`: what must always hold.
"""

from importlib import import_module
from random import Random

from moonledger.engine import Campaign, MoonledgerError
from moonledger.engine.forms import COMMON, form_of
from moonledger.engine.shapes import Keyed, Many, Maybe
from moonledger.engine.systems import system_named
from moonledger.events.registry import BUNDLED

SPANS = ["1 turn", "2 turns", "1 minute", "20 minutes", "1 hour", "9 hours", "1 day", "4 days"]


def stage(system):
    return import_module(f"improv.{system}")


class Improviser:
    def __init__(self, seed, systems=BUNDLED, secrets=0.0):
        self.random = Random(seed)
        self.secrets = secrets
        self.stages = [stage(name) for name in ("core", *systems)]
        self._menu = [
            (action, each)
            for name, each in zip(("core", *systems), self.stages, strict=True)
            for action in system_named(name).actions
        ]
        self._weights = [
            each.WEIGHTS.get(action.type, 1) * (len(systems) if each is self.stages[0] else 1)
            for action, each in self._menu
        ]
        self.names = 0

    @property
    def cast(self):
        return [action for each in self.stages for action in each.CAST]

    def check(self, state):
        for each in self.stages:
            each.check(state)

    def propose(self, state):
        """An action's name and fields. The rules may well refuse it."""
        ((action, own),) = self.random.choices(self._menu, self._weights)
        fields = {}
        if whole := own.HINTS.get(action.type):
            fields = whole(self.random, state)
        else:
            for field in form_of(action).fields.values():
                if field.name not in COMMON and (field.required or self.random.random() < 0.3):
                    hint = own.HINTS.get(f"{action.type}.{field.name}") or own.HINTS.get(field.name)
                    guess = hint(self.random, state) if hint else self._guess(field.shape, state)
                    fields[field.name] = guess
        if self.random.random() < self.secrets:
            fields["secret"] = True
        return action.type, fields

    def play(self, campaign, actions):
        """Take so many actions that the rules allow, yielding each with its outcome."""
        cast = [] if campaign.state.things else self.cast
        for name, fields in cast:
            yield name, fields, campaign.do(name, **fields)
        while actions:
            name, fields = self.propose(campaign.state)
            try:
                outcome = campaign.do(name, yes=True, **fields)
            except MoonledgerError:
                continue
            actions -= 1
            yield name, fields, outcome

    def _guess(self, shape, state):
        random = self.random
        if isinstance(shape, Maybe):
            return self._guess(shape.inner, state)
        if isinstance(shape, Keyed):
            return {self._guess(shape.keys, state): self._guess(shape.inner, state)}
        if isinstance(shape, Many):
            guesses = (self._guess(shape.inner, state) for _ in range(random.randint(1, 3)))
            return list(dict.fromkeys(guesses))
        if choices := shape.choices(state):
            return random.choice(choices)
        if "span" in shape.wants:
            return random.choice(SPANS)
        if "number" in shape.wants:
            return random.choice([0, 1, 1, 2, 2, 3, 4, 5, 7])
        self.names += 1
        return f"Stray {self.names}"


def improvised(seed, actions, systems=BUNDLED, secrets=0.0, path=None):
    """A campaign of random play."""
    campaign = Campaign.create(path, seed=f"improvised campaign {seed}")
    for _ in Improviser(seed, systems, secrets).play(campaign, actions):
        pass
    return campaign
