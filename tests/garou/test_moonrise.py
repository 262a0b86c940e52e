import pytest

from support import play

# Under a crescent moon, so his sunset roll is three dice against 7.
CAST = "- garou.character: {name: J, rage: 2, willpower: 2}"
FORCED = "- garou.provoke: {who: J, difficulty: 5, dice: [2, 2, 2]}"
HELD = f"{FORCED}\n- garou.hold_back: J"


@pytest.mark.parametrize(("day", "moon"), [(6, 4), (10, 5), (13, 6), (17, 7), (21, 8)])
def test_sunset_is_rolled_against_rage_and_the_moon(day, moon):
    play(
        f"- advance: {{to: 2000-01-{day:02} 17:59:59}}",
        CAST,
        f"""
        - advance: 1 second
          expect: {{last.roll.difficulty: {moon + 2}, last.roll.pool: 3, last.roll_count: 1}}
        """,
    )


def test_every_sunset_is_rolled_once():
    play(CAST, "- advance: 30 days\n  expect: {last.roll_count: 30}")


def test_control_spares_him_until_sunrise():
    play(
        CAST,
        """
        - advance: {to: sunset, dice: [7, 2, 2]}
        - advance: {to: 2000-01-02 05:59:59}
        - garou.provoke: {who: J, difficulty: 9}
          expect: {J.control: yes, last.roll_count: 0, J.form: homid}
        - advance: 1 second
          expect: {J.control: no}
        """,
    )


def test_a_botch_adds_a_frenzy_and_cannot_be_held():
    play(
        CAST,
        """
        - advance: {to: sunset, dice: [1, 2, 2]}
          expect: {J.form: crinos, J.frenzy: yes, last.roll_count: 1, J.strain: 0, J.rage: 2}
        - garou.hold_back: J
          refused: garou.hold
        - advance: sunrise
          expect: {J.frenzy: yes, J.form: crinos}
        - garou.calm: J
          expect: {J.frenzy: no}
        - garou.calm: J
          refused: garou.frenzy
        """,
    )


def test_the_forced_form_is_a_setting():
    play(
        "- rule: {name: garou.moonrise.form, value: hispo}",
        CAST,
        FORCED,
        "- expect: {J.form: hispo}",
    )


def test_withstanding_a_provocation_gives_no_control():
    play(
        CAST,
        """
        - garou.provoke: {who: J, difficulty: 4, modifier: -1, dice: [6, 2]}
          expect: {last.roll.difficulty: 6, last.roll.rule: garou.provoked, J.control: no}
        - expect: {J.form: homid}
        """,
    )


def test_a_held_change_comes_in_an_hour_and_can_be_held_again():
    play(
        CAST,
        HELD,
        """
        - garou.hold_back: J
          refused: garou.hold
        - advance: 59m 59s
          expect: {J.form: homid, J.willpower: 1}
        - advance: 1 second
          expect: {J.form: crinos, last.roll_count: 0}
        - garou.hold_back: J
          expect: {J.form: homid, J.willpower: 0}
        - advance: 1 hour
        - garou.hold_back: J
          refused: garou.hold
        """,
    )


def test_it_is_too_late_to_hold_once_the_clock_moves():
    play(CAST, FORCED, "- advance: 1 second\n- garou.hold_back: J\n  refused: garou.hold")


def test_a_failure_outside_homid_cannot_be_held():
    play(
        CAST,
        "- set: {path: J.form, value: glabro, reason: a test}",
        FORCED,
        "- garou.hold_back: J\n  refused: garou.hold\n- expect: {J.form: glabro}",
    )


def test_provocation_within_the_hour_costs_willpower_and_restarts_it():
    play(
        CAST,
        HELD,
        """
        - advance: 30 minutes
        - garou.provoke: {who: J, difficulty: 5}
          expect: {last.roll_count: 0, J.willpower: 0}
        - advance: 59 minutes
          expect: {J.form: homid}
        - garou.provoke: {who: J, difficulty: 5}
          expect: {last.roll_count: 0, J.form: crinos}
        """,
    )


def test_a_sunset_within_the_hour_rolls_nothing():
    play(
        CAST,
        "- advance: {to: 2000-01-01 17:30}",
        HELD,
        """
        - advance: sunrise
          expect: {last.roll_count: 0, J.form: crinos}
        - advance: sunset
          expect: {last.roll_count: 1}
        """,
    )


@pytest.mark.parametrize(
    ("step", "form"),
    [
        ("garou.sleep: {who: J, induced: yes}", "homid"),
        ("garou.change: {who: J, form: glabro, dice: [6, 6, 6]}", "glabro"),
        ("garou.sleep: J", "crinos"),
    ],
)
def test_a_new_form_or_induced_sleep_cancels_a_hold(step, form):
    play(CAST, HELD, f"- {step}\n- advance: 2 hours\n  expect: {{J.form: {form}}}")


def test_an_advance_pauses_where_he_may_hold_back():
    campaign = play(
        CAST,
        """
        - advance: {span: 3 days, pause: yes, dice: [2, 2, 2]}
          expect: {clock.now: 2000-01-01 18:00}
        """,
    )
    assert [due.rule for due in campaign.due() if due.at is None] == ["garou.hold"]


def test_moving_the_sunset_never_rolls_one_night_twice():
    play(
        CAST,
        """
        - rule: {name: clock.sunset, value: "20:00"}
        - advance: {to: 2000-01-02 19:59}
          expect: {last.roll_count: 1}
        - advance: 1 minute
          expect: {last.roll_count: 1}
        """,
    )


def test_undoing_and_redoing_a_sunset_rolls_the_same_dice_once():
    campaign = play(CAST, "- advance: sunset")
    rolls = campaign.get("last.rolls")
    campaign.undo(reason="too soon", yes=True)
    campaign.do("advance", to="sunset")
    assert campaign.get("last.rolls") == rolls
