"""A Rot's own rolls: the pool, her wounds, her senses and her exertion."""

import pytest

from support import play

BOB = """
- rot.character: {name: Bob, strength: 3, stamina: 3, skills: {brawl: 2}}
"""


@pytest.mark.parametrize(
    ("botch", "dice", "outcome"),
    [
        ("revised", [6, 1, 1], "failure"),
        ("classic", [6, 1, 1], "botch"),
        ("revised", [5, 5, 1], "botch"),
        ("revised", [10, 10, 1], "success"),
    ],
)
def test_the_botch_is_a_setting(botch, dice, outcome):
    rule = "" if botch == "revised" else f"- rule: {{name: rot.botch, value: {botch}}}"
    steps = f"""
    - rot.roll: {{who: Bob, pool: 3, dice: {dice}}}
      expect: {{last.roll.outcome: {outcome}, last.roll_count: 1}}
    """
    play(BOB, rule, steps)


def test_willpower_buys_a_success_and_the_last_point_brings_a_harrowing():
    play("""
    - rot.character: {name: Bob, willpower: 2}
    - rot.roll: {who: Bob, pool: 3, willpower: yes, dice: [1, 1, 3]}
      expect: {last.roll.successes: 1, Bob.willpower: 1, Bob.fate: none}
    - rot.roll: {who: Bob, pool: 1, willpower: yes, dice: [7]}
      expect: {last.roll.successes: 2, Bob.fate: target_harrowing}
    """)


def test_a_pool_reads_the_sheet():
    play(
        BOB,
        """
    - rot.roll: {who: Bob, pool: dexterity+brawl+occult+1, modifier: 2}
      expect: {last.roll.pool: 7}
    - rot.spend: {who: Bob, willpower: 1}
    - rot.roll: {who: Bob, pool: willpower}
      expect: {last.roll.pool: 4}
    - rot.roll: {who: Bob, pool: juggling}
      refused: true
    """,
    )


@pytest.mark.parametrize(
    ("decay", "dots", "pools"),
    [
        ("fresh", 4, (4, 4, 4)),
        ("rotting", 4, (4, 3, 4)),
        ("rotten", 4, (3, 2, 3)),
        ("rotten", 1, (1, 1, 1)),
    ],
)
def test_decay_withers_her_but_leaves_a_dot(decay, dots, pools):
    sheet = f"decay: {decay}, strength: {dots}, dexterity: {dots}, stamina: {dots}"
    rolls = (
        f"- rot.roll: {{who: Bob, pool: {name}, exerting: no}}\n"
        f"  expect: {{last.roll.pool: {pool}}}"
        for name, pool in zip(("strength", "dexterity", "stamina"), pools, strict=True)
    )
    play(f"- rot.character: {{name: Bob, {sheet}}}", *rolls)


def test_every_die_is_itemised_with_its_rule():
    campaign = play("""
    - rule: {name: rot.decay.rotten_dexterity, value: -3}
    - rot.character: {name: Bob, decay: rotten, dexterity: 5, skills: {brawl: 2}}
    - rot.damage: {who: Bob, kind: aggravated, amount: 1}
    """)
    (roll,) = campaign.do("rot.roll", who="Bob", pool="dexterity+brawl", modifier=1).entry.rolls
    assert [(each.rule, each.amount) for each in roll.modifiers] == [
        ("rot.pool", 5),
        ("rot.pool", 2),
        ("rot.decay", -3),
        ("modifier", 1),
        ("rot.penalty", -1),
    ]


def test_only_aggravated_wounds_cost_dice_and_only_in_her_actions():
    play(
        BOB,
        """
    - rot.damage: {who: Bob, kind: lethal, amount: 1, dice: [2, 2, 2]}
    - rot.roll: {who: Bob, pool: wits}
      expect: {last.roll.pool: 2}
    - rot.damage: {who: Bob, kind: aggravated, amount: 3}
    - rot.roll: {who: Bob, pool: strength, willpower: yes}
      expect: {last.roll.pool: 0, last.roll.outcome: failure}
    - rot.roll: {who: Bob, pool: strength - 1}
      expect: {last.roll.pool: 0, last.rolls.1.pool: 3}
    - rot.damage: {who: Bob, kind: bashing, amount: 1}
      expect: {last.roll.pool: 3}
    """,
    )


