"""The story, moon by moon."""

from collections.abc import Iterable, Iterator
from typing import Any

from ...engine.campaign import Outcome
from ...engine.view import View, When
from ...projections.clock import show_time
from ...projections.history import Passage
from ...projections.players import open_entry
from ..blocks import Block, Heading, Line
from . import Report, numbered
from .telling import entry_data, passage_data, tale


def story_report(
    view: View, since: When | None = None, until: When | None = None, who: str | None = None
) -> Report:
    since, until = numbered(view, since), numbered(view, until)

    def data() -> Iterator[dict[str, Any]]:
        state, name = view.state, view.names
        return (passage_data(each, state, name) for each in view.story(since, until, who))

    return Report(lambda: chapters(view, view.story(since, until, who)), data)


def chapters(view: View, passages: Iterable[Passage]) -> Iterator[Block]:
    name, clock, moon = view.names, view.state.clock, None
    for passage in passages:
        if moon != (moon := clock.moon_at(passage.entry.at)):
            yield Heading(f"Moon {moon}", f"from {show_time(clock.start_of(moon))}")
        yield tale(passage, name)
    if moon is None:
        yield Line("There is nothing to tell.", "faint")


def outcome_report(view: View, outcome: Outcome) -> Report:
    """What an action just brought about."""
    entry = open_entry(outcome.entry) if view.players else outcome.entry
    if entry is None:
        return Report(lambda: (), lambda: None)
    notices = () if view.players else outcome.notices
    return Report(
        lambda: [tale(Passage(entry), view.names), *(Line(each, "warning") for each in notices)],
        lambda: entry_data(entry, view.state, view.names) | {"notices": notices},
    )
