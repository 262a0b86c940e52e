"""Reports: each answers one question, as blocks for people and as data for programs."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from ..blocks import Block


class Report(NamedTuple):
    """Only the form that is asked for is made."""

    blocks: Callable[[], Iterable[Block]]
    data: Callable[[], Any]
    """Plain JSON values. A long list may be an iterator."""
