"""Keeping a ruling's secrets: which events are hidden, and what a hidden one lets show."""

from typing import Any

from ..events.base import Event, Id
from ..events.hints import bare, fields_of, held, options, per_class, without
from ..projections.state import State
from ..projections.storage import unstructure


class Veil:
    def __init__(self, state: State) -> None:
        self._state = state
        self._sheets: dict[Id, Any] = {}
        self.mentioned: dict[Id, None] = {}
        """The secret things in the lists of open events."""

    def covers(self, event: Event) -> bool:
        """Whether the event is about a secret thing, and does not merely list one."""
        return any(getattr(event, name) in self._state.hidden for name in _subjects(type(event)))

    def watch(self, event: Event) -> None:
        """Look at an event before it is folded."""
        for id in held(event, Id):
            if id in self._state.hidden:
                if not event.secret:
                    self.mentioned[id] = None
            elif event.secret and id not in self._sheets and id in self._state.things:
                self._sheets[id] = self._sheet(id)

    def exposed(self) -> tuple[str, ...]:
        changed = [id for id, before in self._sheets.items() if self._sheet(id) != before]
        return tuple(
            f"{self._state.name_of(id)} is known to players, so this secret change shows on "
            "the sheet."
            for id in changed
        )

    def _sheet(self, id: Id) -> Any:
        thing = self._state.things[id]
        return unstructure(without(thing, type(thing), self._state.hidden))


@per_class
def _subjects(cls: type[Event]) -> list[str]:
    return [name for name, hint in fields_of(cls).items() if Id in map(bare, options(hint))]
