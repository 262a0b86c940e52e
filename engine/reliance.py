"""Which of the GM's changed settings and overrides a ruling was made under."""

from collections.abc import Iterable
from typing import Any

from ..events.base import Event, Id, RuleId
from ..events.core import Overridden, OverrideEnded, SettingChanged
from ..events.entry import Reliance
from ..events.hints import fields_of, held
from ..projections.fold import fold
from ..projections.state import State
from ..projections.storage import unstructure
from .rules import RULES, Setting


class Reliances:
    def __init__(self, state: State) -> None:
        self._state = state
        self._consulted: set[Id] = set()
        self._found: dict[tuple[Id | None, str], Reliance] = {}

    def use(self, setting: Setting[Any]) -> None:
        if (change := self._state.settings.get(setting.name)) and (
            None,
            setting.name,
        ) not in self._found:
            found = Reliance(entry=change.entry, name=setting.name, value=change.shown)
            self._found[None, setting.name] = found

    def consult(self, things: Iterable[Id]) -> None:
        for id in things:
            if id not in self._consulted:
                self._consulted.add(id)
                for name, change in self._state.overrides.get(id, {}).items():
                    found = Reliance(entry=change.entry, thing=id, name=name, value=change.shown)
                    self._found[id, name] = found

    def fold(self, event: Event) -> list[OverrideEnded]:
        """Fold an event, and after it the end of each override that it has overtaken."""
        named = dict.fromkeys(held(event, Id))
        self.consult(named)
        fold(self._state, [event])
        ended = [
            OverrideEnded(thing=id, field=name, secret=event.secret or isinstance(entry, str))
            for id in named
            for name, (value, _, entry) in self._state.overrides.get(id, {}).items()
            if not isinstance(event, Overridden) and self._stored(id, name) != value
        ]
        fold(self._state, ended)
        return ended

    def listed(self, events: list[Event]) -> tuple[Reliance, ...]:
        if self._state.settings and not any(isinstance(e, SettingChanged) for e in events[:1]):
            for id in cited(events):
                for setting in RULES[id].settings if id in RULES else ():
                    if not setting.row:
                        self.use(setting)
        return tuple(self._found.values())

    def _stored(self, id: Id, name: str) -> Any:
        thing = self._state.things[id]
        return unstructure(getattr(thing, name), fields_of(type(thing))[name])


def cited(events: Iterable[Event]) -> list[str]:
    """The ids of the rules behind some events, in the order that they came up."""
    return list({id: None for event in events for id in (*held(event, RuleId), *event.cites)})
