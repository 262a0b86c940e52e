"""Reading a campaign: its present, its past and its story, as the GM or the players see them."""

import re
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from typing import TYPE_CHECKING, Any, NamedTuple

from ..events import links
from ..events.base import Id, Number, Time
from ..events.entry import Entry, looks_like_a_number, read_number
from ..events.log import Log
from ..events.store import Store
from ..projections import snapshot
from ..projections.history import History, Passage, Spot
from ..projections.past import spot_at, spot_of, state_after
from ..projections.players import open_state
from ..projections.replay import Head, catch_up
from ..projections.state import State
from .actions import Action
from .due import falling_due
from .forms import Draft
from .paths import Names, follow, plain
from .seed import commitment_to, key_of
from .systems import Due
from .values import read_time, text_of

if TYPE_CHECKING:
    from .audit.corrections import Correction
    from .audit.differences import Comparison
    from .audit.luck import Luck
    from .audit.trail import Step
    from .audit.verdicts import Verdict
    from .odds import Odds

When = int | str | datetime
"""An entry's number, or a story time."""


class Moment(NamedTuple):
    """The campaign as it stood, and the latest action by then."""

    state: State
    last: Entry | None

    def get(self, path: str) -> Any:
        last = self.last.events if self.last else None
        return plain(*follow(path, self.state, last), self.state)


class View:
    """Each question is answered from the log as it is then, whoever has written to it since."""

    def __init__(self, store: Store, *, players: bool = False) -> None:
        self.store = store
        self.players = players
        self.unfinished: str | None = None
        """A word about a write that a crash cut short, if the log ends in one."""
        self._head: Head | None = None
        self._stamp: object = None
        self._open: tuple[object, State] | None = None

    def for_players(self) -> "View":
        """The same campaign with no seed, no secrets, and no sign that there are any."""
        return View(self.store, players=True)

    @property
    def state(self) -> State:
        """The present. Read it, but change it only by actions."""
        head = self.head()
        if not self.players:
            return head.state
        if not self._open or self._open[0] != head.mark:
            self._open = head.mark, open_state(head.state)
        return self._open[1]

    @property
    def commitment(self) -> str:
        """What to publish now, so that players can check this period's dice once revealed."""
        tally = self.head().state.dice
        return commitment_to(key_of(tally.seed(tally.period), tally.period))

    @property
    def names(self) -> Names:
        """From a thing's id, as events hold it, to its present name."""
        head = self.head()
        things, unmade = head.state.things, head.unmade
        return lambda id: things[id].name if id in things else unmade.get(id, "something unmade")

    def get(self, path: str, at: When | None = None) -> Any:
        """The value at a path such as `Ash.injury`, `clock.phase` or `last.roll.total`."""
        return self.moment(at).get(path)

    def moment(self, at: When | None = None) -> Moment:
        """The campaign just after an entry, or at a story time. By default, now."""
        with self.history() as history:
            if at is None:
                return Moment(self.state, history.last())
            spot, time = place_of(history, at)
            state = state_after(history, spot, time)
            last = history.last(spot.offset if spot else 0)
        return Moment(open_state(state) if self.players else state, last)

    def due(self) -> list[Due]:
        """What waits on someone, then what falls due and when."""
        return falling_due(self.state)

    def story(
        self, since: When | None = None, until: When | None = None, who: str | None = None
    ) -> Iterator[Passage]:
        """The entries in story order, each with what corrections have made of it."""
        from ..projections.story import story

        thing = Id(self.state.find(who).id) if who else None
        bounds = [None if each is None else read_when(each) for each in (since, until)]
        with self.history() as history:
            yield from story(history, bounds[0], bounds[1], thing)

    def why(self, entry: Number) -> Passage:
        """One ruling: its action, its events with every die and modifier, and its revisions."""
        with self.history() as history:
            return history.passage(read_number(entry))

    def trail(self, path: str) -> "list[Step]":
        """Every change that led to the value at a path."""
        from .audit.trail import trail

        with self.history() as history:
            return trail(history, path, self.state)

    def odds(self, action: str | Action | Draft, /, **fields: Any) -> "Odds":
        """The exact chance of each outcome of an action's first roll. Nothing is rolled."""
        from .odds import reckon

        return reckon(Draft.of(action, fields), self.state)

    def whatif(
        self,
        entry: Number,
        /,
        *,
        rules: Mapping[str, Any] | None = None,
        without: bool = False,
        changes: Iterable[tuple[str, Any]] = (),
        **fields: Any,
    ) -> "Correction":
        """How today would differ with an entry's fields changed, other rules from it on, or
        without it. The dice that fell are kept, and nothing is written."""
        from .audit.corrections import correct
        from .audit.plans import to_suppose

        with self.history() as history:
            plan = to_suppose(history, entry, [*changes, *fields.items()], rules or {}, without)
            supposed = correct(history, plan, None, decoys=self.players)
        return supposed.for_players() if self.players else supposed

    def diff(self, other: "View") -> "Comparison":
        """Where two campaigns part, and how their presents differ."""
        from .audit.differences import compare

        with self.history() as ours, other.history() as theirs:
            return compare(ours, theirs, (self.state, other.state))

    def luck(self) -> "Luck":
        """Each roller's dice against the odds, with every override, typed roll and correction."""
        from .audit.luck import luck

        with self.history() as history:
            return luck(history)

    def ledger(self) -> Iterator[bytes]:
        """The lines of the players' ledger, their copy for `verify`."""
        from .audit.ledger import ledger_lines

        with self.history() as history:
            yield from ledger_lines(history.log)

    @property
    def link(self) -> str:
        """The hash that seals all so far: the log's or, for players, their ledger's."""
        if not self.players:
            return self.head().mark.link.decode()
        return deque(self.ledger(), maxlen=1)[0].rstrip()[links.LINK].decode()

    def verify(self, link: str | None = None) -> "Verdict":
        """Check links, dice and rulings or, for players, their ledger's links and dice."""
        from .audit.verify import verify_lines, verify_store

        return verify_lines(self.ledger, link) if self.players else verify_store(self.store, link)

    @contextmanager
    def history(self) -> Iterator[History]:
        stamp = self.store.stamp()
        with self.store.read() as log:
            yield History(log, self._follow(log, stamp), self.players)

    def head(self) -> Head:
        """All that the log holds, secrets included, whoever this view is for."""
        if self._head and self._stamp == self.store.stamp():
            return self._head
        with self.history() as history:
            return history.head

    def _follow(self, log: Log, stamp: object) -> Head:
        head, self._head = self._head, None
        if not head or stamp != self._stamp or head.mark.offset != log.end:
            grown = head and head.mark.offset < log.end and log.runs_through(head.mark)
            head = catch_up(log, head) if head and grown else snapshot.latest(log)
            self.unfinished = log.unfinished()
        self._head, self._stamp = head, stamp
        return head


def place_of(history: History, when: When) -> tuple[Spot | None, Time | None]:
    number, time = read_when(when)
    return spot_of(history, number) if time is None else spot_at(history, time), time


def read_when(when: When) -> tuple[Number, Time | None]:
    """An entry's number, or else a time."""
    text = text_of(when).strip()
    if looks_like_a_number(text) or not re.match(r"\d+[-/.TW]", text):
        return read_number(text), None
    return 0, read_time(text)
