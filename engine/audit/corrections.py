"""Carrying out a plan: rewind, decide what follows again, and note each thing that changes."""

from typing import NamedTuple

from attrs import frozen

from ...events.base import Made, Number
from ...events.core import Corrected
from ...events.entry import Entry, following
from ...events.errors import MoonledgerError, Refused, Several
from ...events.records import changed
from ...projections.history import History, Spot
from ...projections.past import state_before
from ...projections.players import open_entry, open_state
from ...projections.state import State
from ...projections.words import counting
from ..forms import Draft
from ..game import is_secret
from .plans import Plan
from .rerun import Fallen, Rerun, fallen


class Change(NamedTuple):
    """An entry that comes out differently. `old` is None if it is new, and `new` if it is gone."""

    number: Number
    old: Entry | None
    new: Entry | None
    refusal: str | None = None
    """Why the rules no longer allow it."""


@frozen
class Correction:
    """What a correction does, or what a what-if would do."""

    entries: tuple[Entry, ...]
    """Its lines: the rewind, then every surviving entry."""
    changes: tuple[Change, ...]
    before: State
    after: State
    warnings: tuple[str, ...]
    notices: tuple[str, ...]

    @property
    def entry(self) -> Entry:
        return self.entries[0]

    @property
    def number(self) -> Number:
        return self.entry.number

    @property
    def corrected(self) -> Corrected:
        assert self.entry.correction is not None
        return self.entry.correction

    @property
    def cautions(self) -> list[str]:
        """What the GM should agree to first. The first change is the one that was asked for."""
        later = counting(len(self.changes) - 1, "later entry", "later entries")
        return [f"This changes {later}."] * (len(self.changes) > 1) + list(self.warnings)

    def for_players(self) -> "Correction":
        changes = filter(None, map(_as_players_see, self.changes))
        entries = (
            tuple(filter(None, map(open_entry, self.entries))) if not self.entry.secret else ()
        )
        states = map(open_state, (self.before, self.after))
        return Correction(entries, tuple(changes), next(states), next(states), (), ())

    def must_be_legal(self) -> None:
        if illegal := [change for change in self.changes if change.refusal]:
            errors = [Refused(each.refusal or "").at(f"entry {each.number}") for each in illegal]
            drops = " ".join(f"--drop {each.number}" for each in illegal)
            cause = f"Nothing was written. To void what would no longer be allowed, add {drops}."
            raise Several(cause, errors)


def alike(one: Entry | None, other: Entry | None) -> bool:
    """Whether the same was asked, and the same came of it."""
    return (one and (one.action, one.events)) == (other and (other.action, other.events))


def correct(history: History, plan: Plan, reason: str | None, decoys: bool = False) -> Correction:
    return _Correcting(history, plan, decoys).correction(reason)


