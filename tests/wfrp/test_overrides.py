import pytest

from support import play

CAST = """
    - wfrp.character: {name: Otto, pray: 55, channelling: 48}
    - wfrp.environment: {name: Marsh, table: {1-49: frog, 50+: heron}}
"""
COMING = "- wfrp.summon: {who: Otto, dice: [51, 60, 6]}"


def setting(path, value):
    return f"- set: {{path: {path}, value: {value}, reason: the GM says so}}"


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("Otto.wounds", 13),
        ("Otto.wounds", -1),
        ("Otto.max_wounds", 11),
        ("Otto.beast_status", "present"),
        ("Otto.beast_until", "2000-01-01 12:00"),
        ("Marsh.table", "{1-49: frog}"),
    ],
)
def test_what_cannot_be_is_refused(path, value):
    play(CAST, f"{setting(path, value)}\n  refused: true")


def test_a_row_can_be_given_another_beast():
    summons = "- wfrp.summon: {who: Otto, environment: Marsh, dice: [51, 49]}"
    assert play(CAST, setting("Marsh.table.1-49", "eel"), summons).get("Otto.beast") == "eel"


def test_the_revived_bleed_again_from_the_next_turn():
    play(
        CAST,
        setting("Otto.bleeding", 1),
        setting("Otto.alive", "no"),
        "- advance: 61 seconds",
        setting("Otto.alive", "yes"),
        """
        - advance: 1 second
          expect: {Otto.wounds: 12}
        - advance: 1 second
          expect: {Otto.wounds: 11}
        """,
    )


def test_ending_a_channelling_by_hand_still_has_its_price():
    play(
        CAST,
        "- wfrp.channel: {who: Otto, cn: 9, blood: 4, dice: [41]}",
        setting("Otto.channel", "complete"),
        "- expect: {last.roll.rule: wfrp.blood_price, Otto.channel: complete}",
    )


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("Otto.beast", "none"),
        ("Otto.beast_status", "none"),
        ("Otto.beast_until", "none"),
        ("Otto.beast_until", "2000-01-01 09:00"),
        ("Otto.alive", "no"),
    ],
)
def test_each_way_to_send_the_beast_off(path, value):
    gone = "- expect: {Otto.beast: none, Otto.beast_status: none, Otto.beast_until: none}"
    assert play(CAST, COMING, setting(path, value), gone).due() == []


def test_the_beast_can_be_hurried_and_kept():
    play(
        CAST,
        COMING,
        setting("Otto.beast_status", "present"),
        setting("Otto.beast_until", "2000-01-03 12:00"),
        """
        - wfrp.command: {who: Otto, order: Stay}
        - advance: {to: next}
          expect: {clock.now: 2000-01-03 12:00, Otto.beast: none}
        """,
    )


def test_a_beast_can_be_given():
    given = "- expect: {Otto.beast_status: present, Otto.beast_until: 2000-01-01 18:00}"
    play(CAST, setting("Otto.beast", "badger"), given)
