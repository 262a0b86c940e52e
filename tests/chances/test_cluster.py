"""A real Dask scheduler and real workers, each a process on loopback."""

import json
import socket
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest

from moonledger import scenarios
from moonledger.engine import BadInput
from support import moonledger

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class Cluster:
    """Its processes work in a folder of their own, where there is no scenario file."""

    def __init__(self, stack, folder):
        self._stack, self._folder = stack, folder
        self.scheduler = self._start("scheduler", "--port", "0", "--scheduler-file", "at.json")
        found = folder / "at.json"
        while not (found.exists() and found.read_text().endswith("}")):
            assert self.scheduler.poll() is None
            time.sleep(0.05)
        self.address = json.loads(found.read_text())["address"]

    def hire(self, count):
        from distributed import Client

        options = ["--nthreads", "1", "--no-nanny", "--local-directory", "."]
        workers = [self._start("worker", self.address, *options) for _ in range(count)]
        with Client(self.address, set_as_default=False) as client:
            client.wait_for_workers(count, timeout=120)
        return workers

    def _start(self, role, *words):
        command = [sys.executable, "-m", f"distributed.cli.dask_{role}", *words, *LOOPBACK]
        process = subprocess.Popen(command, cwd=self._folder, stderr=subprocess.DEVNULL)
        self._stack.enter_context(process)
        self._stack.callback(process.kill)
        return process


@pytest.fixture
def cluster(tmp_path_factory):
    with ExitStack() as stack:
        yield Cluster(stack, tmp_path_factory.mktemp("cluster"))


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr("moonledger.scenarios.simulation.cluster.WAIT_SECONDS", 1)


def test_a_cluster_gives_the_same_result_even_if_a_worker_is_killed(cluster, lone_wolf):
    doomed, _ = cluster.hire(2)
    command = f"simulate {lone_wolf('expect: {Fire.food: 0}')} --runs 2000 --seed s --json"
    command += " --watch Fire.food Ash.injury --rule pack.prey.rabbit.food=0.1"
    here = moonledger(f"{command} --workers 1", status=1)
    assert moonledger(f"{command} --cluster {cluster.address}", status=1) == here

    def kill_midway(trials):
        if trials[-1].number > 60:
            doomed.kill()

    study = {"scenario": scenarios.load("valley"), "runs": 400, "seed": 1, "watch": "Fire.size"}
    found = scenarios.simulate(**study, cluster=cluster.address, on_batch=kill_midway)
    assert doomed.poll() is not None
    assert found == scenarios.simulate(**study, workers=1)


def test_a_lost_scheduler_is_an_error(cluster, impatient):
    cluster.hire(1)

    def kill_midway(trials):
        if trials[-1].number > 1:
            cluster.scheduler.kill()

    with pytest.raises(BadInput, match="could not finish"):
        scenarios.simulate("valley", 99_999, cluster=cluster.address, on_batch=kill_midway)


def test_a_cluster_with_no_workers_says_so(cluster, impatient):
    assert "has no workers" in moonledger(f"simulate valley --cluster {cluster.address}", status=2)


def test_an_unreachable_scheduler_is_named(impatient):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{reserved.getsockname()[1]}"
        said = moonledger(f"simulate valley --cluster {address}", status=2)
    assert f"{address}: No Dask scheduler answered" in said


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "moonledger[cluster]" in moonledger(
        "simulate valley --cluster tcp://127.0.0.1:0", status=2
    )


@pytest.mark.parametrize(
    ("words", "said"),
    [("''", "names no host"), ("tcp://127.0.0.1:0 --workers 2", "brings its own workers")],
)
def test_a_cluster_needs_an_address_and_no_count_of_workers(words, said):
    assert said in moonledger(f"simulate valley --cluster {words}", status=2)
