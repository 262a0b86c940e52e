from fractions import Fraction

import pytest

from support import play

CAST = """
    - wfrp.character: {name: Otto, wounds: 20, toughness: 40}
    - wfrp.character: {name: Elsa, wounds: 20, toughness: 50, channelling: 48, corruption: 12}
    - wfrp.character: {name: Hans, toughness: 20}
"""


@pytest.mark.parametrize(
    ("own", "victims", "bonus"), [(1, 3, 0), (2, 0, 1), (3, 0, 1), (0, 4, 1), (0, 7, 1), (5, 8, 4)]
)
def test_blood_adds_to_the_total(own, victims, bonus):
    play(
        CAST,
        f"""
        - wfrp.channel:
            {{who: Elsa, cn: 30, blood: {own}, victim: Otto, victim_blood: {victims}, dice: [49]}}
          expect:
            last.bonus: {bonus}
            last.roll.outcome: failure
            last.roll.sl: 0
            Elsa.channelled: {bonus}
            Elsa.wounds: {20 - own}
            Otto.wounds: {20 - victims}
        """,
    )


def test_odd_wounds_do_not_carry_to_the_next_test_but_are_paid_for():
    play(
        CAST,
        """
        - wfrp.channel: {who: Elsa, cn: 30, blood: 1, dice: [41]}
        - wfrp.channel: {who: Elsa, blood: 1, dice: [41]}
          expect: {last.bonus: 0}
        - wfrp.release: Elsa
          expect: {last.roll.target: 70}
        """,
    )


def test_blood_must_be_there_to_take():
    play(
        CAST,
        """
        - wfrp.channel: {who: Elsa, cn: 30, blood: 21}
          refused: wfrp.blood
        - wfrp.channel: {who: Elsa, cn: 30, blood: 2, victim: Hans, victim_blood: 13}
          refused: wfrp.blood
        - wfrp.channel: {who: Elsa, cn: 30, victim_blood: 4}
          refused: wfrp.blood
        - wfrp.channel: {who: Elsa, cn: 30, victim: Elsa, victim_blood: 4}
          refused: wfrp.blood
        - wfrp.channel: {who: Elsa, cn: 30, blood: 20, victim: Hans, victim_blood: 12, dice: [41]}
          expect: {Elsa.wounds: 0, Hans.wounds: 0, Elsa.channelled: 13}
        """,
    )


def test_the_first_wound_marks_the_caster_alone_with_dhar():
    play(
        CAST,
        """
        - wfrp.channel: {who: Elsa, cn: 30, victim: Otto, dice: [41]}
          expect: {Elsa.dhar: no}
        - wfrp.channel: {who: Elsa, victim: Otto, victim_blood: 1, dice: [41]}
          expect: {Elsa.dhar: yes, Otto.dhar: no, last.bonus: 0}
        """,
    )


@pytest.mark.parametrize(
    ("wounds", "target"),
    {1: "none", 2: 70, 3: 70, 4: 50, 5: 50, 6: 40, 7: 40, 8: 30, 9: 30, 10: 20, 19: 20}.items(),
)
def test_the_price_rises_with_the_loss(wounds, target):
    play(
        CAST,
        f"""
        - wfrp.channel: {{who: Elsa, cn: 30, blood: {wounds}, dice: [41]}}
          expect: {{last.roll_count: 1}}
        - wfrp.release: Elsa
          expect: {{last.roll.target: {target}}}
        """,
    )


TWO_VICTIMS = """
    - wfrp.channel: {who: Elsa, cn: 30, victim: Hans, victim_blood: 2, dice: [41]}
    - wfrp.channel: {who: Elsa, blood: 2, victim: Otto, victim_blood: 4, dice: [41]}
"""


def test_the_caster_pays_first_then_each_victim_on_their_own_loss():
    play(
        CAST,
        TWO_VICTIMS,
        """
        - wfrp.channel: {who: Elsa, modifier: -10, dice: [50, 70, 41, 40]}
          expect:
            last.roll.target: 38
            last.rolls.1: {who: Elsa, target: 70, rule: wfrp.blood_price}
            last.rolls.2: {who: Hans, target: 40}
            last.rolls.3: {who: Otto, target: 40}
            Elsa.bleeding: 0
            Hans.bleeding: 1
            Otto.bleeding: 0
        - wfrp.channel: {who: Elsa, cn: 1, dice: [23]}
          expect: {Elsa.channel: complete, last.roll_count: 1}
        """,
    )


def test_the_caster_can_pay_for_all():
    play(
        CAST,
        TWO_VICTIMS,
        """
        - rule: {name: wfrp.price_payer, value: caster}
        - wfrp.release: {who: Elsa, dice: [31]}
          expect: {last.roll_count: 1, last.roll.target: 30, Elsa.bleeding: 1, Hans.bleeding: 0}
        """,
    )


def test_the_dead_pay_nothing():
    play(
        CAST,
        TWO_VICTIMS,
        """
        - set: {path: Hans.alive, value: no, reason: a falling rock}
        - retire: Elsa
          expect: {Elsa.channel: lost, last.roll_count: 1, last.roll.who: Otto}
        """,
    )


@pytest.mark.parametrize(("face", "bonus"), [(11, 4), (12, 2)])
def test_chaos_doubles_the_bonus_under_corruption_and_corrupts_either_way(face, bonus):
    play(
        CAST,
        f"""
        - wfrp.channel:
            {{who: Elsa, cn: 30, blood: 4, chaos: yes, modifier: 5, dice: [{face}, 0, 51]}}
          expect:
            last.bonus: {bonus}
            Elsa.channelled: {bonus}
            Elsa.corruption: 22
            last.roll.modifiers: none
            last.rolls.2.target: 53
        """,
    )


def test_chaos_needs_a_bonus():
    play(
        CAST,
        """
        - wfrp.channel: {who: Elsa, cn: 30, blood: 1, victim: Otto, victim_blood: 3, chaos: yes}
          refused: wfrp.chaos
        """,
    )


def test_chaos_can_roll_a_d10():
    play(
        CAST,
        """
        - rule: {name: wfrp.chaos_die, value: 10}
        - wfrp.channel: {who: Elsa, cn: 30, blood: 2, chaos: yes, dice: [11]}
          refused: true
        - wfrp.channel: {who: Elsa, cn: 30, blood: 2, chaos: yes, dice: [10, 1, 41]}
          expect: {last.bonus: 2}
        """,
    )


def test_the_odds_are_of_chaos_when_it_is_invoked():
    campaign, spell = play(CAST), {"who": "Elsa", "cn": 8, "blood": 2}
    assert campaign.odds("wfrp.channel", **spell).outcomes["success"] == Fraction(48, 100)
    invoked = campaign.odds("wfrp.channel", **spell, chaos=True)
    assert invoked.outcomes["success"] == Fraction(11, 100)
