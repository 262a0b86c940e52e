"""A ruling in the making: all that an action or a deadline may do to the campaign."""

from collections.abc import Sequence
from typing import Any, TypedDict, TypeVar

from ..events import registry
from ..events.base import Event, Id, Number
from ..events.core import Picked
from ..events.entry import Entry
from ..events.errors import BadValue, Refused, quoted
from ..events.records import changed
from ..projections.fold import FOLDS
from ..projections.state import State, Thing
from ..projections.words import caseless
from .actions import Action
from .dice import Deal, Dice, Throw
from .forms import form_of
from .reliance import Reliances
from .rules import Rule, Setting
from .secrecy import Veil

MOST_EVENTS = 50_000
RESERVED = frozenset({"clock", "last", "none", *registry.BUNDLED})

T = TypeVar("T")
K = TypeVar("K", bound=Thing)


class TooMuch(Refused):
    """One action brought about more events than an entry may hold."""


class New(TypedDict):
    """What every `Made` event records: `Founded(**ruling.new(name), ...)`."""

    id: Id
    name: str


class Ruling:
    # Most rulings need none of these, so they cost nothing until they are set.
    notices: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    offers: tuple[str, ...] = ()
    _made = 0

    def __init__(self, state: State, action: Action, number: Number, dice: Dice) -> None:
        self.state = state
        self.clock = state.clock
        self.action = action
        self.number = number
        self.dice = dice
        self.at = state.clock.now
        self.events: list[Event] = []
        self.secret = type(number) is str
        """Whether what is emitted now is hidden from players."""
        self._veil = Veil(state) if self.secret or state.hidden else None
        self._reliances = Reliances(state) if state.settings or state.overrides else None
        if state.overrides:
            self.consult(*form_of(type(action)).things(action))

    def emit(self, event: Event, openly: bool = False) -> None:
        """Record a fact and fold it at once, so that the rest of the ruling sees its effect.

        One about a secret thing is made secret, unless it is emitted `openly`.
        """
        if (veil := self._veil) and not openly:
            if not event.secret and (self.secret or veil.covers(event)):
                event = changed(event, secret=True)
            veil.watch(event)
        events = self.events
        events.append(event)
        if len(events) > MOST_EVENTS:
            raise TooMuch(f"That is past the limit of {MOST_EVENTS:,} events from one action.")
        if self._reliances and self.state.overrides:
            events += self._reliances.fold(event)
        else:
            FOLDS[type(event)](self.state, event)

    def setting(self, setting: Setting[T]) -> T:
        if self._reliances is None:
            return setting.default
        self._reliances.use(setting)
        return setting.of(self.state)

    def consult(self, *things: Thing) -> None:
        """Note that the ruling rests on things that neither the action nor its events name."""
        if self._reliances:
            self._reliances.consult([thing.id for thing in things], self.secret)

    def throw(self, rule: Rule, who: Thing | None, sides: int, secret: bool = False) -> Throw:
        return Throw(self.dice, rule.id, who, sides, secret or self.secret)

    def deal(
        self, rule: Rule, who: Thing | None, deck: Sequence[int], *, secret: bool = False
    ) -> Deal:
        return Deal(self.dice, rule.id, who, deck, secret or self.secret)

    def pick(self, rule: Rule, who: Thing | None, among: Sequence[K]) -> K:
        """One of several at random, by a die with a side for each. One alone needs no roll."""
        if len(among) == 1:
            return among[0]
        ids = tuple([each.id for each in among])
        throw = self.throw(rule, who, len(ids), secret=not self.state.hidden.isdisjoint(ids))
        picked = among[throw.roll()[0] - 1]
        self.emit(Picked(**throw.fall(), among=ids, outcome=picked.id))
        return picked

    def new(self, name: str) -> New:
        """The id and name of a thing about to be made."""
        self._made += 1
        id = f"{self.number}.{self._made}" if self._made > 1 else str(self.number)
        return {"id": Id(id), "name": self.free_name(name)}

    def free_name(self, name: str, holder: Thing | None = None) -> str:
        name = " ".join(name.split())
        if "," in name:
            raise BadValue(f"{quoted(name)} holds a comma, which separates the names in a list.")
        if (plain := caseless(name)) in RESERVED or self.action.type.startswith(f"{plain}."):
            raise BadValue(f"{quoted(name)} is a reserved word.", "Choose another name.")
        if (taken := self.state.names.get(plain, holder)) is not holder:
            assert taken is not None
            raise Refused(
                f"There is already a {taken.noun} named {taken.name}.", "Choose another name."
            )
        return name

    def notice(self, text: str) -> None:
        """Tell the GM something that is no part of the record."""
        self.notices += (text,)

    def warn(self, text: str) -> None:
        """Have the GM confirm first. The text must not give away any dice."""
        self.warnings += (text,)

    def offer(self, text: str) -> None:
        """A player has a choice to make now, so an `advance` with `pause` stops here."""
        self.offers += (text,)

    def told(self) -> tuple[str, ...]:
        """All that the GM should hear beyond the story."""
        return self.notices + (self._veil.exposed() if self._veil else ())

    def entry(self) -> Entry:
        """The line for the log. Ask for it before the next action is played."""
        form = form_of(type(self.action))
        stored: Any = form.store(self.action)
        return Entry(
            entry=self.number,
            at=self.at,
            action=stored,
            relied=self._reliances.listed(self.events) if self._reliances else (),
            secret_fields=tuple(filter(stored.__contains__, form.secret_fields)),
            secret_things=tuple(self._veil.mentioned) if self._veil else (),
            events=tuple(self.events),
        )
