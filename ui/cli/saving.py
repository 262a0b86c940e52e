"""Saving a report: whole or not at all, and never over a campaign or a scenario."""

import os
import re
from codecs import BOM_UTF8
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from ...events.errors import BadInput
from ...events.store import drafted, explained
from ...scenarios.library import ENDINGS

_LOG_HEADER = re.compile(rb'\s*\{.*"moonledger"\s*:')


@contextmanager
def saved(path: Path | None, spared: Collection[str]) -> Iterator[TextIO | None]:
    """A file that takes its place only if the block ends well. It may replace an older report."""
    if path is None:
        yield None
        return
    with explained(path, "write"):
        target = Path(os.path.realpath(path))
        _must_be_free(path, spared)
        with drafted(target) as draft:
            draft.unlink()  # A log's draft is private, but a report is for sharing.
            with draft.open("x", encoding="utf-8", errors="backslashreplace", newline="") as file:
                yield file
            _must_be_free(path, spared)
            draft.replace(target)


def _must_be_free(path: Path, spared: Collection[str]) -> None:
    if path.exists() and (what := _precious(path, spared)):
        raise BadInput(f"That is {what}, so it is not replaced.", "Choose another name.", str(path))


def _precious(path: Path, spared: Collection[str]) -> str | None:
    if not path.is_file():
        return "a folder or a device"
    sources = filter(os.path.isfile, spared)
    if path.suffix.lower() in ENDINGS or any(map(path.samefile, sources)):
        return "a scenario"
    with path.open("rb") as file:
        start = file.read(200).removeprefix(BOM_UTF8)
    return "a campaign's log" if _LOG_HEADER.match(start) else None
