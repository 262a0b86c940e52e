"""Records to JSON and back.

cattrs writes. Reading is the hot path of replay, so each class gets a generated decoder that
checks the parsed object's types in place, and adopts it as the new instance's dict.
"""

from collections.abc import Callable, Iterable, Iterator
from types import NoneType
from typing import Any, Literal, TypeVar, get_args, get_origin

import attrs
import orjson
from cattrs import Converter
from cattrs.fns import identity

from . import registry
from .base import EVENT_TYPES, Event
from .errors import BadValue, quoted
from .hints import bare, fields_of, is_map, item_of, options, per_class

T = TypeVar("T")


def _holds_no_record(hint: Any) -> bool:
    return not (isinstance(hint, type) and attrs.has(hint)) and all(
        map(_holds_no_record, get_args(hint))
    )


def _write_events(events: Iterable[Event]) -> list[dict[str, Any]]:
    return [{"type": event.type, **_writer(type(event))(event)} for event in events]


_converter = Converter(omit_if_default=True)
_converter.register_unstructure_hook_func(_holds_no_record, identity)  # orjson takes these whole.
_converter.register_unstructure_hook_func(lambda hint: item_of(hint) is Event, _write_events)
_writer: Callable[[type], Callable[[Any], Any]] = per_class(_converter.get_unstructure_hook)


def encode(record: object) -> bytes:
    return orjson.dumps(_writer(type(record))(record), default=tuple)


def decode(cls: type[T], parsed: Any) -> T:
    """Strictly: a missing, unknown or mistyped field is an error, and nothing is coerced."""
    record: T = decoder(cls)(parsed)
    return record


def event_class(name: Any) -> type[Event]:
    if isinstance(name, str) and name not in EVENT_TYPES:
        registry.load(registry.system_of(name), "events")
    if not isinstance(name, str) or name not in EVENT_TYPES:
        raise BadValue(f"No event has the type {quoted(name)}.", "A newer version may know it.")
    return EVENT_TYPES[name]


def decode_event(parsed: Any) -> Event:
    name = parsed.get("type") if type(parsed) is dict else None
    event: Event = decoder(event_class(name))(parsed)
    return event


@per_class
def decoder(cls: type) -> Callable[[Any], Any]:
    return _Source(cls, converting=True).compiled("d", [*_BUILD, "return record"])


def applier(
    cls: type, fold: Callable[[Any, Any], None] | None, only: str = ""
) -> Callable[[Any, Any], None]:
    """`apply(state, parsed)` checks an event just as strictly, and folds it in the same call.

    The event is not built if there is no fold, or if the fold takes `only` one of its fields.
    """
    ending = [f"fold(state, d.get({only!r}))"] if only else [*_BUILD, "fold(state, record)"]
    source = _Source(cls, converting=bool(fold and not only), fold=fold)
    return source.compiled("state, d", ending if fold else [])


_BUILD = ("record = new(cls)", "adopt(record, d)")


