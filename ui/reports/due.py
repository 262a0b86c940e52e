"""What falls due."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from ...engine.due import falling_due
from ...engine.systems import Due
from ...projections.clock import DAY, HOUR, MINUTE, show_span, show_time
from ...projections.state import State
from ..blocks import Block, Heading, Line
from . import Report
from .sheets import now


def due_report(state: State) -> Report:
    due = falling_due(state)

    def blocks() -> Iterator[Block]:
        yield now(state.clock)
        for at, group in groupby(due, lambda each: each.at):
            when = "Waiting now" if at is None else show_time(at)
            yield Heading(when, "" if at is None else from_now(at - state.clock.now), minor=True)
            yield from (Line(due_words(each, state), aside=each.rule) for each in group)
        if not due:
            yield Line("Nothing is due.", "faint")

    def data() -> list[dict[str, Any]]:
        return [
            {
                "at": None if each.at is None else show_time(each.at),
                "who": state.name_of(each.subject) if each.subject else None,
                "what": each.what,
                "rule": each.rule,
            }
            for each in due
        ]

    return Report(blocks, data)


def due_words(due: Due, state: State) -> str:
    return f"{state.name_of(due.subject)}: {due.what}" if due.subject else due.what


def from_now(span: int) -> str:
    """To two units, rounded down."""
    if span <= 0:
        return "now"
    return f"in {show_span(span - span % (HOUR if span >= DAY else MINUTE if span >= HOUR else 1))}"
