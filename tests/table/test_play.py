import os
import sys
from pathlib import Path

import pytest

from moonledger.engine import Campaign
from moonledger.engine.forms import Draft
from support import COMMAND, moonledger, spawn

at_a_terminal = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pty")

STATUS = "2027-01-08 09:00 · moon 1, new · in 29 days 12 hours: The moon ends"
UP = "\x1b[A"


@pytest.fixture
def terminal(game):
    """Starts a command on a real pseudo-terminal."""
    import pexpect

    children = []

    def start(*words):
        # No terminal emulator is here to say where the cursor is.
        env = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
        options = {"env": env, "encoding": "utf-8", "timeout": 60, "dimensions": (40, 120)}
        children.append(pexpect.spawn(COMMAND[0], [*COMMAND[1:], *words], **options))
        return children[-1]

    yield start
    for child in children:
        child.close(force=True)


def talk(child, *turns):
    """Wait for each cue, then type."""
    for cue, keys in turns:
        child.expect_exact(cue)
        child.send(keys)


def status_of(child):
    child.read()
    child.close()
    return child.exitstatus


def piped(*lines, options=""):
    return spawn("play", "game", *options.split(), input="\n".join(lines), stdin=None)


@at_a_terminal
def test_an_evening_at_the_table(game, terminal):
    child = terminal("play", "game")
    talk(
        child,
        (STATUS, "hnt\r"),
        ("Did you mean hunt?", ""),
        ("›", "half a thought\x03"),
        (STATUS, "hu\t el\t hun\to'\t,el\t,as\t dice=ask\r"),
        ("needs 1d6", "7\r"),
        ("cannot show 7", ""),
        ("needs 1d6", "5\r"),
        ("The elk is caught", ""),
        ("›", f"{UP}\r"),
        ("needs 1d6", "\x03"),
        ("Nothing was written", ""),
        ("›", "advance 3 days\r"),
        ("in 26 days 12 hours", "undo\r"),
        (STATUS, "\x04"),
    )
    assert status_of(child) == 0
    assert game.get("Fire.food") == 2
    assert game.get("last.roll.hunters") == ["O'Hara Longfang", "Élan", "Ash"]


@at_a_terminal
def test_the_prompt_follows_other_writers_and_asks_before_a_correction(game, terminal):
    child = terminal("play", "game")
    child.expect_exact(STATUS)
    game.do_all([("", draft) for draft in a_lean_moon()])
    talk(
        child,
        ("Fire ends the moon starving", ""),
        ("moon 2", "amend 10 tactics=yes\r"),
        ("Go ahead?", "n\r"),
        ("Nothing was written", ""),
        ("›", f"{UP}\r"),
        ("Go ahead?", "y\r"),
        ("entry 10 is amended", ""),
        ("›", "\x1b[200~note one\rnote two\rquit\x1b[201~\r"),
    )
    assert status_of(child) == 0
    assert game.get("Fire.hunger") == "stable"
    assert [each.entry.action.get("text") for each in game.story(13)] == ["one", "two"]


def a_lean_moon():

    yield Draft.from_words("pack.hunt", ["elk", "hunters=Fire", "dice=4"])
    yield Draft.from_words("advance", ["moon_end"])


@at_a_terminal
def test_the_prompt_outlives_a_log_that_is_taken_away_and_replaced(game, terminal):
    child = terminal("play", "game")
    child.expect_exact(STATUS)
    Path("game").unlink()
    talk(child, ("›", "note lost\r"), ("Check the path", ""))
    other = Campaign.create("game", seed="another")
    talk(child, ("The log was replaced", "note found\r"), ("“found”", ""), ("›", "quit\r"))
    assert status_of(child) == 0
    assert [each.entry.action["text"] for each in other.story()] == ["found"]


@at_a_terminal
def test_do_asks_for_dice_at_a_terminal(game, terminal):
    child = terminal("do", "game", "pack.hunt", "elk", "hunters=Fire", "dice=ask")
    talk(child, ("needs 1d6", "1\r"), ("needs 1d3", "4\r"), ("cannot show 4", "2\r"))
    assert status_of(child) == 0
    assert game.get("Élan.injury") == "injured"


def test_do_cannot_ask_for_dice_with_no_terminal(game):
    assert "needs 1d6" in moonledger("do game pack.hunt elk hunters=Fire dice=ask", status=1)


def test_piped_lines_are_taken_in_turn_whatever_goes_wrong(game):
    done = piped(
        "\ufeff# Tuesday\r",
        "hunt mammoth hunters=Fire",
        "",
        "note " + "long " * 50_000,
        "hunt elk hunters=Fire dice=ask\r",
        "nine",
        "5",
        "state Fire.food",
        "quit",
        "note too late",
    )
    assert done.returncode == 0
    assert done.stdout.splitlines()[-1] == "2"
    assert "\x1b" not in done.stdout + done.stderr
    for mistake in ("'mammoth' is not a choice", "limit of 30,000", "'nine' is not a whole"):
        assert mistake in done.stderr
    assert [each.entry.number for each in game.story(10)] == [10]


def test_a_piped_question_never_swallows_the_next_action(game):
    game.do_all([("", draft) for draft in a_lean_moon()])
    done = piped("hunt elk hunters=Fire dice=ask", "amend 10 tactics=yes", "note still here")
    assert done.stderr.count("got no answer") == 2
    assert [each.entry.action["type"] for each in game.story(11)] == ["advance", "note"]
    assert game.get("Fire.hunger") == "starving"


def test_real_dice_asks_for_every_roll_that_has_no_faces(game):
    piped("roll 2d6", "3, 4", "note no dice", "roll d6 dice=2", options="--real-dice")
    rolls = [roll for each in game.story(10) for roll in each.entry.rolls]
    assert [(roll.faces, roll.typed) for roll in rolls] == [((3, 4), True), ((2,), True)]


def test_a_bad_face_in_a_short_reply_is_asked_for_again(game):
    piped("roll 3d6 dice=ask", "7", "1 2", "3")
    assert game.get("last.roll.faces") == [1, 2, 3]
