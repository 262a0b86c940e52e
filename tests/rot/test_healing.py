"""Healing: awake, in Slumber and by Usury."""

import pytest

from support import play


def hurt(decay="fresh", pathos=10, **wounds):
    """Bob, who has lost a Corpus for each wound, and no limb."""
    sheet = f"decay: {decay}, pathos: {pathos}, stamina: 4, fetters: {{Locket: 1}}"
    values = {**wounds, "corpus": 10 - sum(wounds.values())}
    sets = (f"- set: {{path: Bob.{k}, value: {v}, reason: a fight}}" for k, v in values.items())
    return "\n".join([f"- rot.character: {{name: Bob, {sheet}}}", *sets])


def test_a_fresh_body_pays_for_bashing():
    play(
        hurt(bashing=3, pathos=2),
        """
    - advance: 1 hour
    - rot.heal: {who: Bob, kind: bashing, levels: 3}
      refused: rot.heal_bashing
    - rot.heal: {who: Bob, kind: bashing, levels: 2}
      expect: {Bob.bashing: 1, Bob.pathos: 0, Bob.corpus: 7}
    """,
    )


@pytest.mark.parametrize("decay", ["rotting", "rotten"])
def test_a_decayed_body_mends_bashing_at_each_turn_boundary_even_in_slumber(decay):
    play(
        "- advance: 2 seconds",
        hurt(decay, bashing=3),
        """
    - rot.heal: {who: Bob, kind: bashing}
      refused: rot.heal_bashing
    - advance: 1 second
      expect: {Bob.bashing: 2}
    - rot.slumber: {who: Bob, fetter: locket, heal: corpus}
    - advance: 5 seconds
      expect: {Bob.bashing: 1}
    - advance: 1 minute
      expect: {Bob.bashing: 0, Bob.pathos: 10, Bob.corpus: 7}
    """,
    )


def test_a_knockout_stops_the_mending_until_the_turn_after_she_wakes():
    play(
        hurt("rotting", bashing=4),
        """
    - rot.damage: {who: Bob, kind: aggravated, amount: 1}
    - advance: 4 turns
      expect: {Bob.awake: true, Bob.bashing: 4}
    - advance: 1 turn
      expect: {Bob.bashing: 3, Bob.body: ok}
    """,
    )


@pytest.mark.parametrize(("decay", "pathos"), [("fresh", 6), ("rotting", 8)])
def test_lethal_costs_pathos(decay, pathos):
    play(
        hurt(decay, lethal=2),
        f"""
    - rot.heal: {{who: Bob, kind: lethal, levels: 3}}
      refused: rot.heal_lethal
    - rot.heal: {{who: Bob, kind: lethal, levels: 2}}
      expect: {{Bob.lethal: 0, Bob.pathos: {pathos}}}
    """,
    )


def test_a_rotten_body_heals_one_lethal_level_a_turn_for_nothing():
    play(
        hurt("rotten", pathos=0, lethal=3),
        """
    - advance: 1 second
    - rot.heal: {who: Bob, kind: lethal, levels: 2}
      refused: rot.heal_lethal
    - rot.heal: {who: Bob, kind: lethal}
    - advance: 1 second
    - rot.heal: {who: Bob, kind: lethal}
      refused: rot.heal_lethal
    - advance: 1 second
    - rot.heal: {who: Bob, kind: lethal}
    - advance: 1 hour
      expect: {Bob.lethal: 1}
    """,
    )


def test_corpus_heals_up_to_what_she_began_with():
    play("""
    - rot.character: {name: Bob, corpus: 7}
    - rot.damage: {who: Bob, kind: spiritual, amount: 2}
    - rot.heal: {who: Bob, kind: corpus, levels: 3}
      refused: rot.heal_corpus
    - rot.heal: {who: Bob, kind: corpus, levels: 2}
      expect: {Bob.corpus: 7, Bob.pathos: 3}
    """)


