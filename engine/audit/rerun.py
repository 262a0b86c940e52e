"""Deciding entries again with the dice that fell. Corrections, what-ifs and `verify` all do."""

from collections.abc import Callable, Iterator, Sequence, Set
from copy import deepcopy
from typing import NamedTuple

from ...events.base import Id, Number, Roll
from ...events.core import Moved
from ...events.entry import Entry
from ...projections.history import History
from ...projections.state import State
from ...projections.tally import Tally
from ..dice import Dice, Throw
from ..forms import Draft
from ..game import Game
from ..ruling import Ruling
from ..seed import Stream


class Occasion(NamedTuple):
    """What makes a roll the same roll when its entry is decided again."""

    rule: str
    secret: bool
    who: Id | None
    seconds_in: int


Fallen = list[tuple[Occasion, str]]
"""The addresses that an entry's rolls hold."""

EXACTLY, BY_ROLLER, BY_RULE = 4, 3, 2
"""How much of an occasion has to match."""


def fallen(entry: Entry) -> Fallen:
    found, now = [], entry.at
    for event in entry.events:
        if isinstance(event, Moved):
            now = event.to
        elif isinstance(event, Roll) and event.address:
            secret = event.address.partition("/")[2].startswith("secret")
            found.append((Occasion(event.rule, secret, event.who, now - entry.at), event.address))
    return found


class Rerun:
    def __init__(self, past: State, present: Tally, *, decoys: bool = False) -> None:
        """New rolls take addresses that are free in the `present`, so no later entry's dice move.

        With `decoys` they take made-up dice instead, which give nothing of the future away.
        """
        past.dice.period, past.dice.seeds = present.period, dict(present.seeds)
        past.dice.pinned = dict(present.pinned)
        self.game = Game(past)
        self.tally = deepcopy(present)
        self.decoys = decoys

    def allot(
        self,
        history: History,
        target: Number,
        old: list[Entry],
        removed: Set[Number],
        restored: list[Entry],
    ) -> dict[Number, Fallen]:
        """The addresses that each entry may use again, of those that are rewound or brought back.

        Reversing a correction gives back what each held before it, unless used again since.
        """
        earlier = {entry.number: entry for entry in history.voided_by(target)}
        survivors = [entry for entry in old if entry.number not in removed]
        own = {entry.number: fallen(entry) for entry in survivors if entry.number not in earlier}
        self._release([at for entry in old if entry.number not in own for at in fallen(entry)])
        reverting = [entry for entry in survivors if entry.number in earlier]
        for entry in (*restored, *(earlier[each.number] for each in reverting), *reverting):
            free = [each for each in fallen(entry) if self.tally.is_free(each[1])]
            own[entry.number] = own.get(entry.number, []) + free
            for _, address in free:
                self.tally.take(address)
        return own

    def decide(self, draft: Draft, number: Number, own: Fallen, amended: bool = False) -> Ruling:
        """Each roll gets the address that it had. Those that are left over are released."""
        try:
            ruling, kept = self._attempt(draft, number, own, EXACTLY)
            # A roll has come at another moment or, in an amended action, from another hand.
            loosely = BY_RULE if amended and ruling.clock.now == ruling.at else BY_ROLLER
            if kept.missed(loosely):
                self.game.take_back()
                self._release(kept.fresh)
                ruling, kept = self._attempt(draft, number, own, loosely)
        except Exception:
            self._release(own)
            raise
        self._release(kept.left)
        return ruling

    def _release(self, addresses: Fallen) -> None:
        for _, address in addresses:
            self.tally.release(address)

    def _attempt(
        self, draft: Draft, number: Number, own: Fallen, likeness: int
    ) -> tuple[Ruling, "_Kept"]:
        kept = _Kept(self, own, likeness)
        try:
            return self.game.play(draft, number, kept), kept
        except Exception:
            self._release(kept.fresh)
            raise


class _Kept(Dice):
    def __init__(self, rerun: Rerun, own: Fallen, likeness: int) -> None:
        self._rerun, self._likeness = rerun, likeness
        self._own: dict[tuple[object, ...], Fallen] = {}
        for each in reversed(own):
            self._own.setdefault(each[0][:likeness], []).append(each)
        self.fresh: Fallen = []

    def begin(self, state: State, typed: Sequence[int], asking: bool) -> None:
        super().begin(state, typed, asking)
        self._began = state.clock.now

    @property
    def left(self) -> Fallen:
        return [each for addresses in self._own.values() for each in addresses]

    def missed(self, likeness: int) -> bool:
        """Whether a roll took new dice while one like it left its own unused."""
        return not set(_likenesses(self.fresh, likeness)).isdisjoint(
            _likenesses(self.left, likeness)
        )

    def address(self, throw: Throw) -> str:
        who = throw.who.id if throw.who else None
        occasion = Occasion(throw.rule, throw.secret, who, self.state.clock.now - self._began)
        if own := self._own.get(occasion[: self._likeness]):
            return own.pop()[1]
        address = self._rerun.tally.lowest_free(throw.label)
        self._rerun.tally.take(address)
        self.fresh.append((occasion, address))
        return address

    def source(self, throw: Throw) -> Callable[[int, int], list[int]]:
        source = super().source(throw)
        if self._rerun.decoys and self.fresh and (address := self.fresh[-1][1]) == throw.address:
            return Stream("a decoy", address).roll
        return source


def _likenesses(addresses: Fallen, likeness: int) -> Iterator[tuple[object, ...]]:
    return (occasion[:likeness] for occasion, _ in addresses)
