"""Workers on a Dask cluster. Its scheduler places the batches, a lost worker's included."""

from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from importlib.metadata import version
from logging import CRITICAL
from typing import TYPE_CHECKING

from ...events.errors import BadInput, quoted
from .batches import Crew
from .trials import Plan, Trial

if TYPE_CHECKING:
    from distributed import Client

WAIT_SECONDS = 5


@contextmanager
def on_cluster(plan: Plan, address: str) -> Iterator[Crew]:
    ours = version("moonledger")
    try:
        from distributed import KilledWorker
        from distributed.utils import silence_logging_cmgr
    except ImportError:
        remedy = 'Install the extra: pip install "moonledger[cluster]"'
        raise BadInput("A cluster needs Dask, which is not installed.", remedy) from None
    # Dask would log a traceback for each fault that is explained here.
    with silence_logging_cmgr(CRITICAL), _connected(address) as client:
        try:
            yield Crew(
                _threads(client, address),
                lambda batch: client.submit(_play, ours, plan, batch, pure=False),
            )
        except (CancelledError, KilledWorker, ImportError, OSError) as error:
            cause = f"The cluster could not finish a batch ({type(error).__name__})."
            remedy = "Check that its scheduler and workers are up, and have Moonledger installed."
            raise BadInput(cause, remedy, address) from error


def _connected(address: str) -> "Client":
    from distributed import Client

    try:
        return Client(address, timeout=WAIT_SECONDS, set_as_default=False)
    except (ValueError, OverflowError):
        cause = f"{quoted(address)} is not a scheduler's address."
        raise BadInput(cause, "Write it as tcp://HOST:PORT.") from None
    except OSError:
        cause = f"No Dask scheduler answered within {WAIT_SECONDS} seconds."
        raise BadInput(cause, "Check the address, or start `dask scheduler`.", address) from None


def _threads(client: "Client", address: str) -> int:
    try:
        client.wait_for_workers(1, timeout=WAIT_SECONDS)
    except TimeoutError:
        raise BadInput("The cluster has no workers.", "Start `dask worker`.", address) from None
    return max(1, sum(client.nthreads().values()))


def _play(asked_by: str, plan: Plan, batch: range) -> list[Trial]:
    if (here := version("moonledger")) != asked_by:
        cause = f"A worker has Moonledger {here}, whose rulings may differ from {asked_by}'s."
        raise BadInput(cause, "Install the same version everywhere.")
    return plan.play(batch)
