from collections import Counter
from fractions import Fraction
from itertools import combinations, combinations_with_replacement
from math import comb, prod

import pytest

from moonledger.engine.chances import chances_of
from moonledger.events.wfrp import HandsCompared
from support import play

CAST = """
    - wfrp.character: {name: Elsa, seer: yes}
    - wfrp.character: Otto
    - wfrp.prepare: Elsa
"""
ASK = "who: Elsa, question: Is it safe"


@pytest.mark.parametrize(
    ("dice", "answer"),
    {
        "14, 2, 9, 8, 8, 8, 3": "no",
        "14, 2, 8, 8, 8, 8, 1": "yes",
        "2, 2, 2, 2, 3, 3, 2": "no",
        "2, 2, 2, 2, 3, 3, 3": "maybe",
    }.items(),
)
def test_only_a_higher_hand_hears_the_truth(dice, answer):
    play(
        CAST,
        f"""
        - wfrp.reading: {{{ASK}, truth: no, dice: [{dice}]}}
          expect: {{last.answer: {answer}, last.roll_count: 3}}
        """,
    )


@pytest.mark.parametrize(
    ("truth", "others"),
    {"yes": ["no", "maybe"], "no": ["yes", "maybe"], "maybe": ["yes", "no"]}.items(),
)
@pytest.mark.parametrize("face", [1, 2])
def test_the_random_answer_can_be_never_true(truth, others, face):
    play(
        CAST,
        f"""
        - rule: {{name: wfrp.false_answer, value: never_true}}
        - wfrp.reading: {{{ASK}, truth: {truth}, dice: [2, 2, 2, 9, 9, 9, 3]}}
          refused: true
        - wfrp.reading: {{{ASK}, truth: {truth}, dice: [2, 2, 2, 9, 9, 9, {face}]}}
          expect: {{last.answer: {others[face - 1]}}}
        """,
    )


@pytest.mark.parametrize("dice", ["8, 8, 8, 8, 8, 2", "1, 2, 3", "15, 2, 3", "2, 3", "2, 3, 4, 5"])
def test_typed_cards_must_be_whole_hands_from_one_deck(dice):
    play(CAST, f"- wfrp.reading: {{{ASK}, truth: no, dice: [{dice}]}}\n  refused: true")


def test_the_seed_deals_the_gm_from_what_her_typed_hand_left():
    campaign = play(CAST)
    campaign.do("wfrp.reading", who="Elsa", question="Well?", truth="no", dice=[14, 14, 14])
    hers, gms, _ = campaign.why(4).entry.rolls
    assert (hers.typed, gms.typed) == (True, False)
    assert Counter(gms.deck) == dict.fromkeys(range(2, 14), 4) | {14: 1}


def test_a_reading_has_its_conditions():
    play(
        CAST,
        f"""
        - wfrp.prepare: Otto
        - wfrp.reading: {{who: Otto, question: Is it safe, truth: no}}
          refused: wfrp.reading
        - wfrp.reading: {{{ASK}, truth: no, propitious: no}}
          refused: wfrp.reading
        - wfrp.reading: {{{ASK}, truth: perhaps}}
          refused: true
        - wfrp.damage: {{who: Otto, target: Elsa, base: 12}}
        - wfrp.reading: {{{ASK}, truth: no}}
          refused: wfrp.reading
        - wfrp.treat: {{who: Elsa, wounds: 1}}
        - wfrp.reading: {{{ASK}, truth: no}}
          expect: {{Elsa.prepared: no}}
        - advance: 1 day
        - wfrp.reading: {{{ASK}, truth: no}}
          refused: wfrp.reading
        """,
    )


def test_the_day_turns_at_midnight():
    play(
        CAST,
        f"""
        - wfrp.reading: {{{ASK}, truth: no}}
        - wfrp.prepare: Elsa
        - advance: {{to: "2000-01-01 23:59:59"}}
        - wfrp.reading: {{{ASK}, truth: no}}
          refused: wfrp.reading
        - advance: 1 second
        - wfrp.reading: {{{ASK}, truth: no}}
        """,
    )


def test_the_odds_match_a_count_of_every_deal():
    hands = [Counter(hand) for hand in combinations_with_replacement(range(2, 15), 3)]
    totals = [(hand, sum(hand.elements())) for hand in hands]
    wins = sum(
        prod(comb(4, n) for n in hers.values())
        * prod(comb(4 - hers[value], n) for value, n in gms.items())
        for hers, her_total in totals
        for gms, gm_total in totals
        if her_total > gm_total
    )
    truth = Fraction(wins, comb(52, 3) * comb(49, 3))
    odds = play(CAST).odds("wfrp.reading", who="Elsa", question="Well?", truth="yes")
    assert odds.outcomes == {"truth": truth, "random": 1 - truth}


def test_the_chances_of_the_gms_hand_match_a_count():
    campaign = play(CAST, f"- wfrp.reading: {{{ASK}, truth: no, dice: [14, 14, 2]}}")
    gms = campaign.why(4).entry.rolls[1]
    counts = Counter(map(sum, combinations(gms.deck, 3)))
    assert chances_of(gms) == {str(total): Fraction(n, comb(49, 3)) for total, n in counts.items()}


def test_seeded_readings_follow_the_odds():
    campaign, told = play(CAST), Counter()
    for _ in range(600):
        events = campaign.do("wfrp.reading", who="Elsa", question="Well?", truth="no").events
        told.update(event.told for event in events if isinstance(event, HandsCompared))
        campaign.do("advance", span="1 day")
        campaign.do("wfrp.prepare", who="Elsa")
    assert told["truth"] == pytest.approx(600 * 0.479, abs=45)
