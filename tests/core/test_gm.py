"""Overrides, house rules, retirement and secrets."""

import pytest

from moonledger.engine import BadInput
from support import moonledger, play

CAST = """
- pack.found: {name: Red, element: ice}
- pack.wolf: {name: Ash, pack: Red}
"""


@pytest.mark.parametrize(
    "fields",
    [
        "path: Ash.age, value: 3",
        "path: Ash.age, value: old, reason: x",
        "path: Ash.age, value: none, reason: x",
        "path: Red.food, value: -1, reason: x",
        "path: Red.size, value: 3, reason: x",
        "path: clock.now, value: 2001-01-01, reason: x",
        "path: Ash, value: 3, reason: x",
    ],
)
def test_an_override_needs_a_reason_a_stored_field_and_a_fitting_value(fields):
    play(CAST, f"- {{set: {{{fields}}}, refused: true, expect: {{Ash.age: 24}}}}")


def test_a_ruling_names_an_override_until_play_has_overtaken_it():
    campaign = play(CAST, "- set: {path: Red.hunger, value: fed, reason: a gift}")
    hunt = {"prey": "salmon", "hunters": "Red", "dice": [2]}
    (relied,) = campaign.do("pack.hunt", **hunt).entry.relied
    assert (relied.entry, relied.name, relied.value) == (3, "hunger", "fed")
    campaign.do("advance", span="1 moon")
    assert campaign.do("pack.hunt", **hunt).entry.relied == ()


def test_a_setting_holds_from_then_on_and_leaves_deadlines_alone():
    campaign = play(CAST, "- pack.hunt: {prey: elk, hunters: Red, dice: [6]}")
    outcome = campaign.do("rule", name="pack.prey.elk.food", value=5)
    assert "keep their times" in outcome.notices[0]
    campaign.do("pack.hunt", prey="elk", hunters="Red", dice=[6])
    assert (campaign.get("Red.food", at=3), campaign.get("Red.food")) == (2, 7)


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("pack.plentty", "above_two", "Did you mean pack.plenty?"),
        ("pack.plenty", "lots", "above_two, two_or_more"),
        ("pack.prey.elk", "3", "food, target"),
        ("pack.prey.elk", {"food": 1, "size": 2}, "no 'size'"),
        ("pack.prey.elk", {}, "pack.prey.elk"),
    ],
)
def test_a_bad_setting_is_explained(name, value, message):
    with pytest.raises(BadInput) as error:
        play(CAST).do("rule", name=name, value=value)
    assert message in str(error.value)


def test_a_retired_thing_takes_no_part_and_keeps_its_name():
    play(
        CAST,
        """
        - retire: Ash
        - {retire: Ash, refused: true}
        - {pack.wolf: Ash, refused: true}
        - {pack.hunt: {prey: elk, hunters: Ash}, refused: true}
        - {advance: 2 moons, expect: {Ash.age: 24, Red.size: 0}}
        """,
    )


@pytest.mark.parametrize(
    "action",
    ["advance: {span: 1h,", "rule: {name: pack.plenty, value: above_two,", "reveal: {"],
)
def test_what_holds_for_the_whole_table_cannot_be_secret(action):
    play(f"- {action} secret: yes}}\n  refused: true")


def test_secret_entries_are_numbered_apart_and_secret_things_wait_for_unveil():
    campaign = play(
        CAST,
        """
        - pack.wolf: {name: Spy, pack: Red, secret: yes}
        - pack.injure: {who: Spy, level: slight}
        - advance: 1 moon
        - {unveil: Ash, refused: true}
        """,
        log="log",
    )
    assert [each.entry.number for each in campaign.story()] == [1, 2, "2s1", "2s2", 3]
    assert campaign.for_players().get("Red.size") == 1
    for command in ("replay log", "state log", "due log", "why log 3", "why log Red.size"):
        assert "Spy" not in moonledger(f"{command} --players")
        assert "Spy" not in moonledger(f"{command} --players --json")
    campaign.do("unveil", name="Spy")
    assert campaign.for_players().get("Spy.age") == 25


def test_the_gm_is_told_when_a_secret_change_shows():
    outcome = play(CAST).do("pack.injure", who="Ash", level="slight", secret=True)
    assert "shows on the sheet" in outcome.notices[0]
