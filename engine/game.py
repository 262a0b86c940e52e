"""A game in memory: actions in, rulings out. It knows nothing of files."""

from collections.abc import Callable, Sequence
from functools import partial

from ..events.base import Event, Number
from ..events.entry import Header, following
from ..events.errors import Refused
from ..projections.fold import fold
from ..projections.state import State
from .actions import Action
from .dice import Dice
from .forms import Draft
from .ruling import Ruling

LONGEST_JOURNAL = 5_000
"""In events."""


class Game:
    """It takes things back by retracing a journal from a copy of an earlier state."""

    def __init__(
        self, state: State, latest: Number = 0, saved: Callable[[], State] | None = None
    ) -> None:
        self.state = state
        self.latest = latest
        """The highest entry number given out."""
        self.last: list[Event] | None = None
        """The events of the latest action."""
        self._dice = Dice(state)
        self._start_journal(saved or state.saved())

    @classmethod
    def opening(cls, header: Header) -> "Game":
        return cls(State.opening(header), saved=partial(State.opening, header))

    def play(
        self,
        draft: Draft,
        number: Number | None = None,
        dice: Dice | None = None,
        scripted: bool = False,
    ) -> Ruling:
        """Decide an action and fold its events. If it is refused, the state is as it was.

        An entry that is being decided again comes with its own `number`. A `scripted` draft
        lasts anyway, so the journal keeps it in place of its events, which are slow to hold on to.
        """
        state = self.state
        if self._folded > LONGEST_JOURNAL and self._folded > 10 * len(state.things):
            self._start_journal(state.saved())
        action = draft.read(state)
        secret = is_secret(draft, action, state) if state.hidden or action.secret else False
        if number is None:
            number = latest = following(self.latest, secret)
        elif secret and isinstance(number, int):
            raise Refused("It is open, but would now name something secret.")
        else:
            latest = self.latest
        dice = dice or self._dice
        dice.begin(state, action.dice, draft.asking)
        ruling = Ruling(state, action, number, dice)
        try:
            action.decide(ruling)
            if dice.typed:
                dice.finish()
        except BaseException:
            if ruling.events:
                self._roll_back()
            raise
        self.latest, self.last = latest, ruling.events
        self._journal.append((draft, number) if scripted else ruling.events)
        self._folded += len(ruling.events) or 1
        return ruling

    def take_back(self) -> None:
        """Unfold the latest ruling."""
        self._journal.pop()
        self._roll_back()

    def adopt(self, events: Sequence[Event]) -> None:
        """Fold events that were decided elsewhere."""
        try:
            fold(self.state, events)
        except BaseException:
            self._roll_back()
            raise
        self._journal.append(list(events))
        self._folded += len(events) or 1

    def _start_journal(self, checkpoint: Callable[[], State]) -> None:
        self._checkpoint, self._folded = checkpoint, 0
        self._journal: list[list[Event] | tuple[Draft, Number]] = []

    def _roll_back(self) -> None:
        self.state = state = self._checkpoint()
        for done in self._journal:
            if isinstance(done, list):
                fold(state, done)
            else:
                Game(state, saved=self._checkpoint).play(*done)
        if self._journal:
            self._start_journal(state.saved())


def is_secret(draft: Draft, action: Action, state: State) -> bool:
    """An action is secret if it says so, or if it names a secret thing."""
    if action.always_open:
        if action.secret:
            raise Refused(f"{action.type} cannot be secret: it holds for the whole table.")
        return False
    named = (*draft.form.things(action), *action.implicates(state))
    return action.secret or any(thing.secret for thing in named)
