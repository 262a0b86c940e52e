"""The story, moon by moon."""

from collections.abc import Iterable, Iterator

from ...engine.campaign import Outcome
from ...engine.view import View, When
from ...projections.clock import MOON, show_time
from ...projections.history import Passage
from ...projections.players import open_entry
from ..blocks import Block, Heading, Line
from . import Report, numbered
from .telling import entry_data, passage_data, tale


def story_report(
    view: View, since: When | None = None, until: When | None = None, who: str | None = None
) -> Report:
    since, until = numbered(view, since), numbered(view, until)
    return Report(
        lambda: chapters(view, view.story(since, until, who)),
        lambda: (passage_data(passage, view) for passage in view.story(since, until, who)),
    )


def chapters(view: View, passages: Iterable[Passage]) -> Iterator[Block]:
    name, start, moon = view.names, view.state.clock.start, None
    for passage in passages:
        if moon != (moon := (passage.entry.at - start) // MOON + 1):
            yield Heading(f"Moon {moon}", f"from {show_time(start + (moon - 1) * MOON)}")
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
