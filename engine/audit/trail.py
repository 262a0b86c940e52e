"""How a value came to be what it is."""

from typing import Any, NamedTuple

from ...events.base import Event, Time
from ...events.entry import Entry
from ...events.errors import Absent, BadValue, quoted
from ...events.hints import without
from ...projections.fold import fold
from ...projections.history import History
from ...projections.state import State, Thing
from ..paths import Value, descend, follow, plain, start_of


class Step(NamedTuple):
    """One change to a value."""

    entry: Entry
    event: Event | None
    at: Time
    old: Any
    new: Any


def trail(history: History, path: str, present: State) -> list[Step]:
    root, steps = start_of(path, present)
    if root == "last" or not steps:
        raise BadValue(
            f"{quoted(path)} is not a value with a past.", "Name a field, as in Ash.injury."
        )
    follow(path, present)
    state = State.opening(history.log.header)
    name = history.head.state.name_of

    def look() -> Any:
        try:
            if not isinstance(root, Thing):
                return plain(*follow(path, state), state, name)
            thing = state.things.get(root.id)
            if thing and history.players and state.hidden:
                thing = without(thing, type(thing), state.hidden)
            return plain(*descend(Value(thing, type(root)), steps, state, path), state, name)
        except Absent:
            return None

    found, value = [], look()
    for entry in history.live():
        for event in entry.events:
            fold(state, [event])
            old, value = value, look()
            if value == old or (history.players and event.secret):
                continue
            if seen := history.seen(entry):
                hidden = set(entry.secret_things if history.players else ())
                shown = without(event, type(event), hidden)
                found.append(Step(seen, shown, state.clock.now, old, value))
    return found
