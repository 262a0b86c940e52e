"""The players' view. Everything that players see has come through this one filter."""

from ..events.base import Event, Number
from ..events.core import Corrected, Moved
from ..events.entry import Entry, rank
from ..events.hints import without
from ..events.records import changed
from .state import State
from .tally import Tally


def open_state(state: State) -> State:
    """The state with no seed, no secret thing and no mention of one."""
    state = state.copy()
    seen = State(state.clock, Tally({}), state.period, settings=state.settings)
    for thing in state.things.values():
        if not thing.secret and (shown := without(thing, type(thing), state.hidden)):
            shown.order = len(seen.things)
            seen.file(shown)
    return seen


def open_entry(entry: Entry) -> Entry | None:
    """An entry as players may see it, or None if they must not know that it exists."""
    if entry.secret:
        return None
    hidden = set(entry.secret_things)
    events: list[Event] = []
    for event in entry.events:
        if event.secret or not (shown := without(event, type(event), hidden)):
            continue
        if isinstance(shown, Moved) and events and isinstance(events[-1], Moved):
            events.pop()  # The clock stopped there only for a secret.
        events.append(_open_correction(shown) if isinstance(shown, Corrected) else shown)
    # Typed dice may include a secret roll's. The open rolls show their own faces.
    withheld = {"dice", *entry.secret_fields}
    return Entry(
        entry=entry.entry,
        at=entry.at,
        action={name: value for name, value in entry.action.items() if name not in withheld},
        relied=tuple(
            each
            for each in entry.relied
            if _is_open(each.entry) and not each.secret and each.thing not in hidden
        ),
        events=tuple(events),
    )


def _open_correction(corrected: Corrected) -> Corrected:
    return changed(
        corrected,
        voids=(),
        freed=(),
        unmade=None,
        removed=tuple(filter(_is_open, corrected.removed)),
        added=tuple(filter(_is_open, corrected.added)),
        amended=tuple(filter(_is_open, corrected.amended)),
        before=rank(before)[0] + 1 if isinstance(before := corrected.before, str) else before,
    )


def _is_open(number: Number) -> bool:
    return isinstance(number, int)
