"""A disk that is full, fails or is read-only."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from moonledger.engine import BadInput, Campaign
from support import COMMAND, spawn

resource = pytest.importorskip("resource", reason="these faults are staged by POSIX calls")

# Root may write anywhere. The child first loads all that it needs, which nobody else may read.
AS_A_USER = """
import os, sys
from moonledger.engine import Campaign
from moonledger.ui.cli import cli
from click.testing import CliRunner

if os.getuid() == 0:
    for rehearsal in ("new other", "do other scene", "state other", "state lost"):
        CliRunner().invoke(cli, rehearsal)
    os.setuid(65534)
cli(sys.argv[1:])
"""


def with_room_for(size, *words):
    return spawn(
        *words,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size)),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},  # Python would keep a cut-off .pyc.
    )


@pytest.fixture
def log():
    Campaign.create("log", seed=1).do("note", text="One")
    return Path("log")


@pytest.mark.parametrize("room", [0, 100])
def test_a_full_disk_leaves_the_log_as_it_was(log, room):
    before = log.read_bytes()
    done = with_room_for(len(before) + room, "do", log, "note", "Two")
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith("Error: log: Cannot write this file")
    assert log.read_bytes() == before


def test_a_full_disk_leaves_no_half_made_log():
    done = with_room_for(1_000, "run", "valley", "--log", "log")
    assert done.stderr.startswith("Error: log: Cannot create this file")
    assert list(Path().iterdir()) == []


def test_a_torn_end_stays_until_it_can_be_set_aside(log):
    log.write_bytes(torn := log.read_bytes() + b'{"entry":2,"at":946717200,"action"')
    assert with_room_for(10, "do", log, "note", "Two").returncode == 2
    assert log.read_bytes() == torn


@pytest.mark.skipif(sys.platform != "linux", reason="other systems sync by other calls")
def test_an_action_that_cannot_be_synced_never_happened(log, monkeypatch):
    def fail(descriptor):
        raise OSError(errno.EIO, os.strerror(errno.EIO))

    campaign, before = Campaign.open(log), log.read_bytes()
    with monkeypatch.context() as failing:
        failing.setattr(os, "fsync", fail)
        with pytest.raises(BadInput, match="Cannot write"):
            campaign.do("pack.wolf", name="Ash")
    assert log.read_bytes() == before
    assert campaign.do("pack.wolf", name="Ash").number == 2


@pytest.mark.parametrize(("words", "status"), [("state log", 0), ("do log scene", 2), ("new x", 2)])
def test_a_read_only_folder_can_be_read_and_refuses_writes(log, words, status):
    campaign = Campaign.open(log)
    for _ in range(20):  # Long enough that a reader tries to save a snapshot.
        campaign.do("note", text="x" * 5_000)
    before = log.read_bytes()
    Path("log.lock").unlink(missing_ok=True)
    log.chmod(0o444)
    Path().chmod(0o555)
    try:
        command = [sys.executable, "-c", AS_A_USER, *words.split()]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
    finally:
        Path().chmod(0o755)
    assert done.returncode == status, done.stderr
    assert ("Permission denied" in done.stderr) == bool(status)
    assert "Traceback" not in done.stderr
    assert log.read_bytes() == before


@pytest.mark.parametrize("command", ["state", "verify"])
def test_a_pipe_is_no_log(command):
    os.mkfifo("pipe")
    done = subprocess.run([*COMMAND, command, "pipe"], capture_output=True, timeout=30, check=False)
    assert b"not a plain file" in done.stderr
