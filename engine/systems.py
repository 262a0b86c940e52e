"""What a rule system gives the engine, and finding its actions, rules and settings by name."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from attrs import Factory, frozen

from ..events import registry
from ..events.base import Id, RuleId, Time
from ..events.errors import Unknown, quoted, suggest
from ..projections.state import State, Thing
from ..projections.words import key
from .actions import Action
from .rules import RULES, Rule, Setting

if TYPE_CHECKING:
    from .ruling import Ruling

S = TypeVar("S", bound=Thing | State)


class Timer(NamedTuple):
    rule: Rule
    system: str
    kind: type[Thing] | None
    due: Callable[[Any], Time | None]
    says: str | Callable[[Any], str]
    fire: Callable[["Ruling", Any], None]


def timer(
    rule: Rule, of: type[S], *, due: Callable[[S], Time | None], says: str | Callable[[S], str]
) -> Callable[[Callable[["Ruling", S], None]], Timer]:
    """Declare a deadline of each thing of a kind or, with `State`, of the whole system.

    `due` reads a stored time, and is asked again whenever an event names the thing. Firing must
    move it on or clear it. `says` is its line in `due`, after the thing's name.
    """
    kind = of if issubclass(of, Thing) else None
    return lambda fire: Timer(rule, registry.system_of(rule.id), kind, due, says, fire)


class Due(NamedTuple):
    """One line of `due`. With no time, it waits on someone rather than on the clock."""

    at: Time | None
    subject: Id | None
    what: str
    rule: RuleId


@frozen(eq=False, kw_only=True)
class System:
    name: str
    title: str
    actions: tuple[type[Action], ...]
    timers: tuple[Timer, ...] = ()
    """In the order that they fire for one thing at one instant."""
    pending: Callable[[State], Iterable[Due]] | None = None
    """Reminders and forecasts for `due`, beyond the timers."""
    readings: Mapping[str, Callable[[State], Any]] = Factory(dict)
    """Paths under the system's own name, such as `pack.gatherings`."""
    on_scene: Callable[["Ruling"], None] | None = None
    """Called after the `scene` action."""
    on_override: Callable[["Ruling", Any, str, Any], None] | None = None
    """Called after `set` with the thing, the field and its old value, to follow it or refuse."""
    on_retire: Callable[["Ruling", Any], None] | None = None
    """Called before a thing is retired, to end whatever depends on it."""

    @property
    def rules(self) -> list[Rule]:
        return [rule for id, rule in RULES.items() if registry.system_of(id) == self.name]

    @property
    def settings(self) -> dict[str, Setting[Any]]:
        return {setting.name: setting for rule in self.rules for setting in rule.settings}


@cache
def system_named(name: str) -> System:
    system: System = registry.load(name, "engine").SYSTEM
    return system


def every_system() -> Iterator[System]:
    return map(system_named, [registry.CORE, *registry.systems()])


def systems_in(state: State) -> list[System]:
    return [system_named(name) for name in state.systems]


@cache
def action_named(word: str) -> type[Action]:
    return _find("action", word, lambda system: {each.type: each for each in system.actions})


def rule_named(word: str) -> Rule:
    return _find("rule", word, lambda system: {str(rule.id): rule for rule in system.rules})


def setting_named(word: str) -> Setting[Any]:
    return _find("setting", word, lambda system: system.settings)


def settings_under(word: str) -> dict[str, Setting[Any]]:
    """The rows of a table, or the cells of a row, by the rest of their names."""
    prefix, system = f"{key(word)}.", _system_of(key(word))
    found = system.settings.items() if system else ()
    return {name.removeprefix(prefix): each for name, each in found if name.startswith(prefix)}


T = TypeVar("T")


def _find(noun: str, word: str, listed: Callable[[System], Mapping[str, T]]) -> T:
    name = key(word)
    if (system := _system_of(name)) and name in (own := listed(system)):
        return own[name]
    known = [each for system in every_system() for each in listed(system)]
    remedy = suggest(name, known)
    if not system and not remedy:
        remedy = f"Is the system {quoted(registry.system_of(name))} installed?"
    listing = "actions" if noun == "action" else "rules"
    error = Unknown(
        f"There is no {noun} {quoted(word)}.", remedy or f"`moonledger {listing}` lists them."
    )
    error.about = word
    raise error


def _system_of(name: str) -> System | None:
    system = registry.system_of(name)
    return system_named(system) if system == registry.CORE or registry.is_system(system) else None
