"""CSV that a spreadsheet shows, and never runs."""

import csv
import re
from collections.abc import Iterable
from typing import TextIO

from ..projections.words import FORMULA

# Where the list separator is a semicolon or a tab, a spreadsheet starts a new cell after each.
_FORMULA = re.compile(rf"(?:^|(?<=[;\t\r\n])){FORMULA}|^(?=[\t\r])")
_NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?(e[+-]?[0-9]+)?")


def write_rows(file: TextIO, rows: Iterable[Iterable[object]]) -> None:
    """Text that could start a formula gets an apostrophe. Open the file with `newline=""`."""
    csv.writer(file).writerows(map(_inert, row) for row in rows)


def _inert(cell: object) -> str:
    text = "" if cell is None else str(cell)
    return text if _NUMBER.fullmatch(text) else _FORMULA.sub("'", text)
