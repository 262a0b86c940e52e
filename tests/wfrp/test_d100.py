from collections import Counter
from fractions import Fraction

import pytest

from support import moonledger, play

CAST = "- wfrp.character: {name: Elsa, toughness: 35, channelling: 48}"


@pytest.mark.parametrize(
    ("target", "face", "outcome", "sl"),
    [
        (45, 45, "success", 0),
        (45, 46, "failure", 0),
        (45, 39, "success", 1),
        (45, 50, "failure", -1),
        (45, 3, "success", 4),
        (3, 5, "success", 1),
        (3, 6, "failure", 0),
        (-25, 1, "success", 1),
        (-5, 6, "failure", -1),
        (120, 95, "success", 3),
        (120, 96, "failure", -1),
        (45, 96, "failure", -5),
        (45, 100, "failure", -6),
        (100, 100, "failure", -1),
        (100, 20, "success", 8),
    ],
)
def test_success_levels(target, face, outcome, sl):
    play(f"""
        - wfrp.test: {{target: {target}, dice: [{face}]}}
          expect: {{last.roll.outcome: {outcome}, last.roll.sl: {sl}}}
    """)


def test_a_double_is_a_critical_or_a_fumble():
    play("""
        - wfrp.test: {target: 44, dice: [44]}
          expect: {last.roll.critical: yes, last.roll.fumble: no}
        - wfrp.test: {target: 44, dice: [55]}
          expect: {last.roll.critical: no, last.roll.fumble: yes}
        - wfrp.test: {target: 150, dice: [99]}
          expect: {last.roll.critical: no, last.roll.fumble: yes}
        - wfrp.test: {target: 150, dice: [00]}
          expect: {last.roll.faces: [100], last.roll.fumble: yes}
        - wfrp.test: {target: 44, dice: [1]}
          expect: {last.roll.critical: no, last.roll.fumble: no}
    """)


@pytest.mark.parametrize(
    ("difficulty", "target"),
    {
        "very_easy": 95,
        "easy": 75,
        "average": 55,
        "challenging": 35,
        "difficult": 25,
        "hard": 15,
        "Very Hard": 5,
    }.items(),
)
def test_difficulty_moves_the_target(difficulty, target):
    play(
        CAST,
        f"""
        - wfrp.test: {{target: toughness, who: Elsa, difficulty: {difficulty}}}
          expect: {{last.roll.target: {target}, last.roll.who: Elsa}}
        """,
    )


def test_a_field_needs_someone_who_has_it():
    play(
        CAST,
        """
        - wfrp.test: toughness
          refused: true
        - wfrp.test: {target: pray, who: Elsa}
          refused: wfrp.test
        - wfrp.test: {target: channelling, who: Elsa}
          expect: {last.roll.target: 48}
        """,
    )


def test_plus_and_minus_nothing_look_different():
    moonledger("new game.jsonl")
    assert "+0 SL" in moonledger("do game.jsonl wfrp.test target=67 dice=65")
    assert "−0 SL" in moonledger("do game.jsonl wfrp.test target=67 dice=68")


def test_why_itemises_the_target():
    steps = "- wfrp.test: {target: toughness, who: Elsa, difficulty: hard, modifier: 7}"
    play(CAST, steps, log="game.jsonl")
    why = " ".join(moonledger("why game.jsonl 2").split())
    for line in ("+35 Toughness", "−20 hard wfrp.difficulty†", "+7 the GM's adjustment", "+22 in"):
        assert line in why


@pytest.mark.parametrize(("target", "percent"), [(-20, 5), (5, 5), (6, 6), (95, 95), (130, 95)])
def test_the_odds_stay_between_5_and_95(target, percent):
    odds = play(CAST).odds("wfrp.test", target=target)
    assert odds.outcomes["success"] == Fraction(percent, 100)


def test_seeded_dice_follow_the_odds():
    campaign = play(CAST)
    rolls = (campaign.do("wfrp.test", target=35).entry.rolls[0] for _ in range(2_000))
    assert Counter(roll.outcome for roll in rolls)["success"] == pytest.approx(700, abs=75)
