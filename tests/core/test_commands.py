"""Exit statuses, messages, confirmations, and what reaches the terminal."""

import os
import re
from pathlib import Path

import pytest

from support import COMMAND, moonledger, moonledger_json, play, spawn

HUNT = "do log pack.hunt prey=elk hunters=Red"


@pytest.fixture(autouse=True)
def log(_in_an_empty_folder):
    play(
        """
        - pack.found: {name: Red, element: other}
        - pack.wolf: {name: Ash, pack: Red, player: one}
        - pack.wolf: {name: Birch, pack: Red, player: two}
        - pack.wolf: {name: Clay, pack: Red, player: three}
        """,
        log="log",
    )
    return Path("log")


@pytest.mark.parametrize(
    ("command", "status", "message"),
    [
        ("do log pack.cull Ash", 1, "(rule pack.toll)"),
        ("do log advance to=1999-01-01", 1, "only moves forward"),
        (f"{HUNT} dice=7", 1, "faces from 1 to 6"),
        ("do log pack.hnut", 2, "Did you mean pack.hunt?"),
        ("do log pack.hunt prey=elk", 2, "needs hunters"),
        (f"{HUNT} tactic=yes", 2, "Did you mean tactics?"),
        (f"{HUNT} PREY=deer", 2, "given twice"),
        ("do log pack.hunt prey=elck hunters=Red", 2, "Did you mean elk?"),
        ("do log pack.hunt prey=elk hunters=Asch", 2, "Did you mean Ash?"),
        ("do log reveal now", 2, "takes no value"),
        ("do lgo note Rain", 2, "lgo: Cannot read this file"),
        ("why log 9", 2, "from 1 to 4"),
        ("state .", 2, "not a plain file"),
        ("new log", 2, "already exists"),
        ("run valley --log log", 2, "already exists"),
        ("new nowhere/log", 2, "Check the path"),
        ("new other --start soon", 2, "not a date"),
        ("new other --seed ''", 2, "seed is empty"),
        ("stat log", 2, "Did you mean state?"),
    ],
)
def test_a_mistake_is_explained_and_changes_nothing(log, command, status, message):
    before = log.read_bytes()
    assert message in moonledger(command, status=status)
    assert log.read_bytes() == before
    assert {path.name for path in Path().iterdir()} <= {"log", "log.lock"}


def test_errors_and_diagnostics_go_to_stderr():
    done = spawn("-v", "why", "log", "9")
    assert (done.returncode, done.stdout) == (2, "")
    assert "event=replayed" in done.stderr
    assert "Error: There is no entry 9." in done.stderr


def test_answering_a_post_twice_needs_consent():
    moonledger(f"{HUNT} ref=forum/41")
    assert "Entry 5 is this same pack.hunt" in moonledger(f"{HUNT} ref=forum/41", status=1)
    moonledger("do log pack.hunt HUNTERS=red ref=forum/41 tactics=no prey=Elk", status=1)
    for novelty in ("ref=forum/42", "ref=forum/41 tactics=yes", "ref=forum/41 --yes"):
        moonledger(f"{HUNT} {novelty} dice=2")
    assert moonledger_json(f"{HUNT.replace('Red', 'Ash')} dice=2")["entry"] == 9


def test_letting_the_die_pick_a_players_wolf_needs_consent():
    asked = moonledger("do log advance 2 moons", status=1)
    assert "pack.cull" in asked
    assert not re.search("Ash|Birch|Clay", asked)
    assert moonledger_json("state log clock.moon") == 1
    moonledger("do log advance 2 moons --yes")
    assert moonledger_json("state log Red.size") == 1


@pytest.mark.skipif(os.name != "posix", reason="it needs a pseudo-terminal")
@pytest.mark.parametrize(("answer", "moon"), [("y", 3), ("", 1)])
def test_a_terminal_is_asked_and_the_default_is_no(answer, moon):
    import pexpect

    child = pexpect.spawn(
        COMMAND[0], [*COMMAND[1:], "do", "log", "advance", "2 moons"], timeout=120
    )
    child.expect("Go ahead")
    child.sendline(answer)
    child.expect(pexpect.EOF)
    child.close()
    assert (child.exitstatus, moonledger_json("state log clock.moon")) == (answer != "y", moon)


@pytest.mark.parametrize("form", [[], ["--json"]], ids=["words", "json"])
def test_users_text_cannot_drive_the_terminal(form):
    # Not a colour code, which click would strip from a pipe by itself.
    evil = "A\x1b]0;title\x07\x9b2J\x08\u202eB"
    fields = [f"name={evil}", f"player={evil}", f"reason={evil}", f"ref={evil}", "pack=Red"]
    shown = [
        moonledger("do", "log", "pack.wolf", *fields, *form),
        moonledger("do", "log", "pack.wolf", f"name={evil}", status=1),
        moonledger("do", "log", evil, status=2),
        moonledger("state", evil, status=2),
        moonledger(evil, "log", status=2),
        *(moonledger(command, "log", *form) for command in ("state", "replay", "due")),
        *(moonledger("why", "log", question, *form) for question in ("5", f"{evil}.player")),
    ]
    assert not re.search("[\x1b\x07\x9b\x08\u202e]", "".join(shown))


def test_only_a_line_feed_ends_a_line(log):
    text = "one\u2028two\x85three\rfour\nfive\x0csix"
    moonledger("do", "log", "note", f"text={text}")
    assert log.read_bytes().count(b"\n") == 6
    assert moonledger_json("why log 5")["action"]["text"] == text


def test_the_same_seed_gives_the_same_bytes_anywhere():
    Path("names.yaml").write_text(
        "- pack.wolf: İris Ñ\n- pack.wolf: {name: 狼, secret: yes}\n- include: valley.yaml",
        encoding="utf-8",
    )
    Path("valley.yaml").write_text(moonledger("examples valley"), encoding="utf-8")
    places = {
        "here": {"PYTHONHASHSEED": "1", "TZ": "UTC", "LC_ALL": "C.UTF-8"},
        "there": {"PYTHONHASHSEED": "2", "TZ": "NZST-12NZDT", "LC_ALL": "C", "PYTHONUTF8": "0"},
    }
    told = [
        spawn("run", "names.yaml", "--seed", 7, "--log", name, env=os.environ | env)
        for name, env in places.items()
    ]
    assert [each.returncode for each in told] == [0, 0]
    assert told[0].stdout == told[1].stdout
    assert Path("here").read_bytes() == Path("there").read_bytes()
