"""Environments, each with its table of beasts."""

import re
from collections.abc import Iterable, Mapping, Sequence
from math import inf
from typing import Any

from ...events.base import Key
from ...events.errors import Refused, quoted
from ...events.wfrp import Charted, Row
from ...projections.state import State, Thing
from ...projections.wfrp import Environment
from ...projections.words import key
from ..actions import Action, action, field
from ..ruling import Ruling
from ..shapes import Named
from .rules import FOREST

FOREST_BEASTS = {
    "squirrel": 1,
    "rabbit": 10,
    "snake": 20,
    "boar": 35,
    "hawk": 50,
    "stag": 65,
    "wolf": 80,
    "bear": 95,
    "great_stag": 120,
}
FIFTY = FOREST.choice("wfrp.fifty", "hawk", "boar", why="The source's table has 50 in both rows.")

RANGE = re.compile(r"(?P<least>\d{1,7}) *(?:(?P<open>\+)|[-–—−] *(?P<most>\d{1,7}))?")


class Wilds(Named):
    """One of the GM's environments, or the forest, which every campaign has."""

    def __init__(self) -> None:
        super().__init__((Environment,), even_gone=False)
        self.wants = "forest, or an environment"

    def read(self, raw: Any, state: State) -> Any:
        is_forest = raw is None or (isinstance(raw, str) and key(raw) == "forest")
        return "forest" if is_forest else super().read(raw, state)

    def write(self, value: Thing | str) -> Any:
        return value if isinstance(value, str) else super().write(value)

    def things(self, value: Thing | str) -> Iterable[Thing]:
        return () if isinstance(value, str) else (value,)

    def choices(self, state: State | None) -> Sequence[str]:
        return ["forest", *super().choices(state)]


@action("wfrp.environment", FOREST, example="name=Marsh table='1-59: frog, 60+: heron'")
class Chart(Action):
    """Add an environment, with its own table of beasts."""

    name: str = field("What it is called.")
    table: Mapping[str, Key] = field("From each range, such as `1-9` or `120+`, to a beast.")

    def decide(self, ruling: Ruling) -> None:
        if key(self.name) == "forest":
            raise FOREST.refusal("The forest has its table already.", "Choose another name.")
        rows_of(self.table)
        ruling.emit(Charted(**ruling.new(self.name), table=self.table))


def forest_rows(ruling: Ruling) -> tuple[Row, ...]:
    starts = FOREST_BEASTS | ({"hawk": 51} if ruling.setting(FIFTY) == "boar" else {})
    return tuple(Row(least, Key(beast)) for beast, least in starts.items())


def rows_of(table: Mapping[str, Key]) -> tuple[Row, ...]:
    """A GM's table in order. It is refused unless every total from 1 up has just one beast."""
    rows, covered = [], 0.0
    for least, most, label in sorted((*_range(label), label) for label in table):
        if least > covered + 1:
            raise _gap(int(covered) + 1, "Start at 1, and each row just after the one before.")
        if least <= covered:
            raise FOREST.refusal(f"Two rows of the table claim {least}.", "Give it to only one.")
        if table[label] == "none":
            raise FOREST.refusal(f"The row {quoted(label)} has no beast.", "Name one.")
        rows.append(Row(least, table[label]))
        covered = most
    if covered < inf:
        raise _gap(int(covered) + 1, f"End it with an open row, such as {int(covered) + 1}+.")
    return tuple(rows)


def beast_at(total: int, rows: Sequence[Row]) -> Key:
    return next(row.beast for row in reversed(rows) if row.least <= total)


def _range(label: str) -> tuple[int, float]:
    if found := RANGE.fullmatch(label):
        least = int(found["least"])
        most = inf if found["open"] else int(found["most"] or least)
        if 1 <= least <= most:
            return least, most
    remedy = "Write it as 1-9, 10 or 120+, counting up from 1."
    raise FOREST.refusal(f"{quoted(label)} is not a range of totals.", remedy)


def _gap(total: int, remedy: str) -> Refused:
    return FOREST.refusal(f"The table has no beast for {total}.", remedy)
