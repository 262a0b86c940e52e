"""Each site's markup, and how users' text is kept from acting as any."""

import re
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from .terminal import inert

GAP = "\u200b"
"""A space of no width. Where a site has no escape, this breaks up a mention or a tag unseen."""


class Span(NamedTuple):
    text: str
    style: Literal["plain", "bold", "italic"] = "plain"


Row = Sequence[Span]
"""One line of a post. Its spans are set with a space between."""


class Site(NamedTuple):
    limit: int | None
    """The most characters in a post."""
    escape: Callable[[str], str]
    bold: str
    italic: str
    item: str
    items: str

    def row(self, row: Row) -> str:
        styles = {"plain": "{}", "bold": self.bold, "italic": self.italic}
        cleaned = ((inert(text).strip(), style) for text, style in row)
        return " ".join(styles[style].format(self.escape(text)) for text, style in cleaned if text)

    def paragraph(self, lead: str, items: Sequence[str]) -> str:
        """From rows that are already marked up."""
        listed = self.items.format("\n".join(map(self.item.format, items))) if items else ""
        return "\n".join(filter(None, [lead, listed]))


_MENTION = re.compile(r"@(?=\S)")
_TAG = re.compile(r"\[|<(?=\S)")
# An underscore inside a word is safe, and so is a dash or a number anywhere but in front.
_MARKS = re.compile(
    r"[\\`*\[\]<>~|^]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])|&(?=#?\w+;)|^[#=]|^[-+](?![0-9])"
)
_NUMBERED = re.compile(r"^(\d+)([.)])(?!\S)")
_ADDRESS = re.compile(r"(?<!\S)(https?://[\w./?=&%#:+~,-]*[\w/=])(?!\S)", re.ASCII)
_ENTITIES = {"<": "&lt;", ">": "&gt;", "&": "&amp;"}


def _bbcode(text: str) -> str:
    return _TAG.sub(rf"\g<0>{GAP}", _unmentioned(text))


def _markdown(text: str) -> str:
    """Some dialects ignore a backslash in front of HTML, but all read an entity."""
    return _backslashed(text, lambda mark: _ENTITIES.get(mark, f"\\{mark}"))


def _discord(text: str) -> str:
    return _backslashed(text, lambda mark: f"\\<{GAP}" if mark == "<" else f"\\{mark}")


def _backslashed(text: str, escaped: Callable[[str], str]) -> str:
    """A backslash would break a web address, so a plain one becomes a link that shows itself."""
    pieces = _ADDRESS.split(text)
    pieces[::2] = [_MARKS.sub(lambda m: escaped(m[0]), _unmentioned(each)) for each in pieces[::2]]
    pieces[1::2] = [f"<{address}>" for address in pieces[1::2]]
    return _NUMBERED.sub(r"\1\\\2", "".join(pieces))


def _unmentioned(text: str) -> str:
    return _MENTION.sub(f"@{GAP}", text)


SITES = {
    "markdown": Site(None, _markdown, "**{}**", "*{}*", "- {}", "{}"),
    "discord": Site(2_000, _discord, "**{}**", "*{}*", "- {}", "{}"),
    "bbcode": Site(60_000, _bbcode, "[b]{}[/b]", "[i]{}[/i]", "[*]{}", "[list]\n{}\n[/list]"),
}
