"""Time Moonledger and its peers in turn, and print the ratios: `python benchmarks/compare.py`."""

import argparse
import os
import platform
import subprocess
import sys
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import campaign
import commands
import d20
import pages
import peers

from moonledger import scenarios
from moonledger.engine import Campaign, MoonledgerError
from moonledger.engine.dice import Dice, Throw
from moonledger.engine.forsaken.d10 import cast
from moonledger.events.log import read_entry
from moonledger.events.store import FileStore
from moonledger.projections.replay import Head, catch_up
from moonledger.scenarios.simulation import simulate

PARTS = ["replay", "append", "dice", "simulate", "commands", "pages"]


def race(rounds, **runners):
    """The median seconds of each, with all taking turns in every round."""
    times = {name: [] for name in runners}
    for _ in range(rounds):
        for name, run in runners.items():
            began = perf_counter()
            run()
            times[name].append(perf_counter() - began)
    return {name: median(each) for name, each in times.items()}


def row(work, figure, ratio):
    print(f"| {work} | {figure} | {ratio} |", flush=True)


def replay(path):
    """From the first line, with every link checked and no snapshot."""
    with FileStore(path).read() as log:
        return catch_up(log, Head.opening(log)).state


def replaying(log, rounds):
    stock, tuned = (
        peer(log.with_suffix(f".{peer.__name__}")) for peer in (peers.Stock, peers.Tuned)
    )
    with FileStore(log).read() as opened:
        header = opened.header
        for _, lines in opened.blocks(opened.start):
            events = [event for line in lines for event in read_entry(line).events]
            stock.append(events)
            tuned.append(events)
    assert replay(log) == stock.replay(header) == tuned.replay(header), "The states differ"
    assert Campaign(FileStore(log)).verify().ok
    took = race(
        rounds,
        ours=partial(replay, log),
        stock=partial(stock.replay, header),
        tuned=partial(tuned.replay, header),
        verify=Campaign(FileStore(log)).verify,
    )
    ours, size = took["ours"], f"{int(log.stem):,} events"
    against = f"{took['stock'] / ours:.1f}× stock, {took['tuned'] / ours:.2f}× tuned"
    row(f"Cold replay, {size}", f"{ours:.3f} s", against)
    row(
        f"`verify`, {size}",
        f"{took['verify']:.3f} s",
        f"{took['verify'] / ours:.1f}× replay's time",
    )


def appending(folder, rounds, count=200):
    ours, stock = (
        Campaign.create(folder / "appended.jsonl", seed="a long campaign"),
        peers.Stock(folder / "appended"),
    )
    for draft in campaign.drafts(campaign.CAST):
        ours.do(draft)
    day, decided = campaign.drafts(campaign.DAY), campaign.entries()
    batches = iter([list(islice(decided, count)) for _ in range(rounds)])

    def do():
        done = 0
        while done < count:
            for draft in day[: count - done]:
                try:
                    ours.do(draft)
                except MoonledgerError:
                    continue
                done += 1

    def bare():
        with (folder / "bare").open("ab", buffering=0) as file:
            for _ in range(count):
                file.write(b"x" * 400)
                os.fsync(file.fileno())

    took = race(
        rounds,
        ours=do,
        stock=lambda: [stock.append(each.events) for each in next(batches)],
        bare=bare,
    )
    each, floor = (took[name] / count * 1e6 for name in ("ours", "bare"))
    figure = f"{each:.0f} µs, of which a bare write and fsync take {floor:.0f}"
    row("Durable append, one action", figure, f"{took['stock'] / took['ours']:.2f}× stock")


def rolling(rounds, count=5_000):
    dice = Dice(Campaign.create().state)
    took = race(
        rounds,
        ours=lambda: [
            cast(Throw(dice, str(n), None, 10, False), 7, 10, False) for n in range(count)
        ],
        d20=lambda: [d20.roll("7d10e10") for _ in range(count)],
    )
    row(
        "A 7-die exploding pool",
        f"{took['ours'] / count * 1e6:.1f} µs",
        f"{took['d20'] / took['ours']:.1f}× `d20`",
    )


def simulating(rounds):
    """Short rounds against `d20` share the machine's moods. Long ones outlast a worker's start."""
    years = partial(simulate, scenarios.load("valley"), seed="timed", watch=["Fire.size"])
    actions = years(200, workers=1).written.actions
    took = race(
        rounds * 10,
        one=partial(years, 200, workers=1),
        d20=lambda: all(d20.roll("1d6") for _ in range(actions)),
    )
    rate = f"{took['d20'] / took['one']:.3f}× the rate of `d20` rolling 1d6"
    row("Simulating `valley`, one core", f"{actions / took['one']:,.0f} actions/s", rate)
    actions = years(2_000).written.actions
    took = race(rounds, one=partial(years, 2_000, workers=1), two=partial(years, 2_000, workers=2))
    row(
        "The same, two cores",
        f"{actions / took['two']:,.0f} actions/s",
        f"{took['one'] / took['two']:.2f}× one core",
    )


def peak_memory(log):
    """Of a process that opens a log with no snapshot, in kilobytes. Linux only."""
    log.with_name(f"{log.name}.snapshot").unlink(missing_ok=True)
    code = f"from moonledger.engine import Campaign; Campaign.open({str(log)!r})"
    code += "; print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    return int(subprocess.check_output([sys.executable, "-c", code]))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=PARTS)
    parser.add_argument("--events", type=int, nargs="+", default=[10_000, 100_000, 1_000_000])
    parser.add_argument("--rounds", type=int, default=5)
    asked = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed package has its bytecode.
    print(f"Python {platform.python_version()}, {platform.system()}, {os.cpu_count()} cores\n")
    row("Work", "Moonledger", "Ratio")
    row("---", "---", "---")
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        logs = [folder / f"{events}.jsonl" for events in asked.events]
        if "replay" in asked.parts:
            for log in logs:
                campaign.write(log, int(log.stem))
                replaying(log, asked.rounds)
            if len(logs) > 1 and sys.platform == "linux":
                smaller, larger = map(peak_memory, logs[-2:])
                ratio = f"{larger / smaller:.2f}× that of {asked.events[-2]:,}"
                row(f"Peak memory, {asked.events[-1]:,} events", f"{larger / 1024:.0f} MB", ratio)
        if "append" in asked.parts:
            appending(folder, asked.rounds * 3)
        if "dice" in asked.parts:
            rolling(asked.rounds * 3)
        if "simulate" in asked.parts:
            simulating(asked.rounds)
        if "commands" in asked.parts:
            commands.compare(folder, race, asked.rounds)
        if "pages" in asked.parts:
            pages.compare(folder, race, asked.rounds)


if __name__ == "__main__":
    main()
