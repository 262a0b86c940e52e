"""Which of the GM's changed settings and overrides a ruling was made under."""

from collections.abc import Iterable, Iterator
from typing import Any

from ..events.base import Event, Id, RuleId
from ..events.core import Overridden, OverrideEnded, SettingChanged
from ..events.entry import Reliance, rank
from ..events.hints import fields_of, held
from ..projections.fold import fold
from ..projections.state import Change, State
from ..projections.storage import unstructure
from .rules import RULES, Setting


class Reliances:
    def __init__(self, state: State) -> None:
        self._state = state
        self._settings: dict[Setting[Any], Change] = {}
        self._overrides: dict[Id, dict[str, Change]] = {}
        self._openly: set[Id] = set()

    def use(self, setting: Setting[Any]) -> None:
        if change := self._state.settings.get(setting.name):
            self._settings.setdefault(setting, change)

    def consult(self, things: Iterable[Id], secret: bool) -> None:
        for id in things:
            if id not in self._overrides:
                self._overrides[id] = dict(self._state.overrides.get(id, {}))
            if not secret:
                self._openly.add(id)

    def fold(self, event: Event) -> list[OverrideEnded]:
        """Fold an event, and after it the end of each override that it has overtaken."""
        named = dict.fromkeys(held(event, Id))
        self.consult(named, event.secret)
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
        """In an order of their own, so that it says nothing of secret events among the open."""
        overrides = (
            Reliance(entry=entry, thing=id, name=name, value=shown, secret=id not in self._openly)
            for id, fields in self._overrides.items()
            for name, (_, shown, entry) in fields.items()
        )
        found = [*self._house_rules(events), *overrides]
        return tuple(sorted(found, key=lambda each: (rank(each.entry), each.name)))

    def _house_rules(self, events: list[Event]) -> Iterator[Reliance]:
        if not self._state.settings or any(isinstance(e, SettingChanged) for e in events[:1]):
            return
        for setting in _settings_behind(events):
            if not setting.row:
                self.use(setting)
        known = (
            _settings_behind(event for event in events if not event.secret)
            if self._settings
            else []
        )
        for setting, (_, shown, entry) in self._settings.items():
            yield Reliance(entry=entry, name=setting.name, value=shown, secret=setting not in known)

    def _stored(self, id: Id, name: str) -> Any:
        thing = self._state.things[id]
        return unstructure(getattr(thing, name), fields_of(type(thing))[name])


def _settings_behind(events: Iterable[Event]) -> list[Setting[Any]]:
    return [setting for id in cited(events) if id in RULES for setting in RULES[id].settings]


def cited(events: Iterable[Event]) -> list[str]:
    """The ids of the rules behind some events, in the order that they came up."""
    return list({id: None for event in events for id in (*held(event, RuleId), *event.cites)})
