from fractions import Fraction

import pytest

from moonledger.engine.chances import chances_of
from support import play

CAST = """
    - wfrp.character: {name: Elsa, wounds: 5, strength: 50, willpower: 51, toughness: 90}
    - wfrp.character: {name: Otto, strength: 51, willpower: 50}
"""
BLEEDING = "- set: {path: Elsa.bleeding, value: 2, reason: a deep cut}"
DOWN = "- wfrp.damage: {who: Otto, target: Elsa, base: 9}"


@pytest.mark.parametrize(
    ("hit", "damage"),
    {
        "who: Elsa, base: 4, sl: 2, armor: 1": 5,
        "who: Elsa, base: 4, sl: -1": 3,
        "who: Elsa, base: 1, armor: 5": 0,
        "who: Otto, base: 4": 5,
        "who: Otto, base: 4, adds_bonus: no": 5,
        "who: Otto, base: 1, armor: 2": 0,
        "who: Otto, base: 4, spell: yes": 4,
        "who: Elsa, base: 4, spell: yes": 5,
        "who: Elsa, base: 4, spell: yes, adds_bonus: no": 4,
    }.items(),
)
def test_damage(hit, damage):
    play(
        CAST,
        f"""
        - wfrp.character: {{name: Troll, toughness: 70}}
        - wfrp.damage: {{target: Troll, {hit}}}
          expect: {{last.damage: {damage}, Troll.wounds: {12 - damage}}}
        """,
    )


def test_wounds_stay_between_nothing_and_their_start():
    play(
        CAST,
        DOWN,
        """
        - expect: {last.damage: 10, Elsa.wounds: 0, Elsa.alive: yes}
        - wfrp.damage: {who: Elsa, target: Otto, base: 1}
          refused: wfrp.damage
        - wfrp.treat: {who: Elsa, wounds: 4}
          expect: {Elsa.wounds: 4}
        - wfrp.treat: {who: Elsa, wounds: 4, bleeding: 3}
          expect: {Elsa.wounds: 5, Elsa.bleeding: 0}
        """,
    )


def test_each_level_takes_a_wound_at_each_turn_boundary():
    play(
        CAST,
        "- advance: 2 seconds",
        BLEEDING,
        """
        - advance: 1 second
          expect: {Elsa.wounds: 3}
        - advance: 2 seconds
          expect: {Elsa.wounds: 3}
        - advance: 4 seconds
          expect: {Elsa.wounds: 0, last.roll_count: 0}
        """,
    )


def test_treatment_stops_it():
    campaign = play(
        CAST,
        BLEEDING,
        """
        - wfrp.treat: {who: Elsa, bleeding: 1}
        - advance: 1 turn
        - wfrp.treat: {who: Elsa, bleeding: 1}
        - advance: 3650 days
          expect: {Elsa.wounds: 4}
        """,
    )
    assert campaign.due() == []


@pytest.mark.parametrize(
    ("face", "alive", "bleeding"),
    [(11, "no", 2), (20, "no", 2), (21, "yes", 2), (22, "yes", 1), (100, "yes", 1)],
)
def test_bleeding_with_no_wounds_left(face, alive, bleeding):
    play(
        CAST,
        DOWN,
        BLEEDING,
        f"""
        - advance: {{span: 1 turn, dice: [{face}]}}
          expect: {{Elsa.alive: {alive}, Elsa.bleeding: {bleeding}}}
        """,
    )


def test_the_roll_comes_each_round_until_the_end():
    campaign = play(
        CAST,
        DOWN,
        BLEEDING,
        """
        - advance: {span: 1 day, dice: [50, 33, 12, 10]}
          expect: {last.roll_count: 4, Elsa.alive: no}
        - wfrp.treat: {who: Elsa, wounds: 1}
          refused: true
        """,
    )
    assert campaign.due() == []
    first = campaign.why(5).entry.rolls[0]
    fates = {"dies": 20, "lingers": 71, "clots": 9}
    assert chances_of(first) == {fate: Fraction(count, 100) for fate, count in fates.items()}


def test_pause_stops_when_a_bleeder_reaches_nothing():
    play(
        CAST,
        BLEEDING,
        """
        - advance: {span: 1 hour, pause: yes}
          expect: {clock.now: "2000-01-01 09:00:09", Elsa.wounds: 0, Elsa.alive: yes}
        """,
    )


def test_the_past_is_right_in_the_middle_of_an_advance():
    campaign = play(CAST, BLEEDING, "- advance: 3 turns")
    seen = [campaign.get("Elsa.wounds", at=f"2000-01-01 09:00:0{s}") for s in (2, 3, 5, 6, 9)]
    assert seen == [5, 3, 3, 1, 0]
