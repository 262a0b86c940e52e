"""The one place that names the rule systems. Each loads a floor at a time, on first use."""

from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Literal

from .errors import Unknown

CORE = "core"
BUNDLED = ("forsaken", "garou", "pack", "rot", "wfrp")
ENTRY_POINT_GROUP = "moonledger.systems"

Floor = Literal["events", "projections", "engine", "ui.wording"]


def system_of(name: str) -> str:
    """The system behind an action, event, rule or setting: the word before its first dot."""
    system, dot, _ = name.partition(".")
    return system if dot and system != "clock" else CORE


def systems() -> list[str]:
    return sorted({*BUNDLED, *_from_other_packages()})


def is_system(name: str) -> bool:
    return name in BUNDLED or name in _from_other_packages()


@cache
def load(system: str, floor: Floor) -> ModuleType:
    """One floor of a system. Another package gives all four from its entry point's module."""
    if system == CORE or system in BUNDLED:
        return import_module(f"..{floor}.{system}", __package__)
    if not is_system(system):
        raise Unknown(
            f"The system '{system}' is not installed.",
            f"Install the package that provides it. Installed: {', '.join(systems())}.",
        )
    return import_module(_from_other_packages()[system])


@cache
def _from_other_packages() -> dict[str, str]:
    from importlib.metadata import entry_points

    return {point.name: point.module for point in entry_points(group=ENTRY_POINT_GROUP)}
