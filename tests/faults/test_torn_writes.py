"""No acknowledged entry is ever lost, and no partial one is ever read."""

import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

from moonledger.engine import Campaign
from moonledger.engine.forms import Draft
from support import moonledger

WRITES = {
    "an entry": lambda campaign: campaign.do("note", text="Éowyn, 狼"),
    "a batch": lambda campaign: campaign.do_all(("", Draft("scene")) for _ in range(2)),
    "a correction": lambda campaign: campaign.undo(1, reason="a slip"),
}
WRITER = """
from moonledger.engine import Campaign
from moonledger.engine.forms import Draft

campaign = Campaign.open("log")
while True:
    outcomes = campaign.do_all([("", Draft("note", [("text", "x" * 9_000)]))] * 5)
    print(outcomes[-1].number, flush=True)
"""


def numbers(campaign):
    return [passage.entry.number for passage in campaign.story() if passage.live]


@pytest.mark.parametrize("write", WRITES.values(), ids=WRITES)
def test_cut_at_any_byte_the_log_opens_and_takes_the_next_action(write, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)  # A thousand cuts need not wait.
    log, campaign = Path("log"), Campaign.create("log", seed=1)
    campaign.do("note", text="One")
    campaign.do("note", text="Two")
    before = log.read_bytes()
    write(campaign)
    after, finished = log.read_bytes(), numbers(campaign)
    for cut in range(len(before) - 1, len(after)):
        log.write_bytes(after[:cut])
        whole = cut == len(after) - 1  # It lacks only its line end.
        torn = b"" if whole else after[len(before) : cut]
        campaign = Campaign.open(log)
        assert numbers(campaign) == (finished if whole else [1, 2]), cut
        assert bool(campaign.unfinished) == bool(torn), cut
        campaign.do("note", text="Next")
        assert log.read_bytes().startswith(after if whole else before), cut
        assert campaign.verify().ok, cut
        if torn:
            assert Path("log.torn-1").read_bytes() == torn
            Path("log.torn-1").unlink()


@pytest.mark.parametrize("debris", [b'{"entry":1,"at', b"\0" * 4_096, b'{"entry":\n'], ids=len)
def test_readers_say_what_they_ignore_and_each_crash_gets_a_file(debris):
    log = Path("log")
    moonledger("new log")
    for crash in (1, 2):
        log.write_bytes(torn := log.read_bytes() + debris)
        assert f"log:{crash + 1}: Ignored an unfinished write" in moonledger("why log 9", status=2)
        assert log.read_bytes() == torn
        moonledger("do log note Next")
        assert Path(f"log.torn-{crash}").read_bytes() == debris


def test_a_writer_killed_at_any_moment_loses_nothing_it_acknowledged(seed):
    random = Random(seed)
    Campaign.create("log", seed=seed)
    for _ in range(2):
        with subprocess.Popen([sys.executable, "-c", WRITER], stdout=subprocess.PIPE) as writer:
            first = writer.stdout.readline()
            time.sleep(random.random() / 50)
            writer.kill()
            acknowledged = int((first + writer.stdout.read()).split()[-1])
        campaign = Campaign.open("log")
        assert len(numbers(campaign)) in (acknowledged, acknowledged + 5)
        campaign.do("note", text="The lock is free again")
        assert campaign.verify().ok


@pytest.mark.skipif(sys.platform != "linux", reason="other systems sync by other calls")
def test_an_action_is_synced_before_it_is_acknowledged(monkeypatch):
    campaign, synced = Campaign.create("log"), []
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.append(os.fstat(descriptor).st_size))
    campaign.do("note", text="Rain")
    assert synced == [Path("log").stat().st_size]
