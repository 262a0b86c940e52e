"""Rosters: what an import brought in, and the sheets as rows for a spreadsheet."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ...engine.campaign import Outcome
from ...engine.paths import getters, spoken
from ...engine.systems import every_system
from ...engine.view import View
from ...events.errors import Unknown, quoted, suggest
from ...projections.state import THING_TYPES, State, Thing
from ...projections.words import counting, key, listing
from ..blocks import Block, Line
from . import Report
from .sheets import sheet_data
from .story import outcome_report


def import_report(view: View, outcomes: Sequence[Outcome], left_out: Sequence[str]) -> Report:
    seen = [each for each in outcomes if not (view.players and each.entry.secret)]
    reports = [outcome_report(view, each) for each in seen]

    def blocks() -> Iterator[Block]:
        yield from (block for report in reports for block in report.blocks())
        yield Line(f"Imported {counting(len(seen), 'row')}.", "good")
        if left_out:
            yield Line(
                f"Left out, as the action has no such field: {listing(left_out)}.", "warning"
            )

    def data() -> dict[str, Any]:
        entries = [report.data() for report in reports]
        return {"imported": len(seen), "left_out": list(left_out), "entries": entries}

    return Report(blocks, data)


def roster_rows(state: State, word: str | None = None) -> list[list[str]]:
    """A header, then a row for everything, for one thing by name, or for each of a kind."""
    things, kind = _chosen(state, word)
    rows = [dict(_cells({"name": each.name} | sheet_data(each, state))) for each in things]
    found = [column for row in rows for column in row] or list(getters(kind or Thing))
    columns = list(dict.fromkeys(["name", "type", *found]))
    return [columns, *([row.get(column, "") for column in columns] for row in rows)]


def _chosen(state: State, word: str | None) -> tuple[list[Thing], type[Thing] | None]:
    if word is None:
        return list(state.things.values()), None
    if thing := state.named(word):
        return [thing], None
    if key(word) not in THING_TYPES:
        list(every_system())  # A kind is known once its system has loaded.
    if kind := THING_TYPES.get(key(word)):
        return list(state.kinds.get(kind, {}).values()), kind
    known = [kind.type for kind in state.kinds] + [each.name for each in state.things.values()]
    remedy = suggest(word, known) or "Give a name, or a kind such as pack.wolf."
    raise Unknown(f"No thing or kind is called {quoted(word)}.", remedy)


def _cells(sheet: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    """Spelled as `import` reads them. A map has a column for each key: `skills.survival`."""
    for name, value in sheet.items():
        if isinstance(value, Mapping):
            yield from _cells(value, f"{prefix}{name}.")
        elif isinstance(value, list):
            yield prefix + name, ", ".join(map(spoken, value))
        else:
            yield prefix + name, "" if value is None else spoken(value)
