"""Many hands on one log."""

import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from subprocess import PIPE
from urllib.request import ProxyHandler, build_opener

import pytest
from filelock import FileLock

from moonledger.engine import BadInput, Campaign
from moonledger.events import store
from support import COMMAND, play

LOG = Path("log")
WRITER = """
import sys
from moonledger.engine import Campaign

campaign = Campaign.open("log")
print("ready", flush=True)
input()
for _ in range(int(sys.argv[2])):
    print(campaign.do("roll", notation="d6", reason=sys.argv[1]).number)
"""


@contextmanager
def running(*command):
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, encoding="utf-8", bufsize=1) as child:
        try:
            yield child
        finally:
            child.kill()


def page(address):
    with build_opener(ProxyHandler({})).open(address, timeout=120) as response:
        return response.read().decode()


def test_eight_writers_beside_serve_and_play_make_one_chain(long):
    each, campaign = 300 if long else 15, Campaign.create(LOG, seed=1)
    with ExitStack() as stack:
        screen = stack.enter_context(running(*COMMAND, "serve", LOG))
        prompt = stack.enter_context(running(*COMMAND, "play", LOG))
        writers = {
            name: stack.enter_context(running(sys.executable, "-c", WRITER, name, str(each)))
            for name in "abcdefgh"
        }
        address = screen.stdout.readline().strip()
        assert {writer.stdout.readline() for writer in writers.values()} == {"ready\n"}
        for writer in writers.values():
            writer.stdin.write("go\n")
        for _ in range(each):
            prompt.stdin.write("roll d6 reason=prompt\n")
            page(address)
        prompt.communicate()
        acknowledged = {name: writer.stdout.read().split() for name, writer in writers.items()}
        campaign.do("note", text="All is quiet")
        assert "All is quiet" in page(address)
    *entries, _ = (passage.entry for passage in campaign.story())
    assert [entry.number for entry in entries] == list(range(1, 9 * each + 1))
    for name, numbers in acknowledged.items():
        assert [str(entry.number) for entry in entries if entry.action["reason"] == name] == numbers
    assert len({entry.rolls[0].address for entry in entries}) == len(entries)
    assert campaign.verify().ok


@pytest.mark.parametrize("notes", [0, 1, 5], ids=["shorter", "as long", "longer"])
@pytest.mark.parametrize("in_place", [True, False], ids=["overwritten", "replaced"])
def test_a_prompt_goes_on_from_a_file_swapped_under_it(notes, in_place):
    play("- pack.wolf: Ash", log=LOG)
    play("- pack.wolf: Elm", *["- note: Rain"] * notes, log="branch")
    branch = Path("branch").read_bytes()
    with running(*COMMAND, "play", LOG) as prompt:
        prompt.stdin.write("note Rain\n")
        assert "Rain" in prompt.stdout.readline()
        if in_place:
            LOG.write_bytes(branch)
        else:
            Path("branch").replace(LOG)
        prompt.communicate("injure Ash level=severe\ninjure Elm level=slight\n")
    campaign = Campaign.open(LOG)
    assert LOG.read_bytes().startswith(branch)
    assert (campaign.get("Elm.injury"), campaign.head().latest) == ("slight", notes + 2)
    assert campaign.verify().ok


def test_a_log_that_was_deleted_is_not_made_again():
    campaign = Campaign.create(LOG)
    campaign.do("scene")
    LOG.unlink()
    with pytest.raises(BadInput, match="Cannot read"):
        campaign.do("scene")
    assert not LOG.exists()


def test_a_held_lock_stops_a_writer_in_time_and_no_reader(monkeypatch):
    monkeypatch.setattr(store, "LOCK_SECONDS", 0.05)
    campaign = Campaign.create(LOG)
    with FileLock("log.lock"):
        assert Campaign.open(LOG).get("clock.scene") == 1
        with pytest.raises(BadInput, match="Another writer"):
            campaign.do("scene")
    assert campaign.do("scene").number == 1
