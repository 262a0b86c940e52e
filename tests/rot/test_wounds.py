"""Blows: damage, soak, Corpus, overkill, knockouts and the head."""

import pytest

from support import play

BOB = "- rot.character: {name: Bob, stamina: 1}"


@pytest.mark.parametrize(
    ("decay", "kind", "difficulty"),
    [
        ("fresh", "lethal", 6),
        ("rotting", "bullet", 7),
        ("rotten", "lethal", 8),
        ("rotten", "aggravated", 6),
    ],
)
def test_the_worse_the_body_the_harder_to_hurt(decay, kind, difficulty):
    play(f"""
    - rot.character: {{name: Bob, decay: {decay}}}
    - rot.damage: {{who: Bob, kind: {kind}, pool: 2, dice: [{difficulty - 1}, 1]}}
      expect: {{last.roll.difficulty: {difficulty}, last.roll.outcome: failure, last.roll_count: 1}}
    """)


@pytest.mark.parametrize(
    ("weapon", "wound"),
    [
        ("bullet", "bashing: 1"),
        ("arrow", "bashing: 1"),
        ("projectile", "bashing: 1"),
        ("shotgun", "lethal: 2"),
    ],
)
def test_weapons(weapon, wound):
    play(
        BOB,
        f"""
    - rot.damage: {{who: Bob, kind: {weapon}, amount: 2, dice: [2]}}
      expect: {{Bob.{wound}}}
    """,
    )


def test_damage_and_soak_ignore_ones_and_only_damage_takes_the_modifier():
    play(
        BOB,
        """
    - rot.damage:
        {who: Bob, kind: lethal, pool: 3, modifier: 1, armor: 2, dice: [6, 6, 1, 1, 6, 1, 1]}
      expect: {last.roll.successes: 2, last.rolls.1.successes: 1, Bob.lethal: 1, Bob.corpus: 9}
    - rot.damage: {who: Bob, kind: lethal, amount: 1, armor: 1, dice: [9, 9]}
      expect: {Bob.lethal: 1, Bob.corpus: 9}
    """,
    )


def test_no_dice_make_no_roll_and_damage_needs_one_measure():
    play(
        BOB,
        """
    - rot.damage: {who: Bob, kind: lethal, pool: 0}
      expect: {last.roll_count: 0}
    - rot.damage: {who: Bob, kind: lethal, amount: 0}
      expect: {last.roll_count: 0}
    - rot.damage: {who: Bob, kind: lethal}
      refused: true
    - rot.damage: {who: Bob, kind: lethal, pool: 1, amount: 1}
      refused: true
    - rot.damage: {who: Bob, kind: lethal, pool: strength}
      refused: true
    """,
    )


def test_only_armour_soaks_aggravated_damage_and_nothing_soaks_spiritual():
    play(
        BOB,
        """
    - rot.damage: {who: Bob, kind: aggravated, amount: 3, armor: 2, dice: [6, 2]}
      expect: {last.roll.pool: 2, Bob.aggravated: 2, Bob.corpus: 8, Bob.lost_limbs: []}
    - rot.damage: {who: Bob, kind: spiritual, amount: 7, armor: 2, head: yes}
      expect: {last.roll_count: 0, Bob.health: 4, Bob.corpus: 1, Bob.fate: none, Bob.body: ok}
    """,
    )


@pytest.mark.parametrize(("halving", "levels"), [("down", 1), ("up", 2)])
def test_bashing_is_halved_after_the_soak(halving, levels):
    play(
        BOB,
        f"""
    - rule: {{name: rot.halving, value: {halving}}}
    - rot.damage: {{who: Bob, kind: bashing, amount: 4, dice: [6]}}
      expect: {{Bob.bashing: {levels}}}
    """,
    )


