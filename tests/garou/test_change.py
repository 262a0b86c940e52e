import pytest

from support import play

CAST = """
    - garou.character: {name: J, rage: 5}
    - garou.ward: {who: J, span: 2 moons}
    """
GLABRO = "- garou.change: {who: J, form: glabro, dice: [9, 9, 9]}"
ATTEMPT = "- garou.change: {who: J, form: hispo, dice: [2, 2, 2]}"


@pytest.mark.parametrize(
    ("form", "dice", "turns"),
    [("glabro", "6,2,2", 1), ("crinos", "6,2,2", 2), ("hispo", "6,6,6", 1), ("lupus", "6,6,2", 3)],
)
def test_it_takes_a_turn_a_step_less_the_spare_successes(form, dice, turns):
    play(
        CAST,
        f"""
        - garou.change: {{who: J, form: {form}, dice: [{dice}]}}
          expect: {{last.turns: {turns}, J.rage: 4, J.strain: 1}}
        - advance: {3 * turns - 1} seconds
          expect: {{J.form: homid}}
        - advance: 1 second
          expect: {{J.form: {form}}}
        """,
    )


def test_only_successes_beyond_those_needed_save_turns():
    play(
        CAST,
        """
        - garou.change: {who: J, form: lupus, difficulty: 12, dice: [10, 10, 10]}
          expect: {last.roll.needed: 2, last.turns: 3}
        """,
    )


def test_steps_count_in_either_direction():
    play(
        CAST,
        """
        - set: {path: J.form, value: lupus, reason: a test}
        - garou.change: {who: J, form: glabro, dice: [6, 2, 2]}
          expect: {last.turns: 3}
        """,
    )


def test_a_change_that_makes_no_sense_is_refused():
    play(
        CAST,
        GLABRO,
        """
        - {garou.change: {who: J, form: glabro}, refused: garou.change}
        - {garou.change: {who: J, form: homid}, refused: garou.change}
        - garou.change: {who: J, form: lupus, dice: [9, 2, 2]}
        - {garou.change: {who: J, form: crinos}, refused: garou.change}
        - advance: 1 minute
        - garou.rage: {who: J, amount: -3}
        - {garou.change: {who: J, form: crinos}, refused: garou.change}
        """,
    )


@pytest.mark.parametrize(("day", "moon"), [(6, 8), (10, 7), (13, 6), (17, 5), (21, 4)])
@pytest.mark.parametrize("form", ["crinos", "hispo"])
def test_a_botch_changes_him_at_once_and_rolls_for_frenzy(day, moon, form):
    difficulty = moon - (form == "crinos")
    for last, frenzy in ((difficulty, "yes"), (difficulty - 1, "no")):
        play(
            CAST,
            f"""
            - advance: {{to: 2000-01-{day:02} 18:00}}
            - garou.change: {{who: J, form: {form}, modifier: -1, dice: [1, 2, 9, 9, 9, {last}]}}
              expect: {{J.form: {form}, last.turns: 0, J.strain: 1, J.frenzy: {frenzy}}}
            - expect: {{last.rolls.1.difficulty: {difficulty}, last.rolls.1.needed: 4}}
            """,
        )


def test_a_botch_can_be_a_frenzy_outright():
    play(
        CAST,
        """
        - rule: {name: garou.change_botch, value: frenzy}
        - garou.change: {who: J, form: hispo, dice: [1, 2, 2]}
          expect: {J.frenzy: yes, last.roll_count: 1}
        """,
    )


def test_strain_eases_a_day_at_a_time_from_the_last_attempt():
    play(
        CAST,
        ATTEMPT,
        "- advance: 23 hours",
        ATTEMPT,
        ATTEMPT,
        """
        - advance: 23h 59m 59s
          expect: {J.strain: 3, J.form: homid, J.rage: 2}
        - advance: 1 second
          expect: {J.strain: 2}
        - garou.change: {who: J, form: hispo, difficulty: 3, dice: [2, 2, 2]}
          expect: {last.roll.difficulty: 5}
        - advance: 1 week
          expect: {J.strain: 0}
        """,
    )


@pytest.mark.parametrize(
    ("step", "form"),
    [
        ("garou.provoke: {who: J, difficulty: 5, dice: [2, 2, 2]}", "crinos"),
        ("garou.sleep: {who: J, induced: yes}", "homid"),
        ("garou.sleep: J", "lupus"),
    ],
)
def test_a_new_form_or_induced_sleep_cancels_a_change_under_way(step, form):
    begin = "- garou.change: {who: J, form: lupus, dice: [6, 2, 2]}"
    play(CAST, begin, f"- {step}\n- advance: 1 minute\n  expect: {{J.form: {form}}}")


def test_he_must_feed_each_time_that_he_leaves_homid():
    play(
        CAST,
        "- {garou.feed: J, refused: garou.flesh}",
        "- {garou.revert: J, refused: garou.flesh}",
        GLABRO,
        """
        - {garou.revert: J, refused: garou.flesh}
        - garou.feed: J
        - garou.change: {who: J, form: crinos, dice: [9, 9, 9]}
          expect: {J.fed: yes}
        - garou.revert: J
          expect: {J.form: homid, J.fed: no, J.strain: 2, last.roll_count: 0}
        """,
        GLABRO,
        "- {garou.revert: J, refused: garou.flesh}",
    )


def test_flesh_can_be_needed_only_after_a_forced_change():
    play(
        CAST,
        "- rule: {name: garou.flesh_needed, value: when_forced}",
        GLABRO,
        "- garou.revert: J",
        GLABRO,
        """
        - garou.provoke: {who: J, difficulty: 5, dice: [2, 2, 2]}
          expect: {J.form: glabro}
        - {garou.revert: J, refused: garou.flesh}
        - garou.feed: J
        - garou.revert: J
        """,
        GLABRO,
        "- garou.revert: J",
    )


@pytest.mark.parametrize(("conscience", "slipping"), [(0, "yes"), (1, "no")])
def test_lupus_without_conscience_is_slipping(conscience, slipping):
    play(f"""
        - garou.character: {{name: J, rage: 1, conscience: {conscience}}}
        - garou.change: {{who: J, form: lupus, dice: [6, 2, 2]}}
          expect: {{J.slipping: no}}
        - advance: 4 turns
          expect: {{J.slipping: {slipping}}}
        """)
