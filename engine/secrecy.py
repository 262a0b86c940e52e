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
        self._changed: dict[Id, None] = {}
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
            elif not event.secret:
                self._settle(id)
            elif id not in self._sheets and id in self._state.things:
                self._sheets[id] = self._sheet(id)

    def exposed(self) -> tuple[str, ...]:
        for id in list(self._sheets):
            self._settle(id)
        return tuple(
            f"{name} is known to players, so this secret change shows on the sheet."
            for name in map(self._state.name_of, self._changed)
        )

    def _settle(self, id: Id) -> None:
        """Note whether secret events have changed a sheet, before an open one does."""
        if id in self._sheets and self._sheets.pop(id) != self._sheet(id):
            self._changed[id] = None

    def _sheet(self, id: Id) -> Any:
        thing = self._state.things[id]
        return unstructure(without(thing, type(thing), self._state.hidden))


@per_class
def _subjects(cls: type[Event]) -> list[str]:
    return [name for name, hint in fields_of(cls).items() if Id in map(bare, options(hint))]