class _Correcting:
    def __init__(self, history: History, plan: Plan, decoys: bool) -> None:
        self._history, self._plan, self._head = history, plan, history.head
        self._returning = _places(history, plan.restored)
        self._first = self._first_touched()
        past = state_before(history, self._first.offset)
        self._rerun = Rerun(past, self._head.state.dice, decoys=decoys)
        self._entries: list[Entry] = []
        self._changes: list[Change] = []
        self._warnings: list[str] = []
        self._notices: list[str] = []

    def correction(self, reason: str | None) -> Correction:
        plan, head = self._plan, self._head
        old = list(self._history.live_since(self._first.line, self._first.offset))
        removed = set(plan.removed)
        own = self._rerun.allot(self._history, plan.target, old, removed, plan.restored)
        number: Number | None = None
        late: list[Number] = []
        for entry in [*old, None]:
            for void in self._returning.get(entry.number if entry else None, ()):
                self._again(void, own[void.number], was=None)
            if entry and entry.number == plan.target and plan.late:
                number, *late = self._post_late()
            if entry and entry.number in removed:
                self._changes.append(Change(entry.number, entry, None))
            elif entry:
                self._again(entry, own[entry.number], was=entry)
        if number is None:
            # Amending only what players cannot see must not tell them that there was anything.
            unseen = bool(plan.amended) and not any(map(_as_players_see, self._changes))
            number = following(head.latest, isinstance(plan.target, str) or unseen)
        action = {"type": plan.type} | ({"reason": reason} if reason else {})
        event = self._event(old, late)
        rewind = Entry(entry=number, at=head.state.clock.now, action=action, events=(event,))
        return Correction(
            entries=(rewind, *self._entries),
            changes=tuple(self._changes),
            before=head.state,
            after=self._rerun.game.state,
            warnings=tuple(self._warnings),
            notices=tuple(self._notices),
        )

    def _first_touched(self) -> Spot:
        plan, mark = self._plan, self._head.mark
        wanted = {*plan.removed, *plan.amended, *self._returning} - {None}
        wanted |= {plan.target} if plan.late else set()
        first = Spot(0, self._head.state.clock.now, mark.line + 1, mark.offset)
        for spot in self._history.live_backward():
            if not wanted:
                break
            wanted.discard(spot.number)
            first = spot
        return first

    def _post_late(self) -> list[Number]:
        """The correction's number, then each late post's."""
        numbers: list[Number] = []
        for draft in map(self._by_any_name, self._plan.late):
            state = self._rerun.game.state
            secret = is_secret(draft, draft.read(state), state)
            numbers = numbers or [following(self._head.latest, secret)]
            numbers.append(following(numbers[-1], secret))
            self._keep(None, self._asked(draft, numbers[-1], []))
        return numbers

    def _again(self, entry: Entry, own: Fallen, was: Entry | None) -> None:
        game = self._rerun.game
        if draft := self._plan.amended.get(entry.number):
            self._keep(was, self._asked(self._by_any_name(draft), entry.number, own))
        elif entry.action["type"] == "fork":
            self._keep(was, changed(entry, at=game.state.clock.now))
            game.adopt(entry.events)
        else:
            try:
                ruling = self._rerun.decide(Draft.from_log(entry.action), entry.number, own)
            except MoonledgerError as error:
                if was is None:
                    raise Refused(f"Entry {entry.number} cannot be put back: {error}") from None
                self._changes.append(Change(entry.number, was, None, str(error)))
            else:
                self._keep(was, ruling.entry())

    def _asked(self, draft: Draft, number: Number, own: Fallen) -> Entry:
        ruling = self._rerun.decide(draft, number, own, amended=True)
        self._warnings += ruling.warnings
        self._notices += ruling.told()
        return ruling.entry()

    def _keep(self, old: Entry | None, new: Entry) -> None:
        self._entries.append(new)
        if not alike(old, new):
            self._changes.append(Change(new.number, old, new))

    def _by_any_name(self, draft: Draft) -> Draft:
        """The story uses today's names, so they serve as well as those of the time."""
        state = self._rerun.game.state
        then, today = state.names, self._head.state.names.items()
        state.names = {name: state.things[t.id] for name, t in today if t.id in state.things} | then
        try:
            settled = Draft.of(draft.read(state), {})
        finally:
            state.names = then
        settled.asking = draft.asking
        return settled

    def _event(self, old: list[Entry], late: list[Number]) -> Corrected:
        plan, remaining = self._plan, self._rerun.game.state.things
        held = {address for entry in self._entries for _, address in fallen(entry)}
        made = (event for entry in old for event in entry.events if isinstance(event, Made))
        things = self._head.state.things
        return Corrected(
            target=plan.target if not late else late[0],
            voids=(self._first.line, self._head.mark.line),
            removed=tuple(plan.removed),
            added=(*(entry.number for entry in plan.restored), *late),
            amended=tuple(plan.amended),
            before=plan.target if late else None,
            freed=tuple(at for entry in old for _, at in fallen(entry) if at not in held),
            unmade={each.id: things[each.id].name for each in made if each.id not in remaining}
            or None,
        )


def _as_players_see(change: Change) -> Change | None:
    old, new = (open_entry(each) if each else None for each in (change.old, change.new))
    if alike(old, new):
        return None
    return Change(change.number, old, new, change.refusal and "The rules would refuse it.")


def _places(history: History, restored: list[Entry]) -> dict[Number | None, list[Entry]]:
    """Void entries by the live one that each stood before, or None at the end."""
    if not restored:
        return {}
    by_number = {entry.number: entry for entry in restored}
    live = {spot.number for spot in history.live_spots()}
    places: dict[Number | None, list[Entry]] = {}
    waiting: list[Entry] = []
    for number, _ in history.order():
        if number in by_number:
            waiting.append(by_number[number])
        elif waiting and number in live:
            places[number], waiting = waiting, []
    return places | ({None: waiting} if waiting else {})
