"""Severed limbs."""

import pytest

from support import play

BOB = "- rot.character: {name: Bob, stamina: 1}"
MAIMED = f"""
{BOB}
- rot.damage: {{who: Bob, kind: lethal, amount: 3, limbs: [head], dice: [2]}}
  expect: {{Bob.lost_limbs: [head, left_arm], Bob.fate: none}}
"""


@pytest.mark.parametrize(
    ("count", "lost"),
    [
        ("per_blow", "left_arm, right_arm"),
        ("cumulative", "left_arm, right_arm, left_leg, right_leg"),
    ],
)
def test_which_lethal_levels_cost_a_limb(count, lost):
    play(
        BOB,
        f"""
    - rule: {{name: rot.limb_count, value: {count}}}
    - rot.damage: {{who: Bob, kind: lethal, amount: 2, dice: [2]}}
      expect: {{Bob.lost_limbs: [left_arm]}}
    - rot.damage: {{who: Bob, kind: lethal, amount: 1, dice: [2]}}
    - rot.damage: {{who: Bob, kind: lethal, amount: 2, dice: [2]}}
      expect: {{Bob.lost_limbs: [{lost}]}}
    """,
    )


def test_named_limbs_go_first_and_lost_ones_are_skipped():
    play(
        MAIMED,
        """
    - rot.damage: {who: Bob, kind: lethal, amount: 2, limbs: [head, right_leg, left_leg], dice: [2]}
      expect: {Bob.lost_limbs: [head, left_arm, right_leg]}
    """,
    )


def test_overkill_severs_nothing_and_the_head_goes_only_if_named():
    play(
        BOB,
        """
    - rot.character: {name: Ida, stamina: 1}
    - rot.damage: {who: Ida, kind: lethal, amount: 6, dice: [2]}
      expect: {Ida.lost_limbs: [left_arm, right_arm, left_leg, right_leg]}
    - rot.damage: {who: Bob, kind: aggravated, amount: 4}
    - rot.damage: {who: Bob, kind: lethal, amount: 5, dice: [2]}
      expect: {Bob.lost_limbs: [left_arm]}
    """,
    )


@pytest.mark.parametrize("ending", ["scene: Later", "advance: sunrise"])
def test_animated_limbs_act_until_the_scene_ends(ending):
    play(
        MAIMED,
        f"""
    - rot.roll: {{who: Bob, pool: 2, limb: left_arm}}
      refused: rot.animate
    - rot.animate: {{who: Bob, limbs: [head, left_arm]}}
      expect: {{Bob.pathos: 3, Bob.animated: [head, left_arm]}}
    - advance: 20 hours
    - rot.roll: {{who: Bob, pool: dexterity, limb: left_arm}}
      expect: {{last.roll.difficulty: 8, last.roll.pool: 2}}
    - rot.roll: {{who: Bob, pool: perception, limb: head}}
      expect: {{last.roll.difficulty: 6}}
    - {ending}
      expect: {{Bob.animated: []}}
    """,
    )


def test_the_scene_ends_when_the_clock_says_so():
    play(
        MAIMED,
        """
    - rot.animate: {who: Bob, limbs: [head]}
    - rule: {name: clock.scene.ends_at_sunrise, value: no}
    - advance: 1 day
      expect: {Bob.animated: [head]}
    - rule: {name: clock.scene.ends_at_sunrise, value: yes}
    - rule: {name: clock.sunrise, value: "10:00"}
    - advance: 1 hour
      expect: {Bob.animated: []}
    """,
    )


@pytest.mark.parametrize(
    "fields",
    [
        "limbs: [right_arm]",
        "limbs: [head]",
        "limbs: [left_arm], in_sight: no",
        "limbs: [left_arm], intact: no",
    ],
)
def test_what_cannot_be_animated(fields):
    play(
        MAIMED,
        f"""
    - rot.animate: {{who: Bob, limbs: [head]}}
    - rot.animate: {{who: Bob, {fields}}}
      refused: rot.animate
    """,
    )


def test_limbs_move_while_she_is_incapacitated_but_not_below():
    play(
        MAIMED,
        """
    - rot.damage: {who: Bob, kind: aggravated, amount: 3}
    - rot.animate: {who: Bob, limbs: [left_arm]}
      refused: rot.knockout
    - advance: 1 turn
    - rot.animate: {who: Bob, limbs: [left_arm]}
    - rot.roll: {who: Bob, pool: dexterity, limb: left_arm}
    - rot.damage: {who: Bob, kind: aggravated, amount: 1}
    - advance: 1 turn
    - rot.animate: {who: Bob, limbs: [head]}
      refused: rot.animate
    - rot.roll: {who: Bob, pool: dexterity, limb: left_arm}
      refused: rot.animate
    """,
    )


def test_lethal_wounds_wait_for_every_part():
    play(
        MAIMED,
        """
    - rot.animate: {who: Bob, limbs: [head]}
    - rot.attach: {who: Bob, limb: head}
      expect: {Bob.animated: []}
    - rot.attach: {who: Bob, limb: head}
      refused: rot.parts
    - rot.heal: {who: Bob, kind: lethal}
      refused: rot.parts
    - rot.attach: {who: Bob, limb: left_arm, donor: rotting}
      refused: rot.parts
    - rot.attach: {who: Bob, limb: left_arm, donor: fresh}
    - rot.heal: {who: Bob, kind: lethal}
      expect: {Bob.lethal: 2}
    """,
    )
