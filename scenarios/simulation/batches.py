"""Sharing the runs out, and taking them back in order."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterator
from typing import NamedTuple, Protocol

from .trials import Plan, Trial

STEPS_IN_A_BATCH = 8_000
"""About a tenth of a second: long beside the cost of sending it, but short to wait for."""
STEPS_TO_START_A_RUN = 8
BATCHES_AHEAD = 4
"""For each worker. No more are out at once, so memory does not grow with the runs."""


class Promise(Protocol):
    def result(self) -> list[Trial]: ...


class Crew(NamedTuple):
    size: int
    submit: Callable[[range], Promise]

    def play(self, batches: Iterator[range]) -> Iterator[list[Trial]]:
        out: deque[Promise] = deque()
        for batch in batches:
            out.append(self.submit(batch))
            if len(out) >= self.size * BATCHES_AHEAD:
                yield out.popleft().result()
        while out:
            yield out.popleft().result()


def played(
    plan: Plan, runs: int, workers: int | None, cluster: str | None
) -> Generator[list[Trial], None, None]:
    """Every run, in order, a batch at a time. Closing it dismisses the workers."""
    trial = plan.rehearse()
    yield [trial]
    steps = sum(each.steps + STEPS_TO_START_A_RUN for each in trial.playings)
    size = max(1, STEPS_IN_A_BATCH // steps)
    firsts = range(2, runs + 1, size)
    batches = (range(first, min(first + size, runs + 1)) for first in firsts)
    workers = min(workers or _cores(), len(firsts))
    if cluster is not None:
        from .cluster import on_cluster

        hired = on_cluster(plan, cluster)
    elif workers > 1:
        from .cores import on_cores

        hired = on_cores(plan, workers)
    else:
        yield from map(plan.play, batches)
        return
    with hired as crew:
        yield from crew.play(batches)


def _cores() -> int:
    """In a container, those that this process may use are often few of the machine's."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
