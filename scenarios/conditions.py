"""Conditions: a path, and the value or comparison that it should meet."""

import operator
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, get_args, get_origin

from ..engine.paths import Value, descend, follow, getters, plain, spoken
from ..engine.shapes import Many, Shape, is_none, pairs_of
from ..engine.shaping import shape_of
from ..events.base import Event, Id, Span, Time
from ..events.errors import Absent, BadInput, BadValue
from ..events.hints import bare, is_map, item_of, options
from ..projections.state import State, Thing
from ..projections.words import caseless, key, matching

ORDERS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt}
SIGNS = {**ORDERS, "!=": operator.ne, "": operator.eq}
SIMPLE: tuple[Any, ...] = (int, float, bool, Literal)
Last = Sequence[Event] | None
Shortcut = Callable[[Thing, State], bool]


class Impossible(BadValue):
    """The path is sound, but could never hold the value that it is compared with."""


class Check:
    def __init__(self, path: str, expected: Any) -> None:
        self.path, self.expected = path, expected
        found = isinstance(expected, str) and re.fullmatch(r"\s*([<>]=?|!=)\s*(.+)", expected)
        self._sign, self._wanted = found.groups() if found else ("", expected)
        self._whole = caseless(path)
        self._name, _, self._field = self._whole.rpartition(".")
        self._shortcuts: dict[type, Shortcut | None] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Check, (self.path, self.expected)

    def holds(self, state: State, last: Last) -> bool:
        """An unknown path raises. One that leads to nothing just now meets only `none`."""
        thing = state.names.get(self._name)
        if thing is None or self._whole in state.names:
            return self._holds(state, last)
        if shortcut := self._shortcuts.get(type(thing)):
            return shortcut(thing, state)
        held = self._holds(state, last)
        if type(thing) not in self._shortcuts:
            self._shortcuts[type(thing)] = self._shortcut(type(thing), state)
        return held

    def _shortcut(self, kind: type, state: State) -> Shortcut | None:
        """A thing's number, flag or choice is checked on every pass, so its text is read once."""
        get, hint = getters(kind)[key(self._field)]
        hint = bare(hint)
        if (get_origin(hint) or hint) not in SIMPLE or is_none(self._wanted):
            return None
        compare, wanted = SIGNS[self._sign], _leaf(self._wanted, hint, state)
        return lambda thing, state: compare(get(thing, state), wanted)

    def _holds(self, state: State, last: Last) -> bool:
        try:
            held, hint = follow(self.path, state, last)
        except Absent:
            return not self._sign and is_none(self._wanted)
        try:
            if self._sign in ORDERS:
                wanted = _ordered(self._wanted, hint, state)
                return held is not None and ORDERS[self._sign](held, wanted)
            return _same(held, hint, self._wanted, state) != bool(self._sign)
        except BadInput as error:
            raise Impossible(error.cause, error.remedy, self.path) from None

    def mismatch(self, state: State, last: Last) -> str | None:
        """What is wrong, in words, unless it holds."""
        try:
            if self.holds(state, last):
                return None
            aside = ""
        except Impossible as error:
            aside = f" {error.cause} {error.remedy}".rstrip()
        try:
            actual = spoken(plain(*follow(self.path, state, last), state))
        except Absent as absent:
            actual, aside = "none", f" {absent.cause}"
        return f"{self.path}: expected {spoken(self.expected)}, but it is {actual}.{aside}"


def _ordered(raw: Any, hint: Any, state: State) -> Any:
    hint = bare(options(hint)[0])
    if hint not in (int, float, Time, Span):
        raise BadValue("Only numbers and times have an order.", "Compare with a value, or !=.")
    return _leaf(raw, hint, state)


def _same(held: Any, hint: Any, raw: Any, state: State) -> bool:
    hint = bare(options(hint)[0])
    if is_none(raw):
        return (
            held is None or held == "none" or (isinstance(held, list | tuple | dict) and not held)
        )
    if isinstance(held, Thing):
        held, hint = held.id, Id
    if held is not None and getters(type(held)):
        parts = (
            (descend(Value(held, hint), [name], state, "it"), each) for name, each in pairs_of(raw)
        )
        return all(_same(*part, each, state) for part, each in parts)
    if isinstance(held, Mapping) and is_map(hint):
        wanted = {matching(name, held): each for name, each in pairs_of(raw)}
        same = (_same(held[name], get_args(hint)[1], wanted[name], state) for name in held)
        return len(pairs_of(raw)) == len(held) and wanted.keys() == held.keys() and all(same)
    if isinstance(held, list | tuple):
        return _same_in_any_order(list(held), item_of(hint), Many(Shape()).read(raw, state), state)
    if held is None and not _is_leaf(hint):
        return False
    wanted = _leaf(raw, hint, state)
    return bool(key(held) == key(wanted) if isinstance(held, str) else held == wanted)


def _same_in_any_order(left: list[Any], hint: Any, wanted: Sequence[Any], state: State) -> bool:
    for raw in wanted:
        found = (i for i, each in enumerate(left) if _same(each, hint, raw, state))
        if (index := next(found, None)) is None:
            return False
        del left[index]
    return not left


def _is_leaf(hint: Any) -> bool:
    return not (item_of(hint) or is_map(hint) or (isinstance(hint, type) and getters(hint)))


def _leaf(raw: Any, hint: Any, state: State) -> Any:
    return shape_of(float if hint is int else hint, False).read(raw, state)
