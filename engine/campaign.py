"""A campaign: the one door through which entries reach a log."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from attrs import frozen

from ..events.base import Event, Number, Roll
from ..events.entry import Entry, Header
from ..events.errors import BadValue, MoonledgerError, Refused, Several, Unconfirmed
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
from .view import View, When, place_of

if TYPE_CHECKING:
    from ..projections.history import History
    from .audit.corrections import Correction
    from .audit.plans import Plan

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

    def undo(
        self,
        entry: Number | None = None,
        *,
        reason: str,
        drop: Iterable[Number] = (),
        yes: Consent = False,
    ) -> "Correction":
        """Void an entry, by default the last live action, or reverse a correction.

        Like every correction it only appends, keeps the dice that fell, and decides later entries
        again. One that has become illegal refuses it, unless it is in `drop`. If later outcomes
        change, it raises `Unconfirmed`, whose `brings` is the `Correction` that it would make.
        """
        from .audit.plans import to_undo

        return self._correct(lambda history: to_undo(history, entry), _given(reason), drop, yes)

    def amend(
        self,
        entry: Number,
        /,
        *,
        reason: str,
        drop: Iterable[Number] = (),
        yes: Consent = False,
        changes: Iterable[tuple[str, Any]] = (),
        **fields: Any,
    ) -> "Correction":
        """Decide an entry again with corrected fields, given as keywords or as `changes`."""
        from .audit.plans import to_amend

        given = [*changes, *fields.items()]
        return self._correct(lambda log: to_amend(log, entry, given), _given(reason), drop, yes)

    def do_before(
        self,
        entry: Number,
        action: str | Action | Draft,
        /,
        *,
        drop: Iterable[Number] = (),
        yes: Consent = False,
        **fields: Any,
    ) -> "Correction":
        """Put a late post in front of an entry."""
        from .audit.plans import to_insert

        draft = Draft.of(action, fields)
        reason = text_of(draft.given.get("reason") or "A late post.")
        return self._correct(lambda history: to_insert(history, entry, [draft]), reason, drop, yes)

    def fork(
        self,
        path: Place | None = None,
        *,
        at: When | None = None,
        same_dice: bool = False,
        seed: str | int | None = None,
    ) -> Self:
        """A branch from an entry or a time, by default now. From there on it has a new seed."""
        from .audit.forks import branch

        if same_dice and seed is not None:
            raise BadValue("A branch with the same dice cannot have a seed of its own.")
        with self.history() as history:
            point = None if at is None else place_of(history, at)
            return self.of(branch(history, point, None if same_dice else opening(seed).seed), path)

    def _correct(
        self,
        planned: "Callable[[History], Plan]",
        reason: str,
        drop: Iterable[Number],
        yes: Consent,
    ) -> "Correction":
        from .audit.corrections import correct

        with self._locked():
            with self.history() as history:
                correction = correct(history, planned(history).dropping(history, drop), reason)
            correction.must_be_legal()
            if not correction.changes:
                raise Refused("That would change nothing.", "Give a field a new value.")
            late = [each.new for each in correction.changes if each.new and not each.old]
            if warnings := [*correction.cautions, *repeats(self, late)]:
                Unconfirmed(" ".join(warnings), correction).unless(yes)
            try:
                self._append(correction.entries)
            finally:
                self._head = None
        return correction

    def _locked(self) -> AbstractContextManager[object]:
        self.store.stamp()  # A mistyped path must not leave a lock file behind.
        return self.store.locked()

    @contextmanager
    def _playing(self) -> Iterator[Game]:
        with self._locked():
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


def _given(reason: str) -> str:
    if not text_of(reason).strip():
        raise BadValue(
            "A correction needs a reason.", "It stays in the record for players to read."
        )
    return text_of(reason).strip()
