"""What the systems follow moon by moon, such as who held which land, laid out as charts."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from ...engine.paths import Names
from ...projections.state import State
from ..wording import Standings, system_wording

COLOURS = 8


class Run(NamedTuple):
    """Moons in a row that read the same."""

    text: str
    moons: int
    colour: int


class Chart(NamedTuple):
    title: str
    rows: dict[str, list[Run]]


def standings_in(state: State, name: Names) -> Iterator[Standings]:
    for system in state.systems:
        if (read := system_wording(system).standings) and (found := read(state, name)).cells:
            yield found


def charts(states: Iterable[State], moons: range, name: Names) -> list[Chart]:
    """There is a state for each moon."""
    tables: dict[str, dict[str, dict[int, str]]] = defaultdict(lambda: defaultdict(dict))
    for moon, state in zip(moons, states, strict=True):
        for title, cells in standings_in(state, name):
            for row, text in cells.items():
                tables[title][row][moon] = text
    return [_chart(title, table, moons) for title, table in tables.items()]


def _chart(title: str, table: dict[str, dict[int, str]], moons: range) -> Chart:
    texts = sorted({text for cells in table.values() for text in cells.values()} - {""})
    colours = {text: count % COLOURS + 1 for count, text in enumerate(texts)}

    def runs(cells: dict[int, str]) -> list[Run]:
        grouped = groupby(cells.get(moon, "") for moon in moons)
        return [Run(text, len(list(run)), colours.get(text, 0)) for text, run in grouped]

    return Chart(title, {row: runs(cells) for row, cells in table.items()})
