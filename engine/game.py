"""A game in memory: actions in, rulings out. It knows nothing of files."""

from collections.abc import Callable

from ..events.base import Event, Number
from ..events.entry import following
from ..events.errors import Refused
from ..projections.fold import fold
from ..projections.state import State
from .actions import Action
from .dice import Dice
from .forms import Draft
from .ruling import Ruling

LONGEST_JOURNAL = 5_000


class Game:
    def __init__(self, state: State, latest: Number = 0) -> None:
        self.state = state
        self.latest = latest
        """The highest entry number given out."""
        self.last: list[Event] | None = None
        """The events of the latest action."""
        self._checkpoint = state.copy()
        self._journal: list[Event] = []

    def play(
        self, draft: Draft, number: Number | None = None, dice: Callable[..., Dice] = Dice
    ) -> Ruling:
        """Decide an action and fold its events. If it is refused, the state is as it was."""
        state = self.state
        action = draft.read(state)
        if number is None:
            secret = (action.secret or state.hidden) and is_secret(draft, action, state)
            number = given = following(self.latest, bool(secret))
        else:
            given = self.latest
        ruling = Ruling(state, action, number, dice(state, action.dice, draft.asking))
        try:
            action.decide(ruling)
            if action.dice:
                ruling.dice.finish()
        except BaseException:
            if ruling.events:
                self._roll_back()
            raise
        self.latest, self.last = given, ruling.events
        self._journal += ruling.events
        if len(self._journal) > LONGEST_JOURNAL + 10 * len(state.things):
            self._checkpoint, self._journal = state.copy(), []
        return ruling

    def _roll_back(self) -> None:
        fold(self._checkpoint, self._journal)
        self.state, self._journal = self._checkpoint.copy(), []


def is_secret(draft: Draft, action: Action, state: State) -> bool:
    """An action is secret if it says so, or if it names a secret thing."""
    if action.always_open:
        if action.secret:
            raise Refused(f"{action.type} cannot be secret: it holds for the whole table.")
        return False
    named = (*draft.form.things(action), *action.implicates(state))
    return action.secret or any(thing.secret for thing in named)
