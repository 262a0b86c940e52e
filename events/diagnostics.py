"""What `-v` prints to stderr. It is never part of the record."""

import sys
from typing import Any

_logger: Any = None


def be_verbose() -> None:
    # structlog takes longer to import than most commands take to run.
    import structlog

    global _logger
    _logger = structlog.wrap_logger(
        structlog.PrintLogger(sys.stderr),
        processors=[
            structlog.processors.TimeStamper(fmt="%H:%M:%S.%f"),
            structlog.processors.LogfmtRenderer(key_order=["timestamp", "event"]),
        ],
    )


def trace(what: str, **details: object) -> None:
    if _logger is not None:
        _logger.debug(what, **details)
