import os
import signal
import subprocess
import sys
import tracemalloc
from pathlib import Path

import pexpect
import pytest

from moonledger import scenarios
from moonledger.engine import BadInput
from support import COMMAND, moonledger

STUDY = (
    "simulate valley --runs 70 --seed s --watch Fire.size Ice.hunger --rule pack.plenty=two_or_more"
    " --json --csv runs.csv --html page.html"
)

posix = pytest.mark.skipif(os.name != "posix", reason="it needs POSIX signals and terminals")


def with_files(said):
    return said, Path("runs.csv").read_bytes(), Path("page.html").read_bytes()


def test_the_result_is_the_same_on_any_number_of_workers():
    alone, shared = (with_files(moonledger(f"{STUDY} --workers {count}")) for count in (1, 3))
    assert alone == shared


def test_workers_may_be_spawned_as_on_windows_and_macos():
    Path("spawning.py").write_text(
        "import multiprocessing\n"
        "from moonledger.ui.cli import main\n"
        "if __name__ == '__main__':\n"
        "    multiprocessing.set_start_method('spawn')\n"
        "    main()\n"
    )
    command = [sys.executable, "spawning.py", *STUDY.split(), "--workers", "2"]
    spawned = with_files(subprocess.check_output(command, encoding="utf-8", timeout=300))
    assert spawned == with_files(moonledger(f"{STUDY} --workers 1"))


@pytest.mark.parametrize(
    ("guard", "told"),
    [("True", "A worker process died"), ("__name__ == '__main__'", "cannot be sent to a worker")],
    ids=["no main guard", "a strategy that workers cannot import"],
)
def test_a_script_that_cannot_be_spawned_is_told_why_however_long_its_scenario(guard, told):
    Path("long.yaml").write_text("".join(f"- note: Day {day}\n" for day in range(3_000)))
    Path("study.py").write_text(
        "import multiprocessing\n"
        "from moonledger.scenarios import load, simulate\n"
        f"if {guard}:\n"
        "    def idle(state): pass\n"
        "    multiprocessing.set_start_method('spawn', force=True)\n"
        "    simulate(load('long.yaml').then(idle), 20, workers=2)\n"
    )
    command = [sys.executable, "study.py"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    assert told in done.stderr


@pytest.mark.parametrize("workers", [1, 2])
def test_memory_does_not_grow_with_the_runs(monkeypatch, workers):
    monkeypatch.setattr("moonledger.scenarios.simulation.batches.STEPS_IN_A_BATCH", 200)
    Path("roll.yaml").write_text("- roll: 1d6\n  expect: {last.roll.total: 6}")
    held = []

    def weigh(trials):
        held.append(tracemalloc.get_traced_memory()[0])

    tracemalloc.start()
    try:
        scenarios.simulate(
            "roll.yaml", 4_000, seed=1, watch="last.roll.total", workers=workers, on_batch=weigh
        )
    finally:
        tracemalloc.stop()
    middle = len(held) // 2
    # Keeping the later 2,000 runs would take over a megabyte.
    assert max(held[middle:]) - max(held[:middle]) < 200_000


def die_in_a_worker(state):
    if str(os.getpid()) != os.environ["PARENT"]:
        os._exit(1)


def test_a_dead_worker_is_an_error_and_no_hang(lone_wolf, monkeypatch):
    monkeypatch.setenv("PARENT", str(os.getpid()))
    with pytest.raises(BadInput, match="worker process died"):
        scenarios.simulate(scenarios.load(lone_wolf()).then(die_in_a_worker), 9_000, workers=2)


@posix
@pytest.mark.parametrize("workers", ["1", "2"])
def test_ctrl_c_stops_the_progress_bar_cleanly(workers):
    words = ["simulate", "valley", "--runs", "999999", "--workers", workers, "--csv", "runs.csv"]
    child = pexpect.spawn(
        COMMAND[0], [*COMMAND[1:], *words], env=os.environ | {"TERM": "xterm"}, timeout=120
    )
    child.expect(r"[1-9]\d\d/999999")
    child.sendintr()
    said = child.read().decode()
    assert child.wait() == 130
    assert "Interrupted." in said
    assert "Traceback" not in said
    assert list(Path().iterdir()) == []


@posix
@pytest.mark.parametrize("sign", ["SIGINT", "SIGKILL"])
def test_busy_workers_do_not_outlive_the_parent(sign):
    Path("stuck.py").write_text(
        "import multiprocessing, time\n"
        "from moonledger import scenarios\n"
        "def stuck(state):\n"
        "    if multiprocessing.parent_process():\n"
        "        print('stuck', flush=True)\n"
        "        time.sleep(200)\n"
        "if __name__ == '__main__':\n"
        "    scenarios.simulate(scenarios.load('valley').then(stuck), 999, workers=2)\n"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "stuck.py"], **pipes) as parent:
        assert parent.stdout.read(5) == b"stuck"
        parent.send_signal(getattr(signal, sign))
        parent.communicate(timeout=100)  # The pipe stays open while any worker lives.
    assert parent.returncode == -getattr(signal, sign)
