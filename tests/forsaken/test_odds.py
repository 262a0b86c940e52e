from collections import Counter
from fractions import Fraction
from math import comb, sqrt

import pytest

from moonledger.engine import Campaign
from moonledger.events.errors import Refused


def odds(**fields):
    return dict(Campaign.create(seed=1).odds("forsaken.roll", **fields).outcomes)


def enumerated(pool, again, rote):
    """Walk every face of every die, until the dice run out or five have succeeded."""
    totals, states = Counter(), {(pool * rote, pool * (not rote), 0): Fraction(1)}
    while states:
        following = Counter()
        for (rerollable, plain, hits), chance in states.items():
            if hits == 5 or not (rerollable or plain):
                totals["exceptional" if hits == 5 else "success" if hits else "failure"] += chance
                continue
            for face in range(1, 11):
                more = (face >= again) + (rerollable > 0 and face < 8)
                left = (rerollable - 1, plain + more) if rerollable else (0, plain - 1 + more)
                following[*left, hits + (face >= 8)] += chance / 10
        states = following
    return {"dramatic_failure": 0, **totals}


@pytest.mark.parametrize("rote", [False, True])
@pytest.mark.parametrize("again", [8, 9, 10])
@pytest.mark.parametrize("pool", [1, 2, 6, 13])
def test_odds_equal_enumeration(pool, again, rote):
    assert odds(pool=pool, again=again, rote=rote) == enumerated(pool, again, rote)


def test_a_large_pool_against_the_negative_binomial():
    # Under 8-again each die runs until it fails, so the successes come before the 30th failure.
    hit = Fraction(3, 10)
    short = sum(comb(29 + k, k) * hit**k * (1 - hit) ** 30 for k in range(5))
    assert odds(pool=30, again=8)["exceptional"] == 1 - short


@pytest.mark.parametrize(
    ("rote", "hundredths"), [(False, [10, 80, 10, 0]), (True, [18, 64, 18, 0])]
)
def test_the_chance_die_worst_outcome_first(rote, hundredths):
    assert [chance * 100 for chance in odds(pool=0, rote=rote).values()] == hundredths


@pytest.mark.parametrize(
    "fields", [{"pool": 0, "rote": True}, {"pool": 3}, {"pool": 4, "again": 8, "rote": True}]
)
def test_seeded_dice_agree(fields):
    campaign, rolls = Campaign.create(seed="fair dice"), 2_000
    seen = Counter(campaign.do("forsaken.roll", **fields).rolls[0].outcome for _ in range(rolls))
    for outcome, chance in odds(**fields).items():
        assert abs(seen[outcome] - rolls * chance) <= 4 * sqrt(rolls * chance * (1 - chance))


def test_odds_use_the_pool_that_play_would():
    campaign = Campaign.create(seed=1)
    campaign.do("forsaken.character", name="Mara")
    campaign.do("forsaken.shift", who="Mara", form="urhan")
    assert campaign.odds("forsaken.perceive", who="Mara", darkness=3).outcomes == odds(pool=7)


def test_a_contested_chase_has_its_odds_on_the_advance():
    campaign = Campaign.create(seed=1)
    campaign.do("forsaken.character", name="Mara", wits=3)
    campaign.do("forsaken.character", name="Poacher", kind="human")
    chase = {"name": "Run", "hunter": "Mara", "prey": "Poacher", "terrain": "wild"}
    with pytest.raises(Refused, match="odds of `advance`"):
        campaign.odds("forsaken.track", **chase, contested=True)
    campaign.do("forsaken.track", **chase, contested=True)
    # Wits 3, less 1 for no Survival, and 1 for Hishu.
    assert campaign.odds("advance", span="1 hour").outcomes == odds(pool=3)
