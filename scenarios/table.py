"""Finding the table in a file that a spreadsheet saved, whatever its separator and its titles."""

import csv
import io
import re
from contextlib import suppress
from json import detect_encoding
from typing import NamedTuple

from ..engine.forms import Form
from ..events.errors import BadInput
from ..projections.words import key

LARGEST = 5_000_000
MOST_ROWS = 10_000
MOST_COLUMNS = 1_000
MOST_TITLES = 50
"""How many lines may stand above the header."""
FENCE = "```"
"""What ends a table that was copied from a post."""


class Row(NamedTuple):
    place: str
    cells: list[str]


def read_table(content: bytes, name: str, form: Form) -> list[Row]:
    """The header, and each row under it that holds anything."""
    lines = _lines(content, name)
    top, delimiter = _find_header(lines, name, form)
    reader = csv.reader(lines[top:], delimiter=delimiter, skipinitialspace=True, strict=True)
    rows: list[Row] = []
    line = top + 1
    try:
        for cells in reader:
            if "".join(cells).strip() not in ("", FENCE):
                rows.append(Row(f"{name}:{line}", [cell.strip() for cell in cells]))
            if len(rows) > MOST_ROWS + 1 or (rows and len(rows[-1].cells) > MOST_COLUMNS):
                limits = f"{MOST_ROWS:,} rows of {MOST_COLUMNS:,} columns"
                raise BadInput(f"The roster is past the limit of {limits}.", place=f"{name}:{line}")
            line = top + reader.line_num + 1
    except csv.Error as error:
        remedy = 'Close each quoted cell, and write a quotation mark inside one as "".'
        raise BadInput(f"This row is not CSV: {error}.", remedy, f"{name}:{line}") from None
    return rows


def field_of(title: str) -> str:
    """The field that a column fills: `Skills.Survival` fills `skills`."""
    return key(title.partition(".")[0])


def _lines(content: bytes, name: str) -> list[str]:
    if len(content) > LARGEST:
        raise BadInput(f"The roster is past the limit of {LARGEST // 10**6} MB.", place=name)
    remedy = "In the spreadsheet, save it as CSV UTF-8."
    if content.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        raise BadInput("This is a workbook, not a CSV file.", remedy, name)
    try:
        text = content.decode(detect_encoding(content))
    except UnicodeDecodeError as error:
        line = len((content[: error.start] + b".").splitlines())
        cause = "This line is not in the UTF-8 encoding."
        raise BadInput(cause, remedy, f"{name}:{line}") from None
    return io.StringIO(text, newline=None).readlines()


def _find_header(lines: list[str], name: str, form: Form) -> tuple[int, str]:
    """The line, and the delimiter, that give the most of the action's fields."""
    declared = re.match(r'"?sep=(.)', lines[0], re.I) if lines else None
    delimiters = declared[1] if declared and declared[1] in ",;\t|" else ",;\t"
    required = {name for name, field in form.fields.items() if field.required}
    best, most = None, (0, 0)
    for index, line in enumerate(lines[:MOST_TITLES]):
        for delimiter in delimiters:
            with suppress(csv.Error):
                cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
                named = [
                    each for each in map(field_of, cells[:MOST_COLUMNS]) if each in form.fields
                ]
                if (score := (len(required.intersection(named)), len(named))) > most:
                    best, most = (index, delimiter), score
    if not best:
        remedy = f"Put a row on top that names the columns, from: {', '.join(form.fields)}."
        raise BadInput(f"No row names a field of {form.cls.type}.", remedy, name)
    return best
