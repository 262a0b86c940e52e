from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from support import play

CAST = """
    - garou.character: {name: J, breed: metis}
    - garou.character: {name: G, kind: human, stamina: 1, skills: {survival: 1}}
    """


@pytest.mark.parametrize(
    ("dice", "fate", "alive", "kind", "ghosts"),
    [
        ([10, 2], "recovered", True, "human", []),
        ([1, 9], "lycanthrope", True, "werewolf", []),
        ([9, 9, 9, 2], "quiet_death", False, "human", []),
        ([9, 9, 8, 8], "madness", True, "human", []),
        ([9, 9, 1, 8], "violent_death", False, "human", ["G"]),
    ],
)
def test_the_five_outcomes(dice, fate, alive, kind, ghosts):
    campaign = play(
        CAST,
        f"""
        - garou.bite: {{who: J, victim: G, dice: {dice}}}
          expect: {{last.roll_count: {len(dice) // 2}, last.roll.who: G, J.conscience: 3}}
        """,
    )
    found = [campaign.get(path) for path in ("G.fate", "G.alive", "G.kind", "J.ghosts")]
    assert found == [fate, alive, kind, ghosts]


@pytest.mark.parametrize(("equipped", "difficulty"), [("yes", 7), ("no", 10)])
def test_medicine_and_the_modifier_help_only_the_first_roll(equipped, difficulty):
    play(
        CAST,
        f"""
        - garou.bite:
            {{who: J, victim: G, medicine: 3, equipped: {equipped}, modifier: 1, dice: [2, 2, 2]}}
          expect: {{last.roll.difficulty: {difficulty}, last.rolls.1.difficulty: 9}}
        - expect: {{last.rolls.1.pool: 2}}
        """,
    )


def test_only_a_metis_bites_and_only_a_human_is_bitten():
    play(
        CAST,
        """
        - garou.character: K
        - {garou.bite: {who: K, victim: G}, refused: garou.bite}
        - {garou.bite: {who: J, victim: K}, refused: garou.bite}
        - garou.die: G
        - {garou.bite: {who: J, victim: G}, refused: garou.bite}
        """,
    )


def test_a_new_werewolf_faces_the_next_sunset():
    play(
        CAST,
        """
        - advance: {to: 2000-01-03 20:00}
        - garou.bite: {who: J, victim: G, dice: [1, 2]}
        - garou.die: J
        - advance: {to: 2000-01-04 17:59}
          expect: {last.roll_count: 0}
        - advance: 1 minute
          expect: {last.roll.who: G}
        """,
    )


def test_madness_outlasts_a_later_bite():
    play(
        CAST,
        """
        - garou.bite: {who: J, victim: G, dice: [2, 2, 2, 2]}
        - garou.bite: {who: J, victim: G, dice: [10, 2]}
          expect: {G.fate: recovered, G.mad: yes}
        """,
    )


def test_the_odds_are_of_the_whole_bite():
    def net(faces, difficulty):
        return sum(face >= difficulty for face in faces) - faces.count(1)

    ways = Counter()
    for faces in product(range(1, 11), repeat=5):
        if first := net(faces[:3], 8):
            ways["recovered" if first > 0 else "lycanthrope"] += 1
        elif second := net(faces[3:], 9):
            ways["quiet_death" if second > 0 else "violent_death"] += 1
        else:
            ways["madness"] += 1
    odds = play(CAST).odds("garou.bite", who="J", victim="G", medicine=2, modifier=1)
    assert odds.outcomes == {fate: Fraction(count, 10**5) for fate, count in ways.items()}