@pytest.mark.parametrize(
    ("bob", "cure", "dice", "after"),
    [
        (hurt(lethal=3), "corpus", "9, 10, 8, 2", "corpus: 9, Bob.lethal: 3, Bob.pathos: 10"),
        (hurt(lethal=1), "corpus", "9, 9, 9, 9", "corpus: 10"),
        (
            hurt(bashing=2, lethal=2),
            "health",
            "9, 9, 9, 2",
            "bashing: 0, Bob.lethal: 1, Bob.corpus: 6, Bob.pathos: 10",
        ),
        (
            hurt(bashing=1, aggravated=2),
            "health",
            "9, 9, 9, 9",
            "aggravated: 1, Bob.bashing: 1, Bob.pathos: 7",
        ),
        (hurt("rotting", aggravated=1), "health", "9, 2, 2, 2", "aggravated: 0, Bob.pathos: 8"),
        (hurt("rotten", aggravated=1), "health", "9, 2, 2", "aggravated: 0, Bob.pathos: 9"),
        (hurt(aggravated=1), "health", "9, 1, 2, 2", "aggravated: 1, Bob.pathos: 10"),
    ],
    ids=[
        "corpus",
        "no more than is lost",
        "mildest first",
        "fresh",
        "rotting",
        "rotten",
        "failure",
    ],
)
def test_what_a_slumber_heals(bob, cure, dice, after):
    play(
        bob,
        f"""
    - rot.slumber: {{who: Bob, fetter: locket, heal: {cure}}}
    - advance: 7h 59m
      expect: {{Bob.slumbering: true, Bob.awake: false}}
    - advance: {{span: 1 minute, dice: [{dice}]}}
      expect: {{Bob.awake: true, last.roll.difficulty: 9, Bob.{after}}}
    """,
    )


def test_slumber_needs_a_fetter_and_the_pathos_for_an_aggravated_wound():
    play(
        hurt(pathos=2, aggravated=1),
        """
    - rot.slumber: {who: Bob, fetter: ring, heal: corpus}
      refused: rot.slumber
    - rot.slumber: {who: Bob, fetter: locket, heal: health}
      refused: rot.slumber
    - rot.slumber: {who: Bob, fetter: locket, heal: corpus}
    - rot.slumber: {who: Bob, fetter: locket, heal: corpus}
      refused: rot.slumber
    - rot.roll: {who: Bob, pool: wits}
      refused: rot.slumber
    """,
    )


@pytest.mark.parametrize(
    ("wounds", "after"),
    [
        ({"bashing": 1, "lethal": 2}, "bashing: 0, Bob.lethal: 2"),
        ({"aggravated": 1}, "aggravated: 1"),
    ],
)
def test_slumber_heals_no_grave_wound_while_a_limb_is_lost(wounds, after):
    play(
        hurt(**wounds),
        f"""
    - set: {{path: Bob.lost_limbs, value: [left_leg], reason: a fight}}
    - rot.slumber: {{who: Bob, fetter: locket, heal: health}}
    - advance: {{span: 8 hours, dice: [9, 9, 9, 9]}}
      expect: {{Bob.pathos: 10, Bob.{after}}}
    """,
    )


@pytest.mark.parametrize(
    "disturbance",
    [
        "rot.wake: Bob",
        "rot.damage: {who: Bob, kind: aggravated, amount: 1}",
        "rot.thorn: {who: Bob, thorn: mirror, damage: 1}",
    ],
)
def test_a_broken_slumber_rolls_nothing(disturbance):
    play(
        hurt(lethal=1),
        f"""
    - rot.slumber: {{who: Bob, fetter: locket, heal: health}}
    - rot.damage: {{who: Bob, kind: lethal, amount: 1, dice: [6, 2, 2, 2]}}
      expect: {{Bob.slumbering: true}}
    - {disturbance}
      expect: {{Bob.awake: true}}
    - advance: 8 hours
      expect: {{last.roll_count: 0, Bob.lethal: 1}}
    """,
    )


def test_a_new_slumber_does_not_end_on_the_old_timer():
    play(
        hurt(lethal=1),
        """
    - rot.slumber: {who: Bob, fetter: locket, heal: health}
    - advance: 4 hours
    - rot.wake: Bob
    - rot.slumber: {who: Bob, fetter: locket, heal: health}
    - advance: 7 hours
      expect: {Bob.slumbering: true}
    """,
    )


def test_usury_moves_corpus_alone():
    play(
        hurt(lethal=4),
        """
    - rot.character: {name: Ida, corpus: 3}
    - rot.usury: {giver: Bob, receiver: Ida, amount: 1}
      refused: rot.usury
    - rot.usury: {giver: Ida, receiver: Bob, amount: 4}
      refused: rot.usury
    - rot.usury: {giver: Bob, receiver: Bob, amount: 1}
      refused: rot.usury
    - rot.usury: {giver: Ida, receiver: Bob, amount: 2}
      expect: {Bob.corpus: 8, Bob.health: 2, Ida.corpus: 1, Ida.health: 6}
    - rot.slumber: {who: Bob, fetter: locket, heal: health}
    - rot.usury: {giver: Ida, receiver: Bob, amount: 1}
      expect: {Bob.slumbering: true, Ida.fate: target_harrowing}
    """,
    )
