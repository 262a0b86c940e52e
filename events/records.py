"""Frozen attrs classes that cost nothing until they are used.

A command meets a handful of the hundreds of events and actions, and attrs takes longer to build
them all than the command takes to run.
"""

from threading import RLock
from typing import Any, ClassVar, NamedTuple, TypeVar, dataclass_transform

import attrs

T = TypeVar("T")

_BUILT_BY_ATTRS = ("__attrs_attrs__", "__init__", "__eq__", "__repr__")
_building = RLock()
_new, _set = object.__new__, object.__setattr__


class Described(NamedTuple):
    """Stands where a field's default would, to give it a line of help."""

    doc: str
    default: Any


@dataclass_transform(kw_only_default=True, frozen_default=True)
def record(cls: type[T]) -> type[T]:
    """Make a frozen attrs class that the codec can store."""
    for name in _BUILT_BY_ATTRS:
        setattr(cls, name, _Unbuilt(cls, name))
    return cls


def changed(original: T, **changes: Any) -> T:
    """A copy of a record, with some fields changed."""
    return attrs.evolve(original, **changes)  # type: ignore[misc]


def adopting(cls: type[T], fields: dict[str, Any]) -> T:
    """A record made of this very dict, unchecked, for fields that were gathered in one anyway."""
    made = _new(cls)
    _set(made, "__dict__", fields)
    return made


class _Unbuilt:
    def __init__(self, cls: type, name: str) -> None:
        self._cls, self._name = cls, name

    def __get__(self, instance: object, owner: type) -> Any:
        with _building:
            if vars(self._cls)[self._name] is self:
                _build(self._cls)
        return getattr(owner if instance is None else instance, self._name)


def _build(cls: type) -> None:
    # No slots: the codec hands a parsed JSON object over as the instance's dict. A field that
    # is left out of the log then reads through to its default, which stays on the class.
    fields = {}
    for name, hint in cls.__annotations__.items():
        if getattr(hint, "__origin__", None) is not ClassVar:
            given = vars(cls).get(name, attrs.NOTHING)
            doc, default = given if isinstance(given, Described) else ("", given)
            fields[name] = attrs.field(default=default, metadata={"doc": doc})
            if default is not attrs.NOTHING:
                setattr(cls, name, default)
    attrs.frozen(cls, these=fields, slots=False, kw_only=True, auto_detect=False, match_args=False)
