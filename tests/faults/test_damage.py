"""Damage is named by its line, and a snapshot never changes an answer."""

from codecs import BOM_UTF8
from pathlib import Path
from random import Random

import pytest

from moonledger import scenarios
from moonledger.engine import BadInput, Campaign
from support import moonledger, play

LOG, SNAPSHOT = Path("log"), Path("log.snapshot")


@pytest.fixture
def short_log():
    play("- pack.wolf: Éowyn\n- roll: d6\n- note: Rain", log=LOG)
    return LOG.read_bytes()


def lengthened(path, seed):
    campaign = scenarios.run("valley", seed=seed, log=path).campaign
    for _ in range(4):
        campaign.do("note", text="x" * 9_000)
    Campaign.open(path)
    return Path(f"{path}.snapshot").read_bytes()


def flipped(content, place, mask):
    return content[:place] + bytes([content[place] ^ mask]) + content[place + 1 :]


def must_be_named(sound, place, mask):
    with LOG.open("r+b") as file:  # In place: some file systems sync a file that was truncated.
        file.write(flipped(sound, place, mask))
    with pytest.raises(BadInput) as error:
        Campaign.open(LOG)
    assert error.value.place == f"log:{sound.count(10, 0, place) + 1}", (place, mask)


def test_any_one_byte_flipped_is_reported_with_its_line(short_log, long):
    for place, byte in enumerate(short_log):
        for mask in range(1, 256) if long else {1, 0x80, *(byte ^ new for new in b'\n\r"')}:
            if mask and not (place >= len(short_log) - 2 and byte ^ mask == ord("\r")):
                must_be_named(short_log, place, mask)


def test_a_carriage_return_in_the_last_two_bytes_reads_as_a_line_end(short_log):
    LOG.write_bytes(short_log[:-1] + b"\r")
    assert Campaign.open(LOG).head().latest == 3
    LOG.write_bytes(short_log[:-2] + b"\r\n")
    assert Campaign.open(LOG).unfinished.startswith("log:4: ")


def test_a_snapshot_hides_no_flipped_byte(seed):
    snapshot, random = lengthened(LOG, seed), Random(seed)
    Campaign.open(LOG).do("note", text="After the snapshot")
    sound = LOG.read_bytes()
    for place in [*random.sample(range(len(sound)), 15), len(sound) - 99]:
        must_be_named(sound, place, 1 << random.randrange(8))
        assert SNAPSHOT.read_bytes() == snapshot


@pytest.mark.parametrize(
    ("order", "line"), [("0132", 3), ("013", 3), ("01123", 3), ("01233", 5), ("123", 1)]
)
def test_a_line_moved_dropped_or_doubled_is_named(short_log, order, line):
    lines = short_log.splitlines(keepends=True)
    LOG.write_bytes(damaged := b"".join(lines[int(each)] for each in order))
    assert f"log:{line}: " in moonledger("do log scene", status=2)
    assert LOG.read_bytes() == damaged


def test_a_bom_and_crlf_are_no_damage(short_log):
    told = moonledger("replay log")
    LOG.write_bytes(BOM_UTF8 + short_log.replace(b"\n", b"\r\n"))
    assert moonledger("replay log") == told
    moonledger("do log scene")
    moonledger("undo log 2 --reason slip")
    assert Campaign.open(LOG).verify().ok


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_log_saved_in_another_encoding_is_named(short_log, encoding):
    LOG.write_bytes(short_log.decode().encode(encoding))
    assert "UTF-8" in moonledger("state log", status=2)


def test_a_newer_format_says_so(short_log):
    LOG.write_bytes(short_log.replace(b'"format":1', b'"format":2,"novelty":true'))
    assert "Upgrade Moonledger" in moonledger("state log", status=2)


def test_a_stale_foreign_or_damaged_snapshot_changes_no_answer(seed):
    random = Random(seed)
    stale, foreign = lengthened(LOG, seed), lengthened("other", "another seed")
    older = LOG.read_bytes()
    campaign = Campaign.open(LOG)
    campaign.undo(33, reason="a slip", yes=True)
    campaign.do("pack.wolf", name="Newcomer")
    Campaign.open(LOG)
    fresh = SNAPSHOT.read_bytes()
    damaged = [flipped(fresh, random.randrange(len(fresh)), 1) for _ in range(3)]
    for content in (LOG.read_bytes(), older):
        LOG.write_bytes(content)
        truth = Campaign.of([content]).head()
        for snapshot in (stale, fresh, foreign, *damaged, fresh[:999], b"", b"[]"):
            SNAPSHOT.write_bytes(snapshot)
            assert Campaign.open(LOG).head() == truth


def test_a_folder_in_the_snapshots_place_does_no_harm():
    lengthened(LOG, 1)
    sheets = moonledger("state log")
    SNAPSHOT.unlink()
    SNAPSHOT.mkdir()
    assert moonledger("state log") == sheets
