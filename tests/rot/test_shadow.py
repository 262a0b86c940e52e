"""Downtime, Angst, Catharsis, Dark Passions and Thorns."""

import pytest

from support import play

BOB = """
- rot.character:
    {name: Bob, decay: rotten, willpower: 2, fetters: {locket: 1}, dark_passions: {envy: 3}}
"""
IDLE = "- rot.pace: {who: Bob, pace: idle}"


def test_only_an_unbroken_day_gives_angst_but_every_hour_counts():
    play(
        BOB,
        IDLE,
        """
    - advance: 23h 40m
      expect: {Bob.downtime_hours: 23, Bob.angst: 0}
    - rot.pace: {who: Bob, pace: active}
    - advance: 1 day
    - rot.pace: {who: Bob, pace: idle}
    - advance: 23h 40m
    - rot.pace: {who: Bob, pace: idle}
      expect: {Bob.downtime_hours: 47, Bob.angst: 0}
    - advance: 20 minutes
      expect: {Bob.angst: 1}
    """,
    )


@pytest.mark.parametrize(
    ("step", "downtime"),
    [
        ("scene: Next", False),
        ("rot.roll: {who: Bob, pool: strength}", False),
        ("rot.slumber: {who: Bob, fetter: locket, heal: corpus}", False),
        ("rot.roll: {who: Bob, pool: dexterity}", True),
        ("advance: sunrise", True),
    ],
)
def test_what_breaks_idleness(step, downtime):
    play(BOB, IDLE, f"- {step}\n  expect: {{Bob.downtime: {downtime}}}")


def test_slumber_suspends_downtime():
    play(
        BOB,
        IDLE,
        """
    - advance: 20 hours
    - rot.slumber: {who: Bob, fetter: locket, heal: corpus}
    - advance: 18 hours
      expect: {Bob.downtime: true, Bob.downtime_hours: 30, Bob.angst: 0}
    """,
    )


def test_a_new_scene_is_no_relief_to_the_immobile():
    play(
        BOB,
        """
    - rot.damage: {who: Bob, kind: lethal, amount: 4, dice: [2]}
    - advance: 12 hours
    - scene: Next
    - advance: 12 hours
      expect: {Bob.angst: 1}
    """,
    )


def test_the_figures_of_downtime_are_settings():
    play(
        BOB,
        """
    - rule: {name: rot.downtime.span, value: 1 hour}
    - rule: {name: rot.downtime.angst, value: 3}
    - rule: {name: rot.downtime.difficulty, value: -2}
    """,
        IDLE,
        """
    - advance: 2 hours
      expect: {Bob.angst: 6}
    - rot.dark_passion: {who: Bob, passion: envy}
      expect: {last.roll.difficulty: 4}
    """,
    )


def test_ten_angst_harden_and_ten_hardened_make_a_spectre():
    play("""
    - rot.character: {name: Bob, angst: 9, permanent_angst: 8, dark_passions: {envy: 3}}
    - rot.dark_passion: {who: Bob, passion: envy, dice: [6, 7, 8]}
      expect: {Bob.angst: 2, Bob.permanent_angst: 9, Bob.spectre: false}
    - rot.dark_passion: {who: Bob, passion: envy, modifier: 5, dice: [6, 6, 6, 6, 6, 6, 6, 6]}
      expect: {Bob.angst: 0, Bob.spectre: true, Bob.fate: none}
    - rot.dark_passion: {who: Bob, passion: envy, dice: [6, 7, 8]}
    - rot.pace: {who: Bob, pace: idle}
    - advance: 3 days
      expect: {Bob.angst: 0, Bob.willpower: 3, Bob.downtime_hours: 72}
    - rot.dark_passion: {who: Bob, passion: sloth}
      refused: rot.passion
    """)


def test_one_who_turns_in_a_worthless_body_is_a_shambler():
    play("""
    - rot.character: {name: Bob, decay: spent, angst: 9, permanent_angst: 9}
    - advance: 2 days
      expect: {Bob.fate: shambler, Bob.spectre: true, Bob.downtime_hours: 24}
    """)


@pytest.mark.parametrize(
    ("dice", "dominant"), [("6, 6, 6, 2", True), ("6, 6, 6, 6", False), ("6, 1, 2, 2", False)]
)
def test_catharsis_takes_more_successes_than_hers(dice, dominant):
    play(f"""
    - rot.character: {{name: Bob, willpower: 2, angst: 3}}
    - rot.spend: {{who: Bob, willpower: 1}}
    - rot.catharsis: {{who: Bob, dice: [{dice}]}}
      expect: {{Bob.dominant: {dominant}, Bob.angst: 2, last.rolls.1.pool: 2}}
    - rot.catharsis: Bob
      refused: rot.catharsis
    """)


@pytest.mark.parametrize("ending", ["scene: Later", "advance: sunrise"])
def test_downtime_helps_only_the_shadow_which_rules_for_a_scene(ending):
    play(
        "- rot.character: {name: Bob, willpower: 1, angst: 2}",
        IDLE,
        f"""
    - rot.catharsis: {{who: Bob, dice: [5, 5]}}
      expect: {{last.roll.difficulty: 5, last.rolls.1.difficulty: 6}}
    - advance: 20 hours
      expect: {{Bob.dominant: true}}
    - {ending}
      expect: {{Bob.dominant: false}}
    """,
    )


@pytest.mark.parametrize(
    "thorn",
    [
        "tainted_relic",
        "shadowed_face",
        "deaths_sigil",
        "Death's Sigil",
        "pure_relic",
        "psyche_sigil",
        "shadow_familiar",
        "dark_allies",
    ],
)
def test_thorns_that_fail(thorn):
    play(BOB, f"- rot.thorn: {{who: Bob, thorn: {thorn}}}\n  refused: rot.thorn")


def test_thorns_that_work_do_spiritual_damage():
    play(
        BOB,
        """
    - rot.thorn: {who: Bob, thorn: dark_allies, shroudrending: yes}
    - rot.thorn: {who: Bob, thorn: mirror, damage: 3}
      expect: {Bob.corpus: 7, Bob.health: 4, last.roll_count: 0}
    """,
    )