@pytest.mark.parametrize(
    ("kind", "amount", "body", "corpus"),
    [
        ("bashing", 12, "incapacitated", 4),
        ("bashing", 18, "below", 4),
        ("lethal", 6, "incapacitated", 4),
        ("lethal", 9, "below", 1),
    ],
)
def test_overkill(kind, amount, body, corpus):
    play(
        BOB,
        f"""
    - rot.damage: {{who: Bob, kind: {kind}, amount: {amount}, dice: [2]}}
      expect: {{Bob.{kind}: 6, Bob.health: 0, Bob.body: {body}, Bob.corpus: {corpus}}}
    """,
    )


def test_later_blows_cost_corpus_and_restart_the_knockout():
    play("""
    - rot.character: {name: Bob, stamina: 2}
    - rot.damage: {who: Bob, kind: bashing, amount: 12, dice: [2, 2]}
    - advance: 1 turn
    - rot.damage: {who: Bob, kind: bashing, amount: 4, dice: [2, 2]}
      expect: {Bob.body: below, Bob.corpus: 2, Bob.bashing: 6}
    - advance: 1 turn
    - rot.damage: {who: Bob, kind: bashing, amount: 1, dice: [2, 2]}
      expect: {Bob.awake: false}
    - advance: 1 turn
      expect: {Bob.awake: true, Bob.body: below}
    """)


def test_a_knockout_lasts_for_her_original_stamina_and_she_stays_down_until_she_heals():
    play("""
    - rot.character: {name: Bob, decay: rotten, stamina: 3}
    - rot.damage: {who: Bob, kind: aggravated, amount: 3}
    - rot.damage: {who: Bob, kind: lethal, amount: 1, dice: [2, 2]}
    - advance: 8 seconds
    - rot.roll: {who: Bob, pool: wits}
      refused: rot.knockout
    - rot.spend: {who: Bob, pathos: 1}
      refused: rot.knockout
    - rot.heal: {who: Bob, kind: lethal}
      refused: rot.knockout
    - rot.wake: Bob
      refused: rot.slumber
    - advance: 1 second
    - rot.spend: {who: Bob, pathos: 1}
    - rot.roll: {who: Bob, pool: wits}
    - rot.roll: {who: Bob, pool: dexterity}
      refused: rot.knockout
    - rot.heal: {who: Bob, kind: lethal}
    - rot.roll: {who: Bob, pool: dexterity}
    """)


def test_the_head_is_hard_to_hit_while_she_can_move():
    play(
        BOB,
        """
    - rot.attack: {target: Bob, pool: 4, modifier: 1}
      expect: {last.roll.difficulty: 6, last.roll.pool: 5}
    - rot.attack: {target: Bob, pool: 4, head: yes}
      expect: {last.roll.difficulty: 8}
    - rot.damage: {who: Bob, kind: bashing, amount: 12, dice: [2]}
    - rot.attack: {target: Bob, pool: 4, head: yes}
      expect: {last.roll.difficulty: 6}
    - rot.damage: {who: Bob, kind: bullet, amount: 1, head: yes, dice: [2]}
      expect: {Bob.fate: none}
    - rot.damage: {who: Bob, kind: bullet, amount: 2, head: yes, dice: [2]}
      expect: {Bob.fate: target_harrowing, Bob.corpus: 3}
    """,
    )


@pytest.mark.parametrize(
    ("measured", "blow", "fate"),
    [
        ("after_halving", "lethal, amount: 4", "none"),
        ("after_halving", "lethal, amount: 5", "target_harrowing"),
        ("after_halving", "aggravated, armor: 1, amount: 5", "target_harrowing"),
        ("after_halving", "bullet, amount: 9", "none"),
        ("before_halving", "bullet, amount: 4", "none"),
        ("before_halving", "bullet, amount: 5", "target_harrowing"),
    ],
)
def test_three_quarters_of_her_health_destroys_the_brain(measured, blow, fate):
    play(
        BOB,
        f"""
    - rule: {{name: rot.head_damage, value: {measured}}}
    - rot.damage: {{who: Bob, kind: {blow}, head: yes, dice: [2]}}
      expect: {{Bob.fate: {fate}}}
    """,
    )