class _Source:
    """The lines of a function that checks `d`, a parsed JSON object, against a class."""

    def __init__(self, cls: type, converting: bool, **names: Any) -> None:
        self._cls, self._converting = cls, converting
        owner = next(each for each in cls.__mro__ if "__dict__" in vars(each))
        self._scope: dict[str, Any] = names | {
            "cls": cls,
            "new": object.__new__,
            "adopt": vars(owner)["__dict__"].__set__,
            "row": tuple.__new__,
            "misfit": _misfit,
            "decode_event": decode_event,
        }

    def compiled(self, parameters: str, ending: list[str]) -> Callable[..., Any]:
        lines = [f"def generated({parameters}):", *_indent([*self._fields(), *ending])]
        exec(compile("\n".join(lines), f"<reader of {self._cls.__name__}>", "exec"), self._scope)
        generated: Callable[..., Any] = self._scope["generated"]
        return generated

    def _fields(self) -> Iterator[str]:
        fields = attrs.fields(self._cls)
        required = [field for field in fields if field.default is attrs.NOTHING]
        yield "try:"
        for field in required:
            yield from _indent(self._field(field))
        yield f"    spare = len(d) - {len(required) + issubclass(self._cls, Event)}"
        yield "except (KeyError, TypeError): raise misfit(cls, d, None) from None"
        yield "if spare:"
        for field in reversed(fields):
            if field not in required:
                yield f"    if spare and {field.name!r} in d:"
                yield from _indent(_indent(["spare -= 1", *self._field(field)]))
        yield "    if spare: raise misfit(cls, d, None)"

    def _field(self, field: "attrs.Attribute[Any]") -> Iterator[str]:
        slot = f"d[{field.name!r}]"
        yield f"v = {slot}"
        yield from self._value(field.type, "v", slot, f"raise misfit(cls, d, {field.name!r})")

    def _value(self, hint: Any, v: str, slot: str, fail: str) -> Iterator[str]:
        """Check the variable `v`, and put it in `slot` if it needs converting."""
        hint = bare(hint)
        members = [bare(member) for member in options(hint)]
        if hint is Any:
            return
        if len(members) == 2 and members[1] is NoneType:
            yield f"if {v} is not None:"
            yield from _indent(self._value(members[0], v, slot, fail))
        elif get_origin(hint) is Literal:
            yield f"if type({v}) is not str or {v} not in {set(get_args(hint))}: {fail}"
        elif item := item_of(hint):
            yield from self._list(item, v, slot, fail)
        elif is_map(hint):
            yield f"if type({v}) is not dict: {fail}"
            if inner := list(self._value(get_args(hint)[1], f"{v}_", f"{v}[{v}_key]", fail)):
                yield f"for {v}_key, {v}_ in {v}.items():"
                yield from _indent(inner)
        elif hint is Event:
            yield f"{slot} = decode_event({v})"
        elif attrs.has(hint):
            self._scope[f"decode_{hint.__name__}"] = decoder(hint)
            yield f"{slot} = decode_{hint.__name__}({v})"
        elif fields_of(hint):
            yield from self._row(hint, v, slot, fail)
        else:
            kinds = [getattr(member, "__supertype__", member).__name__ for member in members]
            kinds += ["int"] * (kinds == ["float"])  # other JSON writers spell 1.0 as 1
            yield f"if {' and '.join(f'type({v}) is not {kind}' for kind in kinds)}: {fail}"

    def _list(self, item: Any, v: str, slot: str, fail: str) -> Iterator[str]:
        remade = self._converting and bool(fields_of(bare(item)))
        yield f"if type({v}) is not list: {fail}"
        yield from [f"{v}_made = []"] * remade
        yield f"for {v}_ in {v}:"
        yield from _indent(self._value(item, f"{v}_", f"{v}_", fail))
        yield from [f"    {v}_made.append({v}_)"] * remade
        if self._converting:
            yield f"{slot} = tuple({v}_made)" if remade else f"{slot} = tuple({v})"

    def _row(self, hint: Any, v: str, slot: str, fail: str) -> Iterator[str]:
        """A named tuple, which is stored as a list."""
        cells = fields_of(hint)
        self._scope[hint.__name__] = hint
        yield f"if type({v}) is not list or len({v}) != {len(cells)}: {fail}"
        yield f"{', '.join(f'{v}{i}' for i in range(len(cells)))}, = {v}"
        for i, cell in enumerate(cells.values()):
            yield from self._value(cell, f"{v}{i}", f"{v}[{i}]", fail)
        if self._converting:
            yield f"{slot} = row({hint.__name__}, {v})"


def _indent(lines: Iterable[str]) -> Iterator[str]:
    return (f"    {line}" for line in lines)


def _misfit(cls: type, parsed: Any, field: str | None) -> BadValue:
    name = getattr(cls, "type", cls.__name__.lower())
    if field:
        return BadValue(f"The field '{field}' of {name} cannot be {quoted(parsed[field])}.")
    if type(parsed) is not dict:
        return BadValue(f"The {name} is not a JSON object.")
    for declared in attrs.fields(cls):
        if declared.default is attrs.NOTHING and declared.name not in parsed:
            return BadValue(f"The field '{declared.name}' of {name} is missing.")
    extra = min(parsed.keys() - fields_of(cls).keys() - {"type"}, default="type")
    return BadValue(f"{quoted(extra)} is not a field of {name}.")
