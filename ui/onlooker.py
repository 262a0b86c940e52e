"""Keeping up with a campaign that others may write to: the status line, and the news."""

from collections import deque
from collections.abc import Iterator

from ..engine.view import View
from ..events.entry import rank
from ..events.errors import MoonledgerError
from ..projections.clock import show_time
from ..projections.history import History, Passage
from ..projections.words import counting
from .blocks import Block, Line
from .reports.due import due_words, from_now
from .reports.telling import tale

MOST_NEWS = 10


class Onlooker:
    def __init__(self, view: View) -> None:
        self._view = view
        self.catch_up()

    def catch_up(self) -> None:
        """Take all that is in the log as seen."""
        head = self._view.head()
        self._mark, self._latest = head.mark, head.latest

    def news(self) -> list[Block]:
        """What was written since the last look. A fault in the log is for the status line."""
        try:
            if self._view.head().mark == self._mark:
                return []
            with self._view.history() as history:
                news = list(self._since(history))
                self._mark, self._latest = history.head.mark, history.head.latest
        except MoonledgerError:
            return []
        return news

    def status(self) -> str:
        """The time, the moon and the next deadline."""
        try:
            state, due = self._view.state, self._view.due()
        except MoonledgerError as error:
            return str(error)
        clock = state.clock
        sky = f"moon {clock.moon}, {clock.phase}{', night' * clock.night}"
        parts = [show_time(clock.now), sky]
        if deadline := next((each for each in due if each.at is not None), None):
            wait = from_now((deadline.at or 0) - clock.now)
            parts.append(f"{wait}: {due_words(deadline, state)}")
        if waiting := sum(each.at is None for each in due):
            parts.append(f"{waiting} waiting")
        return " · ".join(parts)

    def _since(self, history: History) -> Iterator[Block]:
        log, end = history.log, history.head.mark.offset
        if end < self._mark.offset or not log.runs_through(self._mark):
            yield Line("The log was replaced. Play goes on from what it holds now.", "warning")
            return
        entries = (log.entry(line, offset) for offset, line in log.lines(self._mark.offset, end))
        new = (entry for entry in entries if rank(entry.number) > rank(self._latest))
        if shown := deque(enumerate(new, 1), MOST_NEWS):
            yield Line(f"Meanwhile, {counting(shown[-1][0], 'new entry', 'new entries')}:", "faint")
            yield from (tale(Passage(entry), self._view.names) for _, entry in shown)
