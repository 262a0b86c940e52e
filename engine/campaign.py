"""A campaign: the one door through which entries reach a log."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any, Self

from attrs import frozen

from ..events.base import Event, Number, Roll
from ..events.entry import Entry, Header
from ..events.errors import BadValue, MoonledgerError, Several, Unconfirmed
from ..events.log import Mark
from ..events.store import FileStore, MemoryStore, create
from ..events.writing import Scribe, new_header
from ..projections.clock import FIRST_MORNING
from .actions import Action
from .forms import Draft
from .game import Game
from .repeats import repeats
from .seed import new_seed
from .values import read_time, text_of
from .view import View

Place = str | os.PathLike[str]
Consent = bool | Unconfirmed


@frozen
class Outcome:
    """What an action brought about. It is on disk by now."""

    entry: Entry
    notices: tuple[str, ...] = ()
    """What the GM should hear that is no part of the record."""

    @property
    def number(self) -> Number:
        return self.entry.number

    @property
    def events(self) -> tuple[Event, ...]:
        return self.entry.events

    @property
    def rolls(self) -> list[Roll]:
        return self.entry.rolls


class Campaign(View):
    """The GM's handle on a log. Several may write to one file at once; each is for one thread."""

    _game: Game | None = None
    _game_mark: Mark | None = None

    @classmethod
    def create(
        cls,
        path: Place | None = None,
        *,
        seed: str | int | None = None,
        start: str | datetime | None = None,
    ) -> Self:
        """Start a campaign in a new file or, with no path, in memory."""
        return cls.of([Scribe().line(opening(seed, start))], path)

    @classmethod
    def open(cls, path: Place) -> Self:
        campaign = cls(FileStore(Path(path)))
        campaign.head()
        return campaign

    @classmethod
    def of(cls, lines: Iterable[bytes], path: Place | None = None) -> Self:
        """The campaign that some lines make up, saved as a new file if there is a path."""
        if path is None:
            return cls(MemoryStore(b"".join(lines)))
        create(Path(path), lines)
        return cls(FileStore(Path(path)))

    @property
    def seed(self) -> str:
        tally = self.head().state.dice
        return tally.seed(tally.period)

    @property
    def link(self) -> str:
        """The hash that seals the log so far."""
        return self.head().mark.link.decode()

    def do(
        self, action: str | Action | Draft, /, *, yes: Consent = False, **fields: Any
    ) -> Outcome:
        """Take one action: `do("pack.hunt", prey="elk", hunters=["Ash", "Birch"])`.

        It raises `Refused`, `Unconfirmed` or `BadInput`, and then nothing has changed.
        """
        return self.do_all([("", Draft.of(action, fields))], yes=yes)[0]

    def do_all(self, drafts: Iterable[tuple[str, Draft]], *, yes: Consent = False) -> list[Outcome]:
        """Take actions all together or not at all. Each comes with its place, for errors."""
        outcomes, warnings, errors = [], list[str](), []
        with self._playing() as game:
            for place, draft in drafts:
                try:
                    ruling = game.play(draft)
                except MoonledgerError as error:
                    if not place:
                        raise
                    errors.append(error.at(place))
                else:
                    outcomes.append(Outcome(ruling.entry(), ruling.told()))
                    warnings += ruling.warnings
            if errors:
                raise Several("Nothing was written.", errors)
            entries = [outcome.entry for outcome in outcomes]
            if yes is not True and (warnings := warnings + repeats(self, entries)):
                cause = " ".join(dict.fromkeys(warnings))
                Unconfirmed(cause, cause).unless(yes)
            self._append(entries)
        return outcomes

    @contextmanager
    def _playing(self) -> Iterator[Game]:
        self.store.stamp()  # A mistyped path must not leave a lock file behind.
        with self.store.locked():
            head = self.head()
            game = self._game
            if not game or game.state is not head.state or self._game_mark != head.mark:
                game = self._game = Game(head.state, head.latest)
            try:
                yield game
            except BaseException:
                if game.latest != head.latest:
                    self._head = None  # Its state holds what was played, but never written.
                raise
            finally:
                head.state, head.latest, self._game_mark = game.state, game.latest, head.mark

    def _append(self, entries: Sequence[Entry]) -> None:
        assert self._head is not None
        mark = self._head.mark
        scribe = Scribe(mark.link)
        end = self.store.append(mark.offset, scribe.batch(entries))
        self._head.mark = Mark(end, mark.line + len(entries), scribe.link)
        self._stamp, self.unfinished = self.store.stamp(), None


def opening(seed: str | int | None = None, start: str | datetime | None = None) -> Header:
    """The header of a new campaign."""
    if seed is not None and not text_of(seed).strip():
        raise BadValue("The seed is empty.", "Leave it out to get a random one.")
    begins = FIRST_MORNING if start is None else read_time(text_of(start))
    return new_header(new_seed() if seed is None else text_of(seed), begins)
