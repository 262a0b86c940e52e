"""A roster as a spreadsheet saves it: one action to a row, with its fields as the columns."""

import os
import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from ..engine.actions import Action
from ..engine.forms import Draft, Form, form_of
from ..engine.paths import getters
from ..engine.systems import action_named
from ..events.errors import BadInput, MoonledgerError, Several, quoted
from ..events.registry import system_of
from ..events.store import explained
from ..projections.state import THING_TYPES, State
from ..projections.words import FORMULA, key
from .table import LARGEST, Row, field_of, read_table

# What `state --csv` puts in front of text that a spreadsheet would run.
_GUARD = re.compile(rf"(?:^|(?<=;))'{FORMULA}")
_TOTALS = re.compile(r"(grand |sub)?totals?:?", re.I)


class Roster(NamedTuple):
    rows: list[tuple[str, Draft]]
    """Each with its file and line, for `Campaign.do_all`."""
    left_out: list[str]
    """The columns of an exported sheet that the action has no field for."""


class Unreadable(Draft):
    """A bad row. It fails in its turn, so that it is reported among those that the rules refuse."""

    def __init__(self, name: str, error: MoonledgerError) -> None:
        super().__init__(name)
        self._error = error

    def read(self, state: State) -> Action:
        raise self._error


def read_roster(path: str | os.PathLike[str], action: str, ignore: Collection[str] = ()) -> Roster:
    """`campaign.do_all(read_roster("wolves.csv", "pack.wolf").rows)` takes all rows or none."""
    with explained(Path(path), "read"), Path(path).open("rb") as file:
        return parse_roster(file.read(LARGEST + 1), str(path), action, ignore)


def parse_roster(content: bytes, name: str, action: str, ignore: Collection[str] = ()) -> Roster:
    """The same, from a file's bytes and the name that errors should give it."""
    form = form_of(action_named(action))
    header, *rows = read_table(content, name, form)
    if not rows:
        raise BadInput("There is no row under this header.", place=header.place)
    titles = list(map(key, header.cells))
    kind = _kind(form, titles, rows)
    of_sheet = {"type", "retired", *getters(THING_TYPES[kind])} if kind else set()
    unwanted = {"", *map(key, ignore)}
    columns, left_out = {}, []
    for index, title in enumerate(titles):
        if field_of(title) in of_sheet.difference(form.fields):
            left_out.append(header.cells[index])
        elif title not in unwanted:
            columns[index] = header.cells[index]
    _check_columns(form, list(columns.values()), header.place)
    drafts = [(row.place, _draft(form, columns, titles, kind, row.cells)) for row in rows]
    return Roster(drafts, [title for title in left_out if key(title) != "type"])


def _kind(form: Form, titles: list[str], rows: Sequence[Row]) -> str | None:
    """The kind of thing that the rows are, if they came from `state --csv`."""
    if "type" not in titles:
        return None
    stated, action = _cell(rows[0].cells, titles.index("type")), form.cls.type
    if stated not in THING_TYPES or system_of(stated) != system_of(action):
        return None
    return action if action in THING_TYPES else stated


def _check_columns(form: Form, titles: list[str], place: str) -> None:
    errors = list(_column_errors(form, titles))
    for name, field in form.fields.items():
        if field.required and name not in map(field_of, titles):
            errors.append(BadInput(f"{form.cls.type} needs {name}.", "Add a column for it."))
    if errors:
        raise Several("Nothing was written.", [error.at(place) for error in errors])


def _column_errors(form: Form, titles: list[str]) -> Iterator[MoonledgerError]:
    for index, title in enumerate(titles):
        try:
            form.field(title)
        except BadInput as error:
            remedy = f"{error.remedy} To leave the column out, use --ignore {quoted(title)}."
            yield BadInput(error.cause, remedy.lstrip())
        if key(title) in map(key, titles[:index]):
            yield BadInput(f"The column {quoted(title)} is there twice.", "Remove one.")


def _draft(
    form: Form, columns: dict[int, str], titles: list[str], kind: str | None, cells: list[str]
) -> Draft:
    try:
        if kind and (stated := _cell(cells, titles.index("type"))) not in (kind, ""):
            remedy = f"Export one kind, as in: state LOG {kind} --csv"
            raise BadInput(f"This row is a {quoted(stated)}, not a {kind}.", remedy)
        if _TOTALS.fullmatch(cells[0]):
            raise BadInput("This looks like a row of totals.", "Take it out of the file.")
        for index, cell in enumerate(cells):
            if cell and not _cell(titles, index):
                remedy = "Name its column, or quote the cell that holds the separator."
                raise BadInput(
                    f"{quoted(cell)} is in column {index + 1}, which has no name.", remedy
                )
        given = [(title, _GUARD.sub("", _cell(cells, index))) for index, title in columns.items()]
        return Draft(form.cls.type, [(title, cell) for title, cell in given if cell])
    except MoonledgerError as error:
        return Unreadable(form.cls.type, error)


def _cell(cells: list[str], index: int) -> str:
    return cells[index] if index < len(cells) else ""
