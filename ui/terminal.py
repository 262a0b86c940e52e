"""Blocks as lines for a terminal. No escape or control character of a user's gets through."""

import re
from collections.abc import Iterable, Iterator, Sequence
from textwrap import wrap
from typing import Any
from unicodedata import category, east_asian_width

from click import style

from .blocks import Bars, Block, Box, Card, Facts, Heading, Line, Table, Tale, Tone, Track

TONES: dict[Tone, dict[str, Any]] = {
    "plain": {},
    "good": {"fg": "green"},
    "bad": {"fg": "red"},
    "warning": {"fg": "yellow"},
    "faint": {"dim": True},
}
BOXES: dict[Box, str] = {
    "empty": "[ ]",
    "filled": "[■]",
    "bashing": "[/]",
    "lethal": "[X]",
    "aggravated": "[*]",
}
BAR = 30
GUTTER = 7

_CONTROLS = "[\0-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
_FIGURE = re.compile(r"[+−-]?[\d,.]+%?|–|")


def inert(text: str) -> str:
    """One line of text. Line breaks become spaces, and other controls are spelled out."""
    if text.isprintable():
        return text
    return re.sub(
        _CONTROLS, lambda m: " " if m[0] in "\t\r\n\u2028\u2029" else ascii(m[0])[1:-1], text
    )


def render(blocks: Iterable[Block], width: int | None = None) -> Iterator[str]:
    """With no width, nothing is wrapped, so that a pipe gets a sentence to a line."""
    before: Block | None = None
    for block in blocks:
        if before is not None and _stands_apart(before, block):
            yield ""
        yield from _lines(block, width)
        before = block


def _stands_apart(before: Block, block: Block) -> bool:
    if isinstance(block, Heading | Card):
        return True
    return isinstance(before, Card) or (isinstance(before, Table) and isinstance(block, Table))


def _lines(block: Block, width: int | None) -> Iterator[str]:
    match block:
        case Heading(text, aside, minor):
            yield _title(text, aside, fg=None if minor else "cyan")
        case Line():
            yield from _sentence(block, width)
        case Facts(pairs):
            shown = [(label, value) for label, value in pairs if value]
            yield from _grid(shown, width, faint_first=True)
        case Table(columns, rows):
            head, *body = _grid([columns, *rows], width, headed=True)
            yield from (style(head, dim=True), *body)
        case Bars(bars):
            drawn = [(bar.label, bar.figure, _bar(bar.share)) for bar in bars]
            yield from _grid(drawn, None)
        case Track():
            yield from _lines(Facts([_drawn(block)]), width)
        case Card(title, subtitle, blocks):
            yield _title(title, subtitle, fg=None)
            yield from (f"  {line}" for line in render(_joined(blocks), width and width - 2))
        case Tale(number, _, lines, marks):
            gutter = style(f"{number:>{GUTTER - 2}}  ", fg="cyan")
            flags = [Line(f"[{', '.join(marks)}]", "warning")] if marks else []
            for line in (*flags, *lines):
                for text in _sentence(line, width and width - GUTTER):
                    yield gutter + text
                    gutter = " " * GUTTER


def _title(text: str, aside: str, fg: str | None) -> str:
    return style(inert(text), bold=True, fg=fg) + (
        style(f"  {inert(aside)}", dim=True) if aside else ""
    )


def _sentence(line: Line, width: int | None) -> Iterator[str]:
    pieces = _wrapped(inert(line.text), width)
    painted = (
        pieces if line.tone == "plain" else [style(each, **TONES[line.tone]) for each in pieces]
    )
    if line.aside:
        aside = f"({inert(line.aside)})"
        if not width or len(pieces[-1]) + len(aside) < width:
            painted[-1] += " " + style(aside, dim=True)
        else:
            painted += [style(f"  {each}", dim=True) for each in _wrapped(aside, width - 2)]
    return iter(painted)


def _grid(
    rows: Sequence[Sequence[str]],
    width: int | None,
    headed: bool = False,
    faint_first: bool = False,
) -> Iterator[str]:
    """Columns side by side. Figures line up on the right, and the last column wraps."""
    cells = [[inert(cell) for cell in row] for row in rows]
    columns = list(zip(*cells, strict=True))
    widths = [max(map(_width, column)) for column in columns]
    figures = [not faint_first and all(map(_FIGURE.fullmatch, each[headed:])) for each in columns]
    indent = sum(widths[:-1]) + 2 * len(widths[:-1])
    for row in cells:
        gaps = [" " * (most - _width(cell)) for cell, most in zip(row, widths, strict=True)]
        *lead, last = (
            gap + cell if right else cell + gap
            for cell, gap, right in zip(row, gaps, figures, strict=True)
        )
        start = "".join(f"{cell}  " for cell in lead)
        first, *rest = _wrapped(last.rstrip(), width and width - indent)
        yield ((style(start, dim=True) if faint_first else start) + first).rstrip()
        yield from (" " * indent + each for each in rest)


def _joined(blocks: Sequence[Block]) -> list[Block]:
    """A card's tracks and facts as one list, so that their labels line up."""
    joined: list[Block] = []
    for block in blocks:
        block = Facts([_drawn(block)]) if isinstance(block, Track) else block
        if isinstance(block, Facts) and joined and isinstance(last := joined[-1], Facts):
            joined[-1] = Facts([*last.pairs, *block.pairs])
        else:
            joined.append(block)
    return joined


def _drawn(track: Track) -> tuple[str, str]:
    return track.label, f"{''.join(BOXES[box] for box in track.boxes)}  {track.caption}".strip()


def _bar(share: float) -> str:
    whole, eighths = divmod(max(round(share * BAR * 8), share > 0), 8)
    return "█" * whole + " ▏▎▍▌▋▊▉"[eighths]


def _wrapped(text: str, width: int | None) -> list[str]:
    if not width or len(text) <= width:
        return [text]
    return wrap(text, max(width, 24), break_long_words=False, break_on_hyphens=False) or [""]


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(
        0 if category(c) in ("Mn", "Me", "Cf") else 1 + (east_asian_width(c) in "WF") for c in text
    )
