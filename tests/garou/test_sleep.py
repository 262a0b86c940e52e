import pytest

from support import play

CAST = """
    - garou.character: {name: J, breed: metis, rage: 2, traits: {claws: 1}}
    - garou.character: {name: H, kind: human}
    """
SLEEP = "garou.sleep: J"
TRANCE = "garou.trance: {who: J, caern: Tor, purpose: absolve, span: 1 hour}"
SHELTERS = {SLEEP: "garou.wake: J", TRANCE: "garou.emerge: {who: J, ending: retreat}"}


@pytest.mark.parametrize(("enter", "leave"), SHELTERS.items())
@pytest.mark.parametrize(
    ("time", "rolls"),
    [("01 17:59", 0), ("01 18:00", 1), ("03 05:59", 1), ("03 06:00", 0), ("03 18:00", 1)],
)
def test_a_shelter_that_ends_by_night_owes_that_nights_roll(enter, leave, time, rolls):
    play(
        CAST,
        f"""
        - {enter}
        - advance: {{to: 2000-01-{time}}}
          expect: {{last.roll_count: 0}}
        - {leave}
          expect: {{last.roll_count: {rolls}}}
        - advance: sunset
          expect: {{last.roll_count: 1}}
        """,
    )


def test_a_nap_after_the_roll_brings_no_second_one():
    play(
        CAST,
        """
        - advance: sunset
        - garou.sleep: J
        - advance: 2 hours
        - garou.wake: J
          expect: {last.roll_count: 0}
        """,
    )


@pytest.mark.parametrize(("hours", "rolls"), [(8, 1), (9, 1), (20, 1), (21, 0)])
def test_a_ward_rolls_only_if_it_ends_before_sunrise(hours, rolls):
    play(
        CAST,
        f"""
        - garou.ward: {{who: J, span: {hours} hours}}
        - advance: 1 day
          expect: {{last.roll_count: {rolls}}}
        """,
    )


def test_a_renewed_ward_ends_on_its_new_deadline():
    play(
        CAST,
        """
        - garou.ward: {who: J, span: 10 hours}
        - garou.ward: {who: J, span: 12 hours}
        - advance: 11h 59m
          expect: {last.roll_count: 0}
        - advance: 1 minute
          expect: {last.roll.rule: garou.moonrise}
        """,
    )


def test_the_roll_waits_for_the_last_shelter_to_end():
    play(
        CAST,
        """
        - garou.ward: {who: J, span: 10 hours}
        - garou.sleep: J
        - advance: 11 hours
          expect: {last.roll_count: 0}
        - garou.ward: {who: J, span: 1 hour}
        - garou.wake: J
          expect: {last.roll_count: 0}
        - advance: 1 hour
          expect: {last.roll_count: 1}
        """,
    )


def test_a_ward_is_no_help_against_provocation():
    play(
        CAST,
        """
        - garou.ward: {who: J, span: 1 day}
        - garou.provoke: {who: J, difficulty: 5, dice: [2, 2, 2]}
          expect: {J.form: crinos}
        """,
    )


def test_only_induced_sleep_returns_him_to_homid():
    play(
        CAST,
        """
        - garou.provoke: {who: J, difficulty: 5, dice: [2, 2, 2]}
        - garou.sleep: J
          expect: {J.form: crinos, J.asleep: yes}
        - garou.sleep: {who: J, induced: yes}
          expect: {J.form: homid}
        - garou.wake: J
        - garou.wake: J
          refused: garou.sleep
        """,
    )


@pytest.mark.parametrize(("enter", "rule"), [(SLEEP, "sleep"), (TRANCE, "trance")])
def test_asleep_or_entranced_he_does_nothing(enter, rule):
    deeds = [
        *(f"{name}: J" for name in ("feed", "revert", "sin", "sleep", "hold_back")),
        "roll: {who: J, pool: 3}",
        "change: {who: J, form: lupus}",
        "provoke: {who: J, difficulty: 5}",
        "test_courage: {who: J, difficulty: 5}",
        "trait: {who: J, trait: claws}",
        "fade: {who: J, gauntlet: 5}",
        "bite: {who: J, victim: H}",
        "kill: {who: J, victim: H}",
    ]
    play(
        CAST,
        "- garou.provoke: {who: J, difficulty: 5, dice: [2, 2, 2]}",
        f"- {enter}",
        *(f"- garou.{deed}\n  refused: garou.{rule}" for deed in deeds),
    )


def test_a_sleeping_century_is_one_event():
    assert len(play(CAST, "- garou.sleep: J").do("advance", span="36500 days").events) == 1
