"""The classic World of Darkness pool, rolled through a system that uses it."""

from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement
from math import factorial, prod

import pytest

from moonledger.engine import Campaign, MoonledgerError
from moonledger.engine.pools import chances_at
from moonledger.events.records import changed


def table(botch="classic", seed="pools"):
    campaign = Campaign.create(seed=seed)
    campaign.do("rule", name="garou.botch", value=botch)
    campaign.do("garou.character", name="Ann", willpower=500, wits=3, skills={"Animal Ken": 2})
    return campaign


def rolled(dice, botch="classic", **fields):
    campaign = table(botch)
    campaign.do("garou.roll", who="Ann", dice=dice, **{"pool": len(dice)} | fields)
    return campaign.get("last.roll")


@pytest.mark.parametrize(
    ("dice", "successes", "classic", "revised"),
    [
        ([6, 5, 2], 1, "success", "success"),
        ([5, 5, 2], 0, "failure", "failure"),
        ([6, 1, 2], 0, "failure", "failure"),
        ([6, 6, 1], 1, "success", "success"),
        ([6, 1, 1], 0, "botch", "failure"),
        ([5, 2, 1], 0, "botch", "botch"),
        ([10, 10, 10], 3, "success", "success"),
    ],
)
def test_ones_cancel_and_tens_never_explode(dice, successes, classic, revised):
    for botch, outcome in (("classic", classic), ("revised", revised)):
        roll = rolled(dice, botch)
        assert (roll["faces"], roll["successes"], roll["outcome"]) == (dice, successes, outcome)


@pytest.mark.parametrize(("dice", "successes"), [([1, 1, 3], 1), ([6, 1, 1], 1), ([7, 7, 1], 2)])
def test_nothing_cancels_willpower(dice, successes):
    roll = rolled(dice, willpower=True)
    assert (roll["successes"], roll["outcome"]) == (successes, "success")


def test_willpower_that_is_not_enough_fails_but_never_botches():
    assert rolled([1, 1], willpower=True, difficulty=12)["outcome"] == "failure"


@pytest.mark.parametrize("pool", ["0", "wits-5"])
def test_an_empty_pool_fails_even_with_willpower(pool):
    roll = rolled([], pool=pool, willpower=True)
    assert (roll["pool"], roll["successes"], roll["outcome"]) == (0, 0, "failure")


def test_a_one_is_never_a_success():
    roll = rolled([1, 2, 2], difficulty=1)
    assert (roll["difficulty"], roll["successes"]) == (2, 1)


@pytest.mark.parametrize(("difficulty", "needed"), [(10, 1), (11, 1), (12, 2), (14, 4)])
def test_a_difficulty_over_ten_needs_more_tens(difficulty, needed):
    roll = rolled([10] * needed + [9], difficulty=difficulty)
    assert (roll["difficulty"], roll["needed"], roll["outcome"]) == (10, needed, "success")
    assert rolled([10] * (needed - 1) + [9], difficulty=difficulty)["outcome"] == "failure"


def test_each_term_of_a_pool_is_itemised():
    roll = rolled([], pool="Wits + animal-ken + law + 2 - stamina", modifier=-1)
    terms = [(each["note"], each["amount"]) for each in roll["modifiers"]]
    assert terms[:5] == [("Wits", 3), ("Animal Ken", 2), ("Law", 0), ("dice", 2), ("Stamina", -2)]
    assert roll["pool"] == len(roll["faces"]) == 4


@pytest.mark.parametrize(
    ("fields", "says"),
    [
        ({"pool": "wits+survivl", "who": "Ann"}, "Did you mean survival"),
        ({"pool": "wits"}, "Say who rolls"),
        ({"pool": 201}, "limit of 200"),
    ],
)
def test_a_pool_that_cannot_be_rolled_says_why(fields, says):
    with pytest.raises(MoonledgerError, match=says):
        table().do("garou.roll", **fields)


def enumerated(pool, difficulty, botch, willpower):
    """Every way that the dice can fall, scored by hand."""
    ways = Counter()
    for faces in combinations_with_replacement(range(1, 11), pool):
        hits = sum(face >= min(difficulty, 10) for face in faces)
        ones = 0 if botch == "never" else faces.count(1)
        if max(hits - ones, 0) + willpower >= max(1, difficulty - 10):
            outcome = "success"
        elif not willpower and (ones > hits if botch == "classic" else ones and not hits):
            outcome = "botch"
        else:
            outcome = "failure"
        ways[outcome] += factorial(pool) // prod(map(factorial, Counter(faces).values()))
    return {each: Fraction(ways[each], 10**pool) for each in ("botch", "failure", "success")}


@pytest.mark.parametrize("willpower", [False, True])
@pytest.mark.parametrize("botch", ["classic", "revised"])
def test_odds_match_enumeration(botch, willpower):
    campaign = table(botch)
    for pool in (1, 2, 3, 5):
        for difficulty in (2, 6, 10, 12, 13):
            fields = {"pool": pool, "difficulty": difficulty, "willpower": willpower}
            odds = campaign.odds("garou.roll", who="Ann", **fields)
            assert odds.outcomes == enumerated(pool, difficulty, botch, willpower)


def test_odds_of_a_roll_that_ignores_ones_match_enumeration():
    roll = changed(table().odds("garou.roll", pool=4).roll, botching="never")
    assert chances_at(roll, 7) == enumerated(4, 7, "never", False)


def test_odds_cover_the_smallest_pool_and_the_largest():
    assert table().odds("garou.roll", who="Ann", pool=0, willpower=True).outcomes["failure"] == 1
    largest = table("revised").odds("garou.roll", pool=200).outcomes
    assert largest["botch"] == Fraction(5**200 - 4**200, 10**200)


def test_seeded_dice_fall_as_the_odds_say():
    campaign, rolls = table(), 2_000
    fields = {"pool": 4, "difficulty": 8}
    seen = Counter(campaign.do("garou.roll", **fields).entry.rolls[0].outcome for _ in range(rolls))
    for outcome, chance in campaign.odds("garou.roll", **fields).outcomes.items():
        assert abs(seen[outcome] - rolls * chance) < 4 * (rolls * chance * (1 - chance)) ** 0.5
