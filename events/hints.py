"""Reading the annotations that events, things and actions are declared with."""

from collections.abc import Callable, Iterable, Mapping, Set
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, cast, get_args, get_origin

import attrs

from .base import Id

F = TypeVar("F", bound=Callable[..., Any])


def per_class(function: F) -> F:
    """`cache`, keeping the signature: mypy takes a class to be as unhashable as its instances."""
    return cast(F, cache(function))


def bare(hint: Any) -> Any:
    return get_args(hint)[0] if get_origin(hint) is Annotated else hint


def marks(hint: Any) -> tuple[Any, ...]:
    return get_args(hint)[1:] if get_origin(hint) is Annotated else ()


def options(hint: Any) -> tuple[Any, ...]:
    """The members of a union. Anything else is its own only member."""
    return get_args(bare(hint)) if get_origin(bare(hint)) in (Union, UnionType) else (hint,)


def is_optional(hint: Any) -> bool:
    return NoneType in options(hint)


def is_map(hint: Any) -> bool:
    return get_origin(bare(hint)) in (dict, Mapping)


def item_of(hint: Any) -> Any:
    """What a list or tuple holds, or None if the hint is neither."""
    return get_args(bare(hint))[0] if get_origin(bare(hint)) in (list, tuple) else None


@per_class
def fields_of(hint: Any) -> dict[str, Any]:
    """The fields of an attrs class or a named tuple. Other hints have none."""
    if isinstance(hint, type) and attrs.has(hint):
        return {field.name: field.type for field in attrs.fields(hint)}
    return dict(hint.__annotations__) if hasattr(hint, "_fields") else {}


def held(value: object, wanted: Any, hint: Any = None) -> Iterable[Any]:
    """Every value of the type `wanted`, such as `Id` or `RuleId`, in a record or a thing."""
    find = _finder(hint or type(value), wanted)
    return find(value) if find else ()


def without(value: Any, hint: Any, hidden: Set[Id]) -> Any:
    """A value with the hidden things left out of its lists, maps and optional fields.

    A required field that names one makes the whole value None.
    """
    if value is None or not (find := _finder(hint, Id)) or hidden.isdisjoint(find(value)):
        return value
    hint = bare(_present(hint))
    if item := item_of(hint):
        return type(value)(kept for each in value if (kept := without(each, item, hidden)))
    if is_map(hint):
        return {key: each for key, each in value.items() if hidden.isdisjoint(find({key: each}))}
    fields = fields_of(hint)
    kept = {name: without(getattr(value, name), fields[name], hidden) for name in fields}
    if not fields or any(kept[name] is None and not is_optional(fields[name]) for name in fields):
        return None
    return hint(**kept)


def _present(hint: Any) -> Any:
    return next(option for option in options(hint) if option is not NoneType)


@per_class
def _finder(hint: Any, wanted: Any) -> Callable[[Any], Iterable[Any]] | None:
    hint = bare(_present(hint))
    if hint is wanted:
        return lambda value: () if value is None else (value,)
    if (item := item_of(hint)) and (find := _finder(item, wanted)):
        return lambda values: [found for each in values or () for found in find(each)]
    if is_map(hint) and (find_pair := _pair_finder(hint, wanted)):
        return lambda pairs: [found for pair in (pairs or {}).items() for found in find_pair(pair)]
    parts = [(name, part) for name, of in fields_of(hint).items() if (part := _finder(of, wanted))]
    if not parts:
        return None
    return lambda value: [
        found for name, part in parts if value is not None for found in part(getattr(value, name))
    ]


def _pair_finder(hint: Any, wanted: Any) -> Callable[[Any], Iterable[Any]] | None:
    sides = [(i, find) for i, of in enumerate(get_args(hint)) if (find := _finder(of, wanted))]
    return (lambda pair: [got for i, find in sides for got in find(pair[i])]) if sides else None
