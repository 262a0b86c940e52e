import pytest

from support import play

# Under a crescent moon: 5 against the change, and 7 for frenzy.
CAST = "- garou.character: {name: J, rage: 3, traits: {Night Eyes: 3, mist: 4}}"
PROSE = "- rule: {name: garou.trait_botch, value: prose}"
CONTROL = "- set: {path: J.control, value: yes, reason: a test}"
FRENZY = "- set: {path: J.frenzy, value: yes, reason: a test}"
HISPO = "- set: {path: J.form, value: hispo, reason: a test}"


def test_a_trait_is_rolled_against_its_level_and_rage():
    play(
        CAST,
        """
        - {garou.trait: {who: J, trait: mist}, refused: garou.trait}
        - {garou.trait: {who: J, trait: wings}, refused: garou.trait}
        - garou.trait: {who: J, trait: night-eyes, dice: [6, 2, 2]}
          expect: {last.roll.difficulty: 6, last.roll.outcome: success, J.rage: 3}
        - garou.trait: {who: J, trait: night_eyes, dice: [5, 2, 2]}
          expect: {J.rage: 4, last.roll_count: 1}
        """,
    )


def test_a_botch_adds_rage_then_risks_the_change_then_frenzy():
    play(
        CAST,
        """
        - garou.trait: {who: J, trait: night eyes, modifier: -2, dice: [1, 8, 8, 8, 6, 6, 6, 6]}
          expect: {J.rage: 4, last.rolls.1.difficulty: 9, last.rolls.2.difficulty: 6}
        - expect: {J.form: crinos, J.frenzy: yes}
        """,
    )


def test_resisting_the_backlash_gives_no_control():
    play(
        CAST,
        """
        - garou.trait: {who: J, trait: night eyes, dice: [1, 2, 2, 9, 2, 2]}
          expect: {J.form: homid, J.control: no, last.roll_count: 3}
        """,
    )


def test_a_botched_backlash_is_a_frenzy_with_no_further_roll():
    play(
        CAST,
        """
        - garou.trait: {who: J, trait: night eyes, dice: [1, 2, 2, 1, 2, 2]}
          expect: {J.frenzy: yes, last.roll_count: 2}
        """,
    )


@pytest.mark.parametrize(
    ("before", "rage", "follows"),
    [
        ([CONTROL], 4, ["garou.frenzy"]),
        ([FRENZY], 4, ["garou.moonrise"]),
        ([CONTROL, FRENZY], 4, []),
        ([PROSE], 3, ["garou.moonrise"]),
        ([PROSE, CONTROL], 3, []),
        ([PROSE, HISPO], 3, ["garou.frenzy"]),
        ([PROSE, HISPO, FRENZY], 3, []),
    ],
)
def test_which_rolls_follow_a_botch(before, rage, follows):
    campaign = play(CAST, *before, "- garou.trait: {who: J, trait: night eyes, dice: [1, 2, 2]}")
    assert [roll["rule"] for roll in campaign.get("last.rolls")[1:]] == follows
    assert campaign.get("J.rage") == rage


def test_fading_crosses_the_gauntlet_either_way():
    play(
        CAST,
        """
        - garou.fade: {who: J, gauntlet: 7, dice: [6, 6, 6]}
          expect: {J.in_umbra: no}
        - garou.fade: {who: J, gauntlet: 7, dice: [7, 2, 2]}
          expect: {J.in_umbra: yes}
        - rule: {name: garou.fade_against, value: rage}
        - garou.fade: {who: J, gauntlet: 7, dice: [3, 2, 2]}
          expect: {last.roll.difficulty: 3, J.in_umbra: no}
        """,
    )
