"""Workers on this machine."""

import os
import pickle
import signal
import sys
import time
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import Pipe, connection, parent_process
from threading import Thread
from typing import Any

from ...events.errors import BadInput
from .batches import Crew
from .trials import Plan, Trial

GRACE_SECONDS = 1
MOST_ON_WINDOWS = 61

_plan: Plan
"""In a worker. It is sent once, because each new copy has to read its steps afresh."""


@contextmanager
def on_cores(plan: Plan, workers: int) -> Iterator[Crew]:
    _must_travel(plan)
    workers = min(workers, MOST_ON_WINDOWS) if sys.platform == "win32" else workers
    dismissed, dismiss = Pipe(duplex=False)
    pool = ProcessPoolExecutor(workers, initializer=_enlist, initargs=(plan, dismissed))
    with dismissed, dismiss:
        try:
            yield Crew(workers, lambda batch: pool.submit(_play, batch))
        except BrokenExecutor:
            remedy = 'Try fewer workers. A script must simulate under `if __name__ == "__main__":`.'
            raise BadInput("A worker process died.", remedy) from None
        except OSError as error:
            cause = f"The workers could not be started: {error.strerror}."
            raise BadInput(cause, "Try fewer.") from None
        finally:
            dismiss.send(None)
            pool.shutdown(cancel_futures=True)


def _must_travel(plan: Plan) -> None:
    try:
        pickle.dumps(plan)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        remedy = "Define it at the top level of a module, or pass workers=1."
        raise BadInput(f"The strategy cannot be sent to a worker: {error}.", remedy) from None


def _enlist(plan: Plan, dismissed: Any) -> None:
    """Ctrl-C is the parent's to answer. A worker ends when it is dismissed, or orphaned."""
    global _plan
    _plan = plan
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_leave_when, args=(dismissed,), daemon=True).start()


def _play(batch: range) -> list[Trial]:
    return _plan.play(batch)


def _leave_when(dismissed: Any) -> None:
    parent = parent_process()
    assert parent is not None
    connection.wait([dismissed, parent.sentinel])
    time.sleep(GRACE_SECONDS)  # A short batch ends by itself, and is not cut off in mid-answer.
    os._exit(1)
