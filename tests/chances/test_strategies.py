import pytest

from moonledger import scenarios
from moonledger.engine import BadInput
from moonledger.engine.core.time import Advance
from moonledger.scenarios import act, runner


def hunt_until_fed(state):
    if state.find("Fire").food < 2 and state.find("Ash").alive:
        yield act("pack.hunt", prey="elk", hunters="Ash", modifier=9)


def wait_three_moons(state):
    return [Advance(to="moon_end")] if state.clock.moon < 4 else None


def test_a_strategy_plays_on_until_it_gives_nothing(lone_wolf):
    played = scenarios.run(scenarios.load(lone_wolf()).then(wait_three_moons), seed=1)
    assert (played.ok, played.actions, played.campaign.get("clock.moon")) == (True, 6, 4)


def test_strategies_are_compared_as_variants(lone_wolf):
    idle = scenarios.load(lone_wolf())
    variants = {"eager": idle.then(hunt_until_fed)}
    found = scenarios.simulate(idle, 50, seed=1, watch=["Fire.food"], variants=variants)
    assert found.variants["eager"].shifts["Fire.food"].mean == (2, (2, 2))


def test_a_refusal_names_the_strategy(lone_wolf):
    def too_far(state):
        return [act("pack.cull", who="Ash")]

    (failure,) = scenarios.run(scenarios.load(lone_wolf()).then(too_far), seed=1).failures
    assert (failure.place, failure.refusal) == ("strategy too_far", True)


def test_what_a_strategy_did_stands_though_it_reuses_its_lists(lone_wolf):
    def fickle(state):
        hunters = ["Ash"]
        yield act("pack.hunt", prey="bison", hunters=hunters, modifier=9, dice=[6])
        hunters.clear()
        yield act("roll", notation="d6", dice=[3, 4])

    found = scenarios.simulate(
        scenarios.load(lone_wolf()).then(fickle), 30, seed=1, watch=["Fire.food"], workers=1
    )
    assert set(found.watch["Fire.food"].counts) == {3, 3.5}


def test_an_endless_strategy_is_stopped(lone_wolf, monkeypatch):
    monkeypatch.setattr(runner, "MOST_OPEN_PASSES", 50)
    endless = scenarios.load(lone_wolf()).then(lambda state: [act("note", text="again")])
    with pytest.raises(BadInput, match="has not ended"):
        scenarios.run(endless)


def test_a_lambda_needs_one_worker(lone_wolf):
    scenario = scenarios.load(lone_wolf()).then(lambda state: ())
    assert scenarios.simulate(scenario, 9, workers=1).ok
    with pytest.raises(BadInput, match="top level of a module"):
        scenarios.simulate(scenario, 9_000, workers=2)
