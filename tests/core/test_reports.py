"""`state`, `why`, `replay`, `due`, `rules` and `actions`."""

import pytest

from support import moonledger, moonledger_json, play


@pytest.fixture(autouse=True)
def _a_log(_in_an_empty_folder):
    play(
        """
        - pack.found: {name: Earth, element: earth}
        - pack.wolf: {name: Ash, pack: Earth, player: a player}
        - pack.wolf: {name: Birch, pack: Earth}
        - pack.territory: {name: Ford, holder: Earth}
        - rule: {name: pack.prey.elk.target, value: 2}
        - set: {path: Earth.hunger, value: fed, reason: a gift}
        - pack.hunt:
            {prey: elk, hunters: Earth, dice: [1, 1], reason: a bold plan, ref: "forum/t/41"}
        - pack.injure: {who: Ash, level: severe}
        - advance: 2 moons
        - roll: 2d6
        """,
        log="log",
    )


@pytest.mark.parametrize(
    ("at", "injury"),
    [
        ("2", "none"),
        ("7", "injured"),
        ("2000-01-01 09:00", "severe"),
        ("2000-01-30 21:44:02", "severe"),
        ("2000-01-30 21:44:03", "injured"),
        ("2000-02-15", "injured"),
        ("9", "none"),
    ],
)
def test_state_is_read_at_an_entry_or_at_any_time_inside_one(at, injury):
    assert moonledger_json("state", "log", "Ash.injury", "--at", at) == injury


def test_the_clock_and_last_follow_at():
    assert moonledger_json("state log clock.now --at 2000-02-15") == "2000-02-15 00:00"
    assert moonledger_json("state log last.roll.total --at 7") == 2
    assert moonledger_json("state log --at 0") == {}


@pytest.mark.parametrize("at", ["11", "3s1", "1999-12-31", "2001-01-01", "soon", "-1"])
def test_at_must_lie_within_the_campaign(at):
    assert moonledger("state", "log", "--at", at, status=2).startswith("Error: ")


def test_state_is_an_object_by_name_or_sheets_in_words():
    state = moonledger_json("state log")
    assert list(state) == ["Earth", "Ash", "Birch", "Ford"]
    assert (state["Ford"]["holder"], state["Earth"]["size"]) == ("Earth", 1)
    assert "severely injured" in moonledger("state log ash --at 8")


@pytest.mark.parametrize(
    "words",
    [
        "Asked pack.hunt prey=elk hunters=Earth",
        "When 2000-01-01 09:00, in moon 1",
        "Reason a bold plan Post forum/t/41",
        "1 (typed at the table)",
        "−1 fewer than three hunters pack.hunt",
        "+1 an Earth pack pack.hunt +1 fed pack.hunt",
        "1+1 = 2 against 2",
        "pack.prey.elk.target 2, set in entry 5",
        "Earth.hunger fed, overridden in entry 6",
        "pack.natural_one may_catch (the default)",
        "Earth gains 2 food",
        "Ash is injured in the hunt.",
        "Injuries make no difference.",
    ],
)
def test_why_shows_all_of_a_ruling(words):
    assert words in " ".join(moonledger("why log 7").split())


def test_why_gives_a_seeded_rolls_address_and_marks_a_stand_in():
    assert "seeded, at 1/open/roll/-/0" in moonledger("why log 10")
    assert "‡ A stand-in" in moonledger("why log 9")


def test_why_lists_each_change_to_a_value():
    changes = moonledger_json("why log Ash.injury")["changes"]
    assert [(each["entry"], each["new"]) for each in changes] == [
        (2, "none"),
        (7, "injured"),
        (8, "severe"),
        (9, "injured"),
        (9, "none"),
    ]
    assert "Override: the GM sets" in moonledger("why log Earth.hunger")


@pytest.mark.parametrize(
    ("options", "entries"),
    [
        ("", list(range(1, 11))),
        ("--from 7 --to 9", [7, 8, 9]),
        ("--to 1", [1]),
        ("--from 2000-02-01", [9, 10]),
        ("--from 8 --to 2000-01-02", [8, 9]),
        ("--who birch", [3, 7, 9]),
        ("--who Ash --from 8", [8, 9]),
    ],
)
def test_replay_tells_a_stretch_or_one_things_part(options, entries):
    assert [each["entry"] for each in moonledger_json(f"replay log {options}")] == entries


@pytest.mark.parametrize("options", ["--from 9 --to 7", "--from 99", "--who Nobody"])
@pytest.mark.parametrize("form", ["", "--json"])
def test_replay_of_nothing_real_is_an_error(options, form):
    assert moonledger(f"replay log {options} {form}", status=2).startswith("Error: ")


def test_due_lists_who_must_declare_before_what_the_clock_brings():
    for words in ("wolf Ember", "wolf Soot", "battle Duel attackers=Ember defenders=Soot"):
        moonledger(f"do log pack.{words}")
    moonledger("do log pack.declare who=Soot move=retreat")
    first, *rest = moonledger_json("due log")
    assert (first["at"], first["who"]) == (None, "Duel")
    assert first["what"].endswith("a move from Ember")
    assert [each["at"] for each in rest] == sorted(each["at"] for each in rest)
    assert rest[0]["at"] == "2000-03-29 23:12:09"


def test_rules_lists_every_rule_and_setting_of_the_pack_game():
    rules = moonledger_json("rules pack")
    assert [rule["id"].removeprefix("pack.") for rule in rules] == [
        *("prey", "hunt", "mishap", "hunger", "mark", "lease", "land", "toll", "attack", "magic"),
        *("rank", "breed", "edge", "round", "retreat", "mercy", "victory", "wound", "heal", "age"),
        *("gathering", "power", "omen"),
    ]
    settings = {each["name"]: each for rule in rules for each in rule["settings"]}
    assert {name: each["default"] for name, each in settings.items() if each["values"]} == {
        "pack.plenty": "above_two",
        "pack.recovery": "two_moons",
        "pack.first_round": "everyone",
        "pack.natural_one": "may_catch",
        "pack.fatal": "when_hit",
    }
    assert [name for name, each in settings.items() if each["stand_in"]] == ["pack.age.pup_moons"]
    assert "pack.hunger" in moonledger("rules pack.plenty")


def test_actions_shows_fields_defaults_and_an_example():
    action = moonledger_json("actions pack.wolf")
    defaults = {field["name"]: field["default"] for field in action["fields"]}
    assert (defaults["rank"], defaults["age"], defaults["magic"]) == ("wolf", "24", "no")
    moonledger(f"do log {action['example'].replace('Ash', 'Elm')}")
    assert "Did you mean pack.wolf?" in moonledger("actions wolf", status=2)
