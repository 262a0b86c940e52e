"""Declaring a rule: its id, its text, and the settings that change it."""

from collections.abc import Iterable, Mapping
from typing import Any, Generic, Literal, TypeVar

from attrs import Factory, frozen

from ..events.base import Modifier, RuleId
from ..events.errors import Refused
from ..projections.state import State

T = TypeVar("T")

RULES: dict[str, "Rule"] = {}
"""Those of the systems loaded so far, each system's in the order of its rulebook."""


@frozen(eq=False)
class Setting(Generic[T]):
    name: str
    default: T
    hint: Any
    why: str
    stand_in: bool = False
    """Our own figure, for one that the source lacks. It is marked ‡ wherever it shows."""
    row: bool = False
    """One row of a table. `why` mentions it only when it was changed and used."""

    def of(self, state: State) -> T:
        """The value in force. A ruling asks `Ruling.setting`, which notes that it mattered."""
        change = state.settings.get(self.name)
        return self.default if change is None else change.value


@frozen(eq=False)
class Rule:
    id: RuleId
    text: str
    base_game: bool = False
    """A mechanic of the published game that the source relies on. It is marked †."""
    settings: list[Setting[Any]] = Factory(list)

    def refusal(self, cause: str, remedy: str = "") -> Refused:
        return Refused(cause, remedy, self.id)

    def modifier(self, amount: int, note: str) -> Modifier:
        return Modifier(self.id, amount, note)

    def choice(self, name: str, *values: str, why: str) -> Setting[str]:
        """A place where the source is silent or at odds with itself. The first is the default."""
        return self.setting(name, values[0], Literal[values], why)

    def setting(self, name: str, default: T, hint: Any, why: str) -> Setting[T]:
        return self._with(Setting(name, default, hint, why))

    def stand_in(self, key: str, default: T, hint: Any, why: str) -> Setting[T]:
        return self._with(Setting(f"{self.id}.{key}", default, hint, why, stand_in=True))

    def row(self, key: str, default: T, hint: Any, why: str) -> Setting[T]:
        return self._with(Setting(f"{self.id}.{key}", default, hint, why, row=True))

    def table(self, rows: Mapping[Any, T], hint: Any, why: str) -> dict[str, Setting[T]]:
        return {key: self.row(key, default, hint, why) for key, default in rows.items()}

    def _with(self, setting: Setting[T]) -> Setting[T]:
        self.settings.append(setting)
        return setting


def rule(id: str, text: str, *, base_game: bool = False) -> Rule:
    RULES[id] = Rule(RuleId(id), text, base_game)
    return RULES[id]


def counted(*modifiers: Modifier | None) -> tuple[Modifier, ...]:
    """Those that make a difference."""
    kept: tuple[Modifier, ...] = ()
    for each in modifiers:
        if each is not None and each.amount:
            kept += (each,)
    return kept


def total(modifiers: Iterable[Modifier]) -> int:
    amount = 0
    for each in modifiers:
        amount += each.amount
    return amount
