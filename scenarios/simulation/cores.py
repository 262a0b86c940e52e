"""Workers on this machine."""

import os
import pickle
import signal
import sys
import time
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from functools import lru_cache
from multiprocessing import Pipe, connection, parent_process
from threading import Thread
from typing import Any

from ...events.errors import BadInput
from .batches import Crew
from .trials import Plan, Trial

GRACE_SECONDS = 1
MOST_ON_WINDOWS = 61


@contextmanager
def on_cores(plan: Plan, workers: int) -> Iterator[Crew]:
    # It goes with each batch: a large `initargs` hangs the parent if a spawned worker dies early.
    with _travelling():
        packed = pickle.dumps(plan)
    workers = min(workers, MOST_ON_WINDOWS) if sys.platform == "win32" else workers
    dismissed, dismiss = Pipe(duplex=False)
    pool = ProcessPoolExecutor(workers, initializer=_enlist, initargs=(dismissed,))
    with dismissed, dismiss:
        try:
            yield Crew(workers, lambda batch: pool.submit(_play, packed, batch))
        except BrokenExecutor:
            remedy = 'Try fewer workers. A script must simulate under `if __name__ == "__main__":`.'
            raise BadInput("A worker process died.", remedy) from None
        except OSError as error:
            cause = f"The workers could not be started: {error.strerror}."
            raise BadInput(cause, "Try fewer.") from None
        finally:
            dismiss.send(None)
            pool.shutdown(cancel_futures=True)


@contextmanager
def _travelling() -> Iterator[None]:
    try:
        yield
    except (pickle.PicklingError, AttributeError, ImportError, TypeError) as error:
        remedy = "Define it at the top level of a module, or pass workers=1."
        raise BadInput(f"The strategy cannot be sent to a worker: {error}.", remedy) from None


def _play(packed: bytes, batch: range) -> list[Trial]:
    return _unpacked(packed).play(batch)


@lru_cache(maxsize=1)
def _unpacked(packed: bytes) -> Plan:
    """Once for each worker, because a new copy has to read its steps afresh."""
    with _travelling():
        plan: Plan = pickle.loads(packed)
    return plan


def _enlist(dismissed: Any) -> None:
    """Ctrl-C is the parent's to answer. A worker ends when it is dismissed, or orphaned."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_leave_when, args=(dismissed,), daemon=True).start()


def _leave_when(dismissed: Any) -> None:
    parent = parent_process()
    assert parent is not None
    connection.wait([dismissed, parent.sentinel])
    time.sleep(GRACE_SECONDS)  # A short batch ends by itself, and is not cut off in mid-answer.
    os._exit(1)