def test_dead_eyes():
    play(
        BOB,
        """
    - rot.character: {name: Seer, medium: yes}
    - rot.roll: {who: Bob, pool: perception, sight: life}
      expect: {last.roll.difficulty: 7}
    - rot.roll: {who: Seer, pool: perception, sight: death}
      expect: {last.roll.difficulty: 7}
    - rot.roll: {who: Bob, pool: perception, sight: shadowlands}
      refused: rot.sight
    - rot.roll: {who: Bob, pool: perception, sight: tempest}
      refused: rot.sight
    - rot.roll: {who: Seer, pool: perception, sight: tempest}
      expect: {last.roll.difficulty: 6}
    """,
    )


def test_the_first_exertion_of_each_scene_is_free():
    play(
        BOB,
        """
    - rot.roll: {who: Bob, pool: stamina}
      expect: {last.roll_count: 1}
    - rot.roll: {who: Bob, pool: dexterity}
      expect: {last.roll_count: 1}
    - rot.roll: {who: Bob, pool: strength, exerting: no}
      expect: {last.roll_count: 1}
    - rot.roll: {who: Bob, pool: 1, exerting: yes, dice: [9, 5, 2, 2]}
      expect: {last.rolls.1.rule: rot.exertion, last.rolls.1.difficulty: 5, Bob.health: 6}
    - scene: Next
    - rot.roll: {who: Bob, pool: strength}
      expect: {last.roll_count: 1}
    - advance: sunrise
    - rot.roll: {who: Bob, pool: strength}
      expect: {last.roll_count: 1}
    """,
    )


@pytest.mark.parametrize(
    ("dice", "after"),
    [
        ("9, 9, 9, 2, 2, 2, 2, 2, 2", "Bob.bashing: 1, Bob.corpus: 9"),
        ("9, 9, 9, 1, 2, 2, 6, 2, 2", "Bob.lethal: 2, Bob.lost_limbs: [left_arm]"),
        ("2, 2, 2, 1, 2, 2", "Bob.health: 6, last.roll_count: 2"),
    ],
    ids=["failure", "botch", "nothing achieved"],
)
def test_overexertion_turns_her_successes_on_her(dice, after):
    play(
        BOB,
        f"""
    - rot.roll: {{who: Bob, pool: strength}}
    - rot.roll: {{who: Bob, pool: strength, dice: [{dice}]}}
      expect: {{{after}}}
    """,
    )


def test_the_strain_starts_from_the_whole_difficulty_and_takes_no_modifier():
    play(
        BOB,
        """
    - rot.roll: {who: Bob, pool: strength}
    - rot.roll: {who: Bob, pool: strength, sight: life, modifier: -2, dice: [2, 9, 9, 9]}
      expect: {last.rolls.1.difficulty: 6, last.rolls.1.pool: 3}
    - rot.roll: {who: Bob, pool: strength, difficulty: 13, dice: [2, 2, 2, 10, 10, 2]}
      expect: {last.roll.needed: 3, last.rolls.1.difficulty: 10, last.rolls.1.needed: 2}
    """,
    )


def test_points_come_and_go_within_their_limits():
    play(
        BOB,
        """
    - rot.spend: {who: Bob, willpower: 2, pathos: 5}
      expect: {Bob.willpower: 3, Bob.pathos: 0}
    - rot.spend: {who: Bob, willpower: 1, pathos: 1}
      refused: rot.points
    - rot.spend: Bob
    - rot.regain: Bob
      expect: {Bob.willpower: 3, Bob.pathos: 0}
    - rot.regain: {who: Bob, willpower: 9, pathos: 99}
      expect: {Bob.willpower: 5, Bob.pathos: 10}
    - rot.character: {name: Glutton, pathos: 11}
      refused: true
    """,
    )


def test_odds_are_those_of_the_pool_that_she_would_roll():
    campaign = play("- rot.character: {name: Bob, decay: rotting, dexterity: 3}")
    odds = campaign.odds("rot.roll", who="Bob", pool="dexterity").outcomes
    # Two dice, each with five hits, four misses and a 1.
    assert {each: chance * 100 for each, chance in odds.items()} == {
        "botch": 1 + 2 * 4,
        "failure": 4 * 4 + 2 * 5,
        "success": 5 * 5 + 2 * 5 * 4,
    }
