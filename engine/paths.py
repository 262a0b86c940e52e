"""Paths: `Ash.injury`, `clock.phase`, `last.rolls.1.total`."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple, get_args

from ..events import registry
from ..events.base import EVENT_TYPES, Event, Id, Roll, Span, Time
from ..events.errors import Absent, Unknown, quoted, suggest
from ..events.hints import bare, fields_of, is_map, item_of, marks, options, per_class
from ..projections.clock import Clock, Phase, show_span, show_time
from ..projections.state import State, Thing
from ..projections.words import caseless, key, matching
from .systems import system_named

Names = Callable[[Id], str]
Getter = tuple[Callable[[Any, State], Any], Any]

CLOCK = {"now": Time, "phase": Phase, "moon": int, "night": bool, "scene": int}


class Value(NamedTuple):
    """What a path leads to, as the state holds it, with its annotation."""

    held: Any
    hint: Any


def follow(path: str, state: State, last: Sequence[Event] | None = None) -> Value:
    """`last` is the events of the latest action."""
    root, steps = start_of(path, state)
    if isinstance(root, Thing):
        return descend(Value(root, type(root)), steps, state, root.name)
    if root == "clock":
        return descend(Value(state.clock, Clock), steps, state, root)
    if not steps:
        raise Unknown(f"{quoted(path)} is not a whole path.", f"Write it as {root}.field.")
    first = _result(steps[0], last) if root == "last" else _reading(root, steps[0], state)
    return descend(first, steps[1:], state, f"{root}.{steps[0]}")


def start_of(path: str, state: State) -> tuple[Thing | str, tuple[str, ...]]:
    """The thing or reserved word that a path begins with, and the rest. Names may hold dots."""
    splits = _splits(path)
    for name, steps in splits:
        if thing := state.names.get(name):
            return thing, steps
    word, steps = splits[-1]
    if word in ("clock", "last") or word in registry.BUNDLED:
        return word, steps
    for name, rest in splits:
        if thing := state.named(name):
            return thing, rest
    if registry.is_system(word):
        return word, steps
    known = ["clock", "last", *(thing.name for thing in state.things.values())]
    raise Unknown(f"Nothing is named {quoted(path.partition('.')[0])}.", suggest(word, known))


def descend(value: Value, steps: Sequence[str], state: State, place: str) -> Value:
    held, hint = value
    for count, step in enumerate(steps, 1):
        if held is None:
            _must_be_possible(hint, step, place)
            raise Absent(f"{place} is none, so it has no {quoted(step)}.")
        if found := getters(type(held)).get(key(step)):
            held, hint = found[0](held, state), found[1]
        else:
            held, hint = _part(held, options(hint)[0], step, place, steps[count : count + 1])
        place = f"{place}.{step}"
    return Value(held, hint)


@per_class
def getters(cls: type) -> dict[str, Getter]:
    """All that a path can read from a class: its fields, its properties and its readings."""
    hints = (
        CLOCK
        if cls is Clock
        else {name: hint for name, hint in fields_of(cls).items() if "internal" not in marks(hint)}
    )
    found = {name: (_attribute(name), hint) for name, hint in hints.items()}
    for base in reversed(cls.__mro__) if issubclass(cls, Thing | Event) else ():
        for name, member in vars(base).items():
            method: Any = member.fget if isinstance(member, property) else member
            if method is not member or getattr(member, "is_reading", False):
                hint = method.__annotations__["return"]
                if not name.startswith("_") and "internal" not in marks(hint):
                    found[name] = (member if method is member else _attribute(name)), hint
    return found


def plain(held: Any, hint: Any, state: State, names: Names | None = None) -> Any:
    """A value as JSON shows it: things by name, and times and spans in words."""
    hint = bare(options(hint)[0])
    if held is None:
        return None
    if hint is Id:
        return (names or state.name_of)(held)
    if hint is Time or hint is Span:
        return show_time(held) if hint is Time else show_span(held)
    if parts := getters(type(held)):
        found = {
            name: plain(get(held, state), of, state, names) for name, (get, of) in parts.items()
        }
        return {"type": held.type, **found} if isinstance(held, Thing | Event) else found
    if isinstance(held, Mapping):
        keys, values = get_args(hint) if is_map(hint) else (Any, Any)
        return {
            str(plain(name, keys, state, names)): plain(each, values, state, names)
            for name, each in held.items()
        }
    if isinstance(held, list | tuple):
        return [plain(each, item_of(hint) or Any, state, names) for each in held]
    return int(held) if isinstance(held, float) and held.is_integer() else held


def spoken(value: Any) -> str:
    """A plain value, as it would be typed."""
    if isinstance(value, list):
        return f"[{', '.join(map(spoken, value))}]"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{name}: {spoken(each)}' for name, each in value.items())}}}"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else str(value).removesuffix(".0" * isinstance(value, float))


@lru_cache(maxsize=4096)
def _splits(path: str) -> list[tuple[str, tuple[str, ...]]]:
    """Each way to cut a path into a name and steps, longest name first."""
    parts = path.split(".")
    cuts = sorted({1, *range(max(1, len(parts) - 6), len(parts) + 1)}, reverse=True)
    return [(caseless(".".join(parts[:cut])), tuple(parts[cut:])) for cut in cuts]


def _attribute(name: str) -> Callable[[Any, State], Any]:
    get = attrgetter(name)
    return lambda held, state: get(held)


def _part(held: Any, hint: Any, step: str, place: str, further: Sequence[str]) -> Value:
    if known := getters(type(held)):
        raise Unknown(f"{place} has no field {quoted(step)}.", suggest(key(step), known))
    if isinstance(held, Mapping):
        if (name := matching(step, held)) is None:
            raise Absent(f"{place} has no {quoted(step)}.", suggest(step, held))
        return Value(held[name], get_args(bare(hint))[1])
    if isinstance(held, list | tuple) and step.isdecimal() and len(step) < 10:
        if int(step) >= len(held):
            for field in further:
                _must_be_possible(item_of(hint), field, f"{place}.{step}")
            raise Absent(f"{place} has only {len(held)}.", "They are counted from 0.")
        return Value(held[int(step)], item_of(hint))
    raise Unknown(f"{place} has no part {quoted(step)}.")


def _must_be_possible(hint: Any, step: str, place: str) -> None:
    """A misspelt field is an error even while there is nothing to have it."""
    hint = bare(options(hint)[0])
    if is_map(hint) or item_of(hint):
        return
    known = set(getters(hint)) if isinstance(hint, type) else set()
    if hint is Roll and key(step) not in known:
        for system in registry.systems():
            registry.load(system, "events")
        known = {f for cls in EVENT_TYPES.values() if issubclass(cls, Roll) for f in getters(cls)}
    if key(step) not in known:
        raise Unknown(f"{place} has no field {quoted(step)}.", suggest(key(step), sorted(known)))


def _reading(system: str, word: str, state: State) -> Value:
    readings = system_named(system).readings
    if (read := readings.get(key(word))) is None:
        raise Unknown(f"{system} has no field {quoted(word)}.", suggest(key(word), readings))
    return Value(read(state), read.__annotations__["return"])


def _result(word: str, last: Sequence[Event] | None) -> Value:
    name = key(word)
    if name in ("roll", "rolls", "roll_count"):
        rolls = [event for event in last or () if isinstance(event, Roll)]
        if name == "roll":
            return Value(rolls[0] if rolls else None, Roll | None)
        return Value(rolls, list[Roll]) if name == "rolls" else Value(len(rolls), int)
    for event in reversed(last or ()):
        if name in _results(type(event)):
            return Value(getattr(event, name), fields_of(type(event))[name])
    known = ["roll", "rolls", "roll_count"]
    known += [result for cls in list(EVENT_TYPES.values()) for result in _results(cls)]
    if name in known:
        raise Absent(f"The last action gave no {name}.")
    raise Unknown(f"last has no field {quoted(word)}.", suggest(name, known))


@per_class
def _results(cls: type) -> list[str]:
    return [name for name, hint in fields_of(cls).items() if "result" in marks(hint)]
