"""Blocks as posts, in bold, italics and lists alone, and cut to fit a site's limit."""

from collections.abc import Iterable, Iterator
from math import inf
from typing import NamedTuple

from .blocks import Bars, Block, Card, Facts, Heading, Line, Table, Tale, Track
from .markup import Row, Site, Span

BREAK = "\n\n"


class Paragraph(NamedTuple):
    """An entry, a sheet, or a heading with its lines. It stays in one post if it can."""

    lead: Row
    items: list[Row]
    heading: bool = False


def posts(blocks: Iterable[Block], site: Site) -> list[str]:
    limit = site.limit or inf
    return [BREAK.join(each) for each in _packed(_pieces(blocks, site, limit), len(BREAK), limit)]


def _pieces(blocks: Iterable[Block], site: Site, limit: float) -> Iterator[str]:
    """Texts that each fit a post. A bare heading goes with what follows it."""
    above: list[str] = []
    for paragraph in _paragraphs(blocks):
        above += _fitted(paragraph, site, limit)
        if paragraph.items or not paragraph.heading:
            yield from map(BREAK.join, _packed(above, len(BREAK), limit))
            above = []
    yield from above


def _fitted(paragraph: Paragraph, site: Site, limit: float) -> Iterator[str]:
    """A paragraph whole or, if it is too long for any post, cut between its lines."""
    rows = [paragraph.lead, *paragraph.items]
    lead, *items = map(site.row, rows)
    if _length(whole := site.paragraph(lead, items)) <= limit:
        yield whole
        return
    room = limit - _length(site.paragraph("", ["-"]))
    first, *rest = (line for row in rows for line in _cut(row, site, room))
    opening, *others = _packed([first, *rest], len(site.item) - 1, room)
    yield site.paragraph(opening[0], opening[1:])
    yield from (site.paragraph("", lines) for lines in others)


def _cut(row: Row, site: Site, room: float) -> Iterator[str]:
    """A line too long for a post is halved, at a space if it has one, before it is marked up."""
    if _length(line := site.row(row)) <= room:
        yield line
        return
    if len(row) > 1:
        halves = [row[:1], row[1:]]
    else:
        text, style = row[0]
        middle = text.rfind(" ", len(text) // 4, len(text) // 2) + 1 or len(text) // 2
        halves = [[Span(text[:middle], style)], [Span(text[middle:], style)]]
    for half in halves:
        yield from _cut(half, site, room)


def _packed(texts: Iterable[str], between: int, limit: float) -> Iterator[list[str]]:
    """As many in each group as the limit allows, with so many characters between them."""
    group: list[str] = []
    size = 0
    for text in texts:
        if group and size + _length(text) > limit:
            yield group
            group, size = [], 0
        group.append(text)
        size += _length(text) + between
    if group:
        yield group


def _length(text: str) -> int:
    """As a browser counts it, where an emoji is two."""
    return len(text.encode("utf-16-le")) // 2


def _paragraphs(blocks: Iterable[Block]) -> Iterator[Paragraph]:
    """What follows a heading or an entry is listed under it."""
    current: Paragraph | None = None
    for block in blocks:
        begun = _opened_by(block)
        if current and not begun:
            current.items.extend(_rows(block))
            continue
        if current:
            yield current
        current = begun or Paragraph([], list(_rows(block)))
    if current:
        yield current


def _opened_by(block: Block) -> Paragraph | None:
    match block:
        case Heading(text, aside, _):
            return Paragraph([Span(text, "bold"), _aside(aside)], [], heading=True)
        case Card(title, subtitle, blocks):
            rows = [row for each in blocks for row in _rows(each)]
            return Paragraph([Span(title, "bold"), _aside(subtitle)], rows)
        case Tale(number, _, lines, marks):
            first, *rest = [row for line in lines for row in _rows(line)]
            label = Span(f"Entry {', '.join([str(number), *marks])}:", "bold")
            return Paragraph([label, *first], rest)
    return None


def _rows(block: Block) -> Iterator[Row]:
    match block:
        case Line(text, _, aside):
            yield [Span(text), _aside(aside)]
        case Facts(pairs):
            yield from (_labelled(label, value) for label, value in pairs if value)
        case Table(columns, rows):
            for first, *cells in rows:
                said = (f"{a}: {b}" for a, b in zip(columns[1:], cells, strict=True) if b)
                yield [Span(first, "bold"), Span("— " + "; ".join(said))]
        case Bars(bars):
            yield from (_labelled(bar.label, bar.figure) for bar in bars)
        case Track(label, _, caption):
            yield _labelled(label, caption)
        case _ if paragraph := _opened_by(block):
            yield from (paragraph.lead, *paragraph.items)


def _labelled(label: str, value: str) -> Row:
    return [Span(label and f"{label}:", "bold"), Span(value)]


def _aside(text: str) -> Span:
    return Span(text and f"({text})", "italic")
