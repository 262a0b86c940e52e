"""State as plain JSON values and back, for snapshots and overrides."""

from collections.abc import Callable
from functools import cache
from typing import Any, get_args

from cattrs import Converter
from cattrs.errors import CattrsError

from ..events import registry
from ..events.base import Id, Number
from ..events.hints import is_map
from .clock import Clock
from .state import THING_TYPES, Change, State
from .tally import Tally


def structure(value: Any, hint: Any) -> Any:
    try:
        return _converter().structure(value, hint)
    except CattrsError as error:
        raise ValueError(str(error)) from None


def unstructure(value: Any, hint: Any = None) -> Any:
    return _converter().unstructure(value, hint)


def dump_state(state: State) -> dict[str, Any]:
    return {
        "clock": unstructure(state.clock),
        "dice": unstructure(state.dice),
        "period": state.period,
        "settings": state.settings,
        "overrides": state.overrides,
        "things": [(each.type, unstructure(each)) for each in state.things.values()],
    }


def load_state(stored: dict[str, Any]) -> State:
    state = State(
        structure(stored["clock"], Clock), structure(stored["dice"], Tally), stored["period"]
    )
    state.settings = _changes(stored["settings"])
    state.overrides = {Id(id): _changes(fields) for id, fields in stored["overrides"].items()}
    for kind, fields in stored["things"]:
        registry.load(registry.system_of(kind), "projections")
        state.file(structure(fields, THING_TYPES[kind]))
    return state


def _changes(stored: dict[str, list[Any]]) -> dict[str, Change]:
    return {name: Change(*change) for name, change in stored.items()}


@cache
def _converter() -> Converter:
    # Lists stand for tuples, so that a value equals itself after a trip through JSON.
    converter = Converter(detailed_validation=False, unstruct_collection_overrides={tuple: list})
    for exact in (int, str, bool, Number):
        converter.register_structure_hook(exact, _uncoerced)
    converter.register_structure_hook_factory(
        lambda hint: is_map(hint) and get_args(hint)[0] is int, _numbered
    )
    return converter


def _numbered(hint: Any) -> Callable[[Any, Any], Any]:
    """JSON's keys are always text."""
    return lambda pairs, _: {
        int(n): structure(each, get_args(hint)[1]) for n, each in pairs.items()
    }


def _uncoerced(value: Any, hint: Any) -> Any:
    if not isinstance(value, getattr(hint, "__supertype__", hint)):
        raise TypeError(f"{value!r} is not {hint}")
    return value
