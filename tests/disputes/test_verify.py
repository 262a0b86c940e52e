"""`verify` names what was tampered with, in a GM's log and in the players' ledger."""

import hashlib
import json
from pathlib import Path

import pytest

from moonledger.engine.pack import hunt
from support import moonledger, moonledger_json, play

STEPS = """
    - pack.found: {name: Ice, element: ice}
    - pack.wolf: {name: Ash, pack: Ice}
    - roll: 12d6
    - pack.hunt: {prey: salmon, hunters: Ash, dice: [5]}
    - note: Snow falls.
    - roll: 12d6
    - pack.hunt: {prey: salmon, hunters: Ash, dice: [4]}
    - reveal
    - roll: 2d6
"""
LOG, LEDGER = Path("log.jsonl"), Path("ledger.jsonl")
both = pytest.mark.parametrize("path", [LOG, LEDGER], ids=["log", "ledger"])


@pytest.fixture(autouse=True)
def campaign():
    played = play(STEPS, log=LOG)
    LEDGER.write_bytes(b"".join(played.ledger()))
    return played


def forge(path, change):
    """Change the lines, then work out every link again, as the format's page describes."""
    lines = [json.loads(line) for line in path.read_bytes().splitlines()]
    change(lines)
    link, sealed = "", []
    for line in lines:
        line.pop("link", None)
        body = json.dumps(line, separators=(",", ":"), ensure_ascii=False)[:-1]
        link = hashlib.sha256((link + body).encode()).hexdigest()
        sealed.append(f'{body},"link":"{link}"}}\n')
    path.write_text("".join(sealed), encoding="utf-8")


def problems(path, *options):
    verdict = moonledger_json("verify", path, *options, status=1)
    assert not verdict["ok"]
    assert verdict["entry"] == verdict["problems"][0]["entry"]
    return [(each["kind"], each["entry"]) for each in verdict["problems"]]


@both
def test_an_untouched_file_verifies_whatever_its_line_ends(path):
    written = path.read_bytes()
    forge(path, lambda lines: None)
    assert path.read_bytes() == written
    path.write_bytes(b"\xef\xbb\xbf" + written.replace(b"\n", b"\r\n"))
    assert moonledger_json("verify", path)["ok"]


def test_a_ledger_says_what_was_not_checked():
    verdict = moonledger_json("verify", LEDGER)
    assert (verdict["rolls_checked"], verdict["rolls_unrevealed"]) == (2, 1)
    assert "rulings and typed dice are not checked" in moonledger("verify", LEDGER)


@both
def test_an_edited_entry_is_named(path):
    path.write_bytes(path.read_bytes().replace(b"Snow", b"Rain"))
    assert problems(path) == [("link", 5)]


@both
def test_a_deleted_entry_is_named_even_if_the_links_were_redone(path):
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join(lines[:5] + lines[6:]))
    assert problems(path) == [("link", 5)]
    forge(path, lambda lines: None)
    assert problems(path) == [("link", 5)]


@both
def test_reordered_entries_are_named(path):
    lines = path.read_bytes().splitlines(keepends=True)
    lines[4], lines[5] = lines[5], lines[4]
    path.write_bytes(b"".join(lines))
    assert problems(path)[0] == ("link", 4)


@both
def test_a_forged_die_is_caught_though_the_links_were_redone(path):
    forge(path, lambda lines: lines[3]["events"][0].update(faces=[6] * 12, total=72, outcome="72"))
    assert problems(path) == [("dice", 3)]


@both
def test_true_dice_from_another_address_are_caught(path):
    def swap(lines):
        lines[3]["events"], lines[6]["events"] = lines[6]["events"], lines[3]["events"]

    forge(path, swap)
    assert problems(path)[0] == ("dice", 3)


def test_a_seeded_roll_cannot_pass_as_typed():
    forge(LOG, lambda lines: lines[9]["events"][0].pop("address"))
    assert problems(LOG) == [("dice", 9)]


def test_a_key_that_was_not_committed_to_is_caught():
    forge(LEDGER, lambda lines: lines[8]["events"][0].update(key="0" * 64))
    assert ("dice", 8) in problems(LEDGER)


def test_a_rule_fixed_since_still_replays_and_each_old_ruling_is_named(campaign, monkeypatch):
    monkeypatch.setitem(hunt.FOOD_AND_TARGET, "salmon", hunt.FOOD_AND_TARGET["bison"])
    assert moonledger("state log.jsonl Ice.food") == "0.5\n"
    assert problems(LOG) == [("ruling", 4), ("ruling", 7)]


@both
def test_a_published_link_catches_a_cut_off_end(campaign, path):
    link = campaign.for_players().link
    campaign.do("note", text="Later.")
    assert moonledger_json("verify", path, "--link", link.upper())["ok"]
    path.write_bytes(b"".join(path.read_bytes().splitlines(keepends=True)[:9]))
    assert moonledger_json("verify", path)["ok"]
    assert problems(path, "--link", link) == [("link", 9)]


def test_a_correction_cannot_hide_what_it_does(campaign):
    campaign.amend(4, tactics=True, reason="they flanked it")
    forge(LOG, lambda lines: lines.pop(12))
    assert ("link", 5) in problems(LOG) or ("link", 6) in problems(LOG)


def test_a_file_that_is_no_log_is_unusable_input():
    Path("notes.txt").write_text("Dear diary")
    assert "not a campaign log" in moonledger("verify notes.txt", status=2)
    assert "not a link" in moonledger("verify log.jsonl --link abc", status=2)
