"""The pages of a campaign. The GM's screen and the players' site differ only in their view."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import groupby, islice
from typing import Any, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from ...engine.due import falling_due
from ...engine.view import View
from ...events.base import Number, Time
from ...projections.checkpoints import Checkpoints, Stop
from ...projections.clock import Clock, show_time
from ...projections.history import History
from ...projections.index import Index
from ...projections.players import open_state
from ...projections.state import State
from ...projections.words import counting
from ..blocks import Block, Facts, Tale
from ..reports.due import due_report
from ..reports.sheets import now, overview
from ..reports.telling import tale
from ..reports.why import ruling_report
from .paging import Paging
from .search import KINDS, Finder
from .sky import sky_at
from .standings import charts, standings_in

ENTRIES_A_PAGE = 50
MOONS_A_PAGE = 12

Parts = dict[str, Any]
"""Some of what a template shows."""


class Instant(NamedTuple):
    """The entries of one story time, in the timeline."""

    when: str
    moon: int
    eighth: int
    tales: list[Tale]


class Chronicle:
    """A view, with the indexes that keep its pages quick. It is for one thread at a time."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.index = Index()
        self.checkpoints = Checkpoints(self.index)
        self.finder = Finder(self.index)

    @contextmanager
    def pages(self) -> Iterator["Pages"]:
        """The pages as the log stands now."""
        with self.view.history() as history:
            kept = self.index.follow(history)
            self.checkpoints.keep(kept.live)
            self.finder.keep(kept.rows)
            yield Pages(self, history)

    def prepare(self) -> bool:
        """Do a little of the work that a search or an old entry would need. False when done."""
        with self.pages() as pages:
            history = pages.history
            return self.checkpoints.lay(history) or self.finder.read(history, pages.name, 200)


class Pages:
    """Each method gives one part of a page."""

    def __init__(self, chronicle: Chronicle, history: History) -> None:
        self.history = history
        self.index = chronicle.index
        self.state = chronicle.view.state
        self.name = chronicle.view.names
        self._view = chronicle.view
        self._checkpoints = chronicle.checkpoints

    @property
    def moons(self) -> Paging:
        return Paging(self.state.clock.moon, MOONS_A_PAGE)

    def frame(self) -> Parts:
        """What every page has."""
        charted = any(standings_in(self.state, self.name))
        kinds = {word: kind.label for word, kind in KINDS.items()}
        if self._view.players:
            del kinds["secrets"]
        return {"charted": charted, "kinds": kinds}

    def sky(self, clock: Clock, deadlines: Iterable[Time] = ()) -> Parts:
        sky = sky_at(self.index, clock, self.state.clock.now, deadlines)
        return {"now": now(clock), "eighth": clock.eighth, "sky": sky}

    def sheets(self, state: State) -> Parts:
        """The sheets and the deadlines. The sky takes the place of the heading that each has."""
        deadlines = [each.at for each in falling_due(state) if each.at is not None]
        return self.sky(state.clock, deadlines) | {
            "sheets": _headless(overview(state)),
            "due": _headless(due_report(state).blocks()),
        }

    def timeline(self, places: Sequence[int], page: int | None = None) -> Parts:
        """A page of some entries, by default the last, newest first."""
        paging = Paging(len(places), ENTRIES_A_PAGE)
        page = min(max(page, 1), paging.last) if page is not None else paging.last
        shown = (places[at] for at in reversed(paging.places(page)))
        instants = [
            Instant(
                show_time(time),
                self.state.clock.moon_at(time),
                self.index.eighth(time),
                [tale(self.index.passage(self.history, place), self.name) for place in group],
            )
            for time, group in groupby(shown, lambda place: self.index.rows[place].time)
        ]
        return {"instants": instants, "page": page, "paging": paging}

    def ruling(self, place: int) -> Parts:
        report = ruling_report(self._view, self.index.passage(self.history, place))
        heading, *why = report.blocks()
        return {
            "picked": self.index.rows[place].number,
            "heading": heading,
            "why": why,
            "previous": self._number(place - 1),
            "next": self._number(place + 1),
            "told_on": Paging(len(self.index.rows), ENTRIES_A_PAGE).page_of(place),
        }

    def standings(self, page: int) -> Parts:
        """Each moon as it stood in its last second, so that what ends with it still shows."""
        clock, places = self.state.clock, self.moons.places(page)
        moons = range(places.start + 1, places.stop + 1)
        closes = [Time(min(clock.start_of(moon + 1) - 1, clock.now)) for moon in moons]
        stops = (Stop(self.index.taken_by(time), time) for time in closes)
        states = map(self.seen, self._checkpoints.states(self.history, stops))
        lasts = [self.index.between(clock.start, time + 1).stop - 1 for time in closes]
        return {
            "charts": charts(states, moons, self.name),
            "moons": dict(zip(moons, map(self._number, lasts), strict=True)),
            "page": page,
            "paging": self.moons,
        }

    def states(self, places: Iterable[int]) -> Iterator[State]:
        """The whole state after each of some rows: not yet through the players' filter."""
        stops = (Stop(self.index.rows[place].taken) for place in places)
        return self._checkpoints.states(self.history, stops)

    def seen(self, state: State) -> State:
        return open_state(state) if self._view.players else state

    def _number(self, place: int) -> Number | None:
        return self.index.rows[place].number if 0 <= place < len(self.index.rows) else None


def render(template: str, parts: Parts) -> bytes:
    return _templates().get_template(template).render(parts).encode(errors="replace")


def _headless(blocks: Iterable[Block]) -> list[Block]:
    return list(islice(blocks, 1, None))


def _is_wordy(facts: Facts) -> bool:
    """Such as the text of rules, which reads better under its label than beside it."""
    return any(len(label) > 14 or len(value) > 160 for label, value in facts.pairs)


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.filters |= {"kind": lambda block: type(block).__name__, "counting": counting}
    templates.tests["wordy"] = _is_wordy
    return templates
