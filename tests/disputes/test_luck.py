"""`luck` sets what was seen beside what was expected, and does not cry foul on fair dice."""

from collections import Counter
from math import log
from random import Random

import pytest

from moonledger.engine.audit.luck import evidence
from support import moonledger, moonledger_json, play

CAST = """
    - pack.found: {name: Ice, element: ice}
    - pack.wolf: {name: Ash, pack: Ice}
"""


def test_seeded_and_typed_dice_are_counted_apart():
    steps = """
        - pack.hunt: {prey: deer, hunters: Ash, dice: [6]}
        - pack.hunt: {prey: deer, hunters: Ash, dice: [1]}
        - pack.hunt: {prey: elk, hunters: Ash}
        - set: {path: Ash.injury, value: none, reason: mercy}
        - note: A slip.
    """
    play(CAST, steps, log="log.jsonl").undo(reason="a slip")
    luck = moonledger_json("luck log.jsonl")
    typed, seeded = luck["rollers"]
    # A lone hunter takes −1, so deer needs a 5 or 6, and elk a 6.
    assert (typed["who"], typed["source"], typed["rolls"]) == ("Ice", "typed", 2)
    assert typed["successes"] == {"seen": 1, "expected": pytest.approx(2 / 3)}
    assert typed["ones"] == {"seen": 1, "expected": pytest.approx(1 / 3)}
    assert (seeded["source"], seeded["successes"]["expected"]) == ("seeded", pytest.approx(1 / 6))
    assert (luck["typed"], luck["overrides"], luck["corrections"]) == ([3, 4], [6], [8])


def test_loaded_dice_are_called_unusual():
    play(CAST, *["- pack.hunt: {prey: deer, hunters: Ash, dice: [6]}"] * 12, log="log.jsonl")
    assert "Look again at the dice of Ice" in moonledger("luck log.jsonl")


def test_the_seeds_own_dice_are_not(seed):
    campaign = play("- repeat: {times: 60, steps: [roll: 20d6, roll: 3d10, roll: d100]}", seed=seed)
    assert [each.unusual for each in campaign.luck().fortunes] == [False]


@pytest.mark.parametrize("sides", [2, 6, 13, 100])
def test_fair_dice_seldom_look_loaded_however_often_one_looks(sides):
    random, alarms = Random(sides), 0
    for _ in range(600):
        seen = Counter()
        looks = (
            seen.update([random.randint(1, sides)]) or evidence(sides, seen) for _ in range(80)
        )
        alarms += any(look >= log(20) for look in looks)
    assert alarms <= 600 / 20
