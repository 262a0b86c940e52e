"""The other ways in which people type a command, and what a failure may tell players."""

import gc
from pathlib import Path

import pytest

from moonledger import scenarios
from support import moonledger, moonledger_json, play, spawn


@pytest.fixture(autouse=True)
def log(_in_an_empty_folder):
    play(
        """
        - pack.found: {name: Red, element: ice}
        - pack.wolf: {name: Old Birch, pack: Red}
        - pack.wolf: {name: Lurker, pack: Red, secret: yes}
        - advance: 1 day
        - pack.hunt: {prey: rabbit, hunters: Old Birch, dice: 6}
        """,
        log="log",
    )


@pytest.mark.parametrize(
    "command",
    [
        "state log --at {}",
        "replay log --from {} --to {}",
        "post log --from {}",
        "whatif log {} dice=2",
        "why log {}",
    ],
)
def test_last_is_the_latest_entry_in_a_report(command):
    assert moonledger(command.replace("{}", "LAST")) == moonledger(command.replace("{}", "4"))


def test_last_is_the_latest_entry_in_a_change():
    moonledger("amend log last dice=2 --reason slip")
    assert moonledger_json("state log Red.food") == 0
    moonledger("do log note early --before last")
    moonledger("undo log last --reason slip")
    assert "void" in moonledger("why log 4")
    moonledger("fork log branch --at last")
    assert "early" in moonledger("replay branch")


def test_last_needs_an_entry():
    moonledger("new empty")
    assert "no entry yet" in moonledger("why empty last", status=2)


@pytest.mark.parametrize("command", ["undo log", "undo log 4", "amend log 4 dice=2"])
def test_a_correction_takes_its_reason_as_a_field(command):
    assert "--reason" in moonledger(command, status=2)
    assert "Reason: wrong die" in moonledger(f"{command} reason=wrong die")
    assert moonledger_json("state log Red.food") == 0


def test_undo_refuses_a_second_entry():
    assert "--drop" in moonledger("undo log 3 4 --reason slip", status=2)


def test_names_and_times_need_no_quotes():
    assert moonledger_json("state log old birch.age") == 24
    assert "is 24" in moonledger("why log Old Birch.age")
    assert moonledger_json("state log --at 2000-01-01 18:30 clock.now") == "2000-01-01 18:30"


def test_shared_options_go_on_either_side_of_the_command():
    assert "Lurker" not in moonledger("--players --json state log")
    assert "replayed" in spawn("state", "log", "-v").stderr
    assert moonledger("help do") == moonledger("do --help")


@pytest.mark.parametrize("command", ["whatif log 4 dice=2", "odds log roll 1d6"])
def test_a_real_line_can_be_tried_as_it_is(command):
    assert moonledger(f"{command} --reason slip --yes") == moonledger(command)


@pytest.mark.parametrize(
    ("command", "status", "remedy"),
    [
        ("do log note hello --ref here", 2, "write ref=VALUE"),
        ("do log note -5", 2, "needs its field's name"),
        ("do log roll 1d6 dice=ask", 1, "list the faces"),
    ],
)
def test_a_slip_gets_its_remedy(command, status, remedy):
    assert remedy in moonledger(command, status=status)


@pytest.mark.parametrize(
    ("command", "status", "secret"),
    [
        ("do log pack.hunt elk hunters=Lurked", 2, "Lurker"),
        ("do log pack.wolf lurker", 1, "Lurker"),
        ("import log pack.wolf roster.csv", 1, "Lurker"),
        ("undo log 1 --reason slip", 1, "2s1"),
        ("run secret.yaml", 1, "Lurker"),
        ("run secret.yaml dispute", 1, "Lurker"),
    ],
)
def test_a_failure_tells_players_no_secret(command, status, secret):
    Path("roster.csv").write_text("name\nlurker\n")
    steps = "- pack.wolf: {name: Lurker, secret: yes}\n- expect: {Lurker.age: 1}"
    Path("secret.yaml").write_text(steps)
    assert secret in moonledger(command, status=status)
    assert secret not in moonledger(f"{command} --players", status=status)


def test_a_bundled_scenario_is_reported_by_its_name():
    assert moonledger_json("run dispute")["scenario"] == "dispute"


def test_reading_a_scenario_leaves_the_collector_on():
    scenarios.load("dispute")
    assert gc.isenabled()


def test_a_gathering_reads_alike_from_either_moon():
    assert "A howling opens the moon ahead" in moonledger("do log advance 2 moons")
    assert "A howling opens the moon ahead" in moonledger("post log --moon 3")
    assert "with ice as its element" in moonledger("state log Red")
