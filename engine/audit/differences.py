"""How two campaigns, or two presents of one, differ."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import Any, NamedTuple

from ...projections.clock import show_time
from ...projections.history import History
from ...projections.state import State
from ..core.gm import show_setting
from ..paths import plain
from ..systems import setting_named
from .corrections import Change, alike


class Difference(NamedTuple):
    path: str
    one: Any
    other: Any


class Comparison(NamedTuple):
    shared: int
    """How many live entries the two begin with alike."""
    parting: Change | None
    """The first entry that differs: `old` is the one campaign's, and `new` the other's."""
    differences: list[Difference]


def compare(one: History, other: History, states: tuple[State, State]) -> Comparison:
    shared, parting = 0, None
    for ours, theirs in zip_longest(one.live_seen(), other.live_seen()):
        if not alike(ours, theirs):
            parting = Change((ours or theirs).number, ours, theirs)
            break
        shared += 1
    return Comparison(shared, parting, list(differences(*states)))


def differences(one: State, other: State) -> Iterator[Difference]:
    """Each path whose value differs. A thing that only one has is a single difference."""
    ours, theirs = _values(one), _values(other)
    for name in ours | theirs:
        if name not in ours or name not in theirs:
            yield Difference(name, *("exists" if name in side else None for side in (ours, theirs)))
            continue
        for field in ours[name] | theirs[name]:
            if (a := ours[name].get(field)) != (b := theirs[name].get(field)):
                yield Difference(f"{name}.{field}", a, b)
    for name in one.settings | other.settings:
        setting = setting_named(name)
        a, b = (show_setting(setting, setting.of(state)) for state in (one, other))
        if a != b:
            yield Difference(name, a, b)


def _values(state: State) -> dict[str, dict[str, Any]]:
    return {
        "clock": {"now": show_time(state.clock.now), "scene": state.clock.scene},
        **{
            thing.name: plain(thing, type(thing), state) | {"retired": thing.retired}
            for thing in state.things.values()
        },
    }
