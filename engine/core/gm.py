"""The GM's last word: overriding a field, and changing a setting."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, ClassVar, NamedTuple

from ...events.base import Id
from ...events.core import Overridden, SettingChanged
from ...events.errors import BadValue, MoonledgerError, Refused, Unknown, quoted, suggest
from ...events.hints import fields_of, held, is_map, without
from ...events.registry import system_of
from ...projections.state import State, Thing
from ...projections.storage import unstructure
from ...projections.words import key, matching
from ..actions import Action, action, field
from ..due import agenda_of
from ..paths import Value, descend, getters, plain, spoken, start_of
from ..rules import Setting
from ..ruling import Ruling
from ..shapes import Named, Shape, pairs_of
from ..shaping import shape_of
from ..systems import every_system, setting_named, settings_under, system_named
from ..values import text_of
from .rules import SUNRISE, SUNSET


class Slot(NamedTuple):
    """A stored field of a thing, or one key of a field that is a map."""

    thing: Thing
    field: str
    part: str = ""


class SlotShape(Shape):
    wants = "a path such as Ash.injury"
    names_things = True

    def read(self, raw: Any, state: State) -> Slot:
        if isinstance(raw, Mapping) and set(raw) == {"id", "field"}:
            root = Named((Thing,), even_gone=True).read({"id": raw["id"]}, state)
            steps: Sequence[str] = text_of(raw["field"]).split(".", 1)
        else:
            root, steps = start_of(text_of(raw), state)
        if not isinstance(root, Thing) or not steps:
            remedy = "Write it as Ash.injury. The clock moves by advance, and settings by rule."
            raise BadValue(f"{quoted(raw)} is not a stored field.", remedy)
        descend(Value(root, type(root)), steps[:1], state, root.name)
        name, part = key(steps[0]), ".".join(steps[1:])
        if name not in (stored := settable(root)):
            remedy = f"Set what it comes from. Stored: {', '.join(stored) or 'nothing'}."
            raise BadValue(f"{root.name}.{name} is worked out, not stored.", remedy)
        if part and not is_map(fields_of(type(root))[name]):
            raise Unknown(f"{root.name}.{name} has no part {quoted(part)}.")
        return Slot(root, name, part)

    def write(self, value: Slot) -> Any:
        return {"id": value.thing.id, "field": ".".join(filter(None, value[1:]))}

    def things(self, value: Slot) -> Iterable[Thing]:
        return (value.thing,)

    def choices(self, state: State | None) -> Sequence[str]:
        things = state.things.values() if state else ()
        return [f"{thing.name}.{name}" for thing in things for name in settable(thing)]


def settable(thing: Thing) -> list[str]:
    return [name for name in getters(type(thing)) if name in fields_of(type(thing))]


@action("set", example="path=Ash.injury value=slight reason='a thorn'")
class Override(Action):
    """Override a stored field. It needs a reason, and shows as an override ever after."""

    path: Annotated[Slot, SlotShape()] = field("The field.")
    value: Any = field("Its new value.")

    def decide(self, ruling: Ruling) -> None:
        if not self.reason:
            raise BadValue("An override needs a reason.", "Add reason='…' for the record.")
        state, (thing, name, _) = ruling.state, self.path
        if thing.retired:
            raise Refused(f"{thing.name} is retired.", "To bring it back, undo its retirement.")
        hint = fields_of(type(thing))[name]
        old, new = getattr(thing, name), self._new(state)
        seen = old if ruling.secret else without(old, hint, state.hidden)
        ruling.emit(
            Overridden(
                thing=thing.id,
                field=name,
                value=unstructure(new, hint),
                old=spoken(plain(seen, hint, state)),
                new=spoken(plain(new, hint, state)),
                entry=ruling.number,
            )
        )
        if on_override := system_named(system_of(thing.type)).on_override:
            on_override(ruling, thing, name, old)

    def implicates(self, state: State) -> Iterable[Thing]:
        hint, new = fields_of(type(self.path.thing))[self.path.field], self._new(state)
        value = getattr(self.path.thing, self.path.field) if new is None else new
        return [state.things[id] for id in held(value, Id, hint)]

    def _new(self, state: State) -> Any:
        thing, name, part = self.path
        raw = self.value
        if part:
            old = getattr(thing, name)
            raw = {**old, matching(part, old) or part: raw}
        try:
            return shape_of(fields_of(type(thing))[name]).read(raw, state)
        except MoonledgerError as error:
            raise error.at(f"{thing.name}.{name}") from None


class SettingName(Shape):
    wants = "a setting's name"

    def read(self, raw: Any, state: State) -> str:
        word = text_of(raw)
        return key(word) if settings_under(word) else setting_named(word).name

    def choices(self, state: State | None) -> Sequence[str]:
        return [name for system in every_system() for name in system.settings]


@action("rule", example="name=pack.plenty value=two_or_more")
class ChangeRule(Action):
    """Change a setting from now on. Deadlines that are already pending keep their times."""

    always_open: ClassVar[bool] = True

    name: Annotated[str, SettingName()] = field("The setting, or a table's row.")
    value: Any = field("Its new value. A row takes a map of its cells, or all of them in order.")

    def decide(self, ruling: Ruling) -> None:
        for setting, raw in self._cells():
            try:
                value = shape_of(setting.hint).read(raw, ruling.state)
            except MoonledgerError as error:
                raise error.at(setting.name) from None
            new = show_setting(setting, value)
            ruling.emit(
                SettingChanged(name=setting.name, value=value, new=new, entry=ruling.number)
            )
        if SUNRISE.of(ruling.state) == SUNSET.of(ruling.state):
            raise BadValue("Sunrise and sunset cannot be at the same time.")
        if agenda_of(ruling.state).next_time() is not None:
            ruling.notice("Deadlines that are already pending keep their times.")

    def _cells(self) -> list[tuple[Setting[Any], Any]]:
        if not (cells := settings_under(self.name)):
            return [(setting_named(self.name), self.value)]
        raw = self.value
        if isinstance(raw, str) and not re.search("[:=]", raw):
            raw = re.split(r",|\bon\b", raw.strip("[] "))
        if not raw or raw == "{}" or (isinstance(raw, list) and len(raw) != len(cells)):
            raise BadValue(f"{self.name} takes its {', '.join(cells)}.", "Name each in a map.")
        found = []
        for name, each in zip(cells, raw, strict=True) if isinstance(raw, list) else pairs_of(raw):
            if key(name) not in cells:
                raise Unknown(f"{self.name} has no {quoted(name)}.", suggest(name, cells))
            found.append((cells[key(name)], each))
        return found


def show_setting(setting: Setting[Any], value: Any) -> str:
    return spoken(shape_of(setting.hint).write(value))
