"""YAML as text, lists and maps that know their lines. No scalar is given a type here."""

import re
from json import detect_encoding
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import yaml

from ..events.errors import BadInput, quoted
from ..events.store import explained
from ..projections.words import caseless

LARGEST = 10_000_000
DEEPEST = 50

Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

# YAML 1.1 ends a line at each of these, and editors do not. They pass it as noncharacters.
_FALSE_BREAKS, _DISGUISES = "\x85\u2028\u2029", "\ufdd0\ufdd1\ufdd2"
_DISGUISE = str.maketrans(_FALSE_BREAKS, _DISGUISES)
_UNMASK = str.maketrans(_DISGUISES, _FALSE_BREAKS)

_SLIPS = {
    r"^ *\t": "begins with a tab. Indent with spaces.",
    r"(^ *-?|:)\xa0": "has a no-break space, as text from a web page may. Type a plain one.",
    r"^```": "is a Markdown fence. Remove it.",
}


class Text(str):
    __slots__ = ("line",)
    line: int


class Items(list[Any]):
    __slots__ = ("line",)
    line: int


class Pairs(dict[Text, Any]):
    __slots__ = ("line",)
    line: int


class Node(NamedTuple):
    """A value, with its size and its levels once aliases are expanded."""

    value: Any
    size: int
    levels: int


def read_document(path: Path) -> Node:
    text = _read_text(path)
    try:
        return _Composer(text.translate(_DISGUISE), path).document()
    except yaml.MarkedYAMLError as error:
        raise _bad_yaml(error, text, path) from None


def _bad_yaml(error: yaml.MarkedYAMLError, text: str, path: Path) -> BadInput:
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    if "nesting depth" in str(error.problem):  # libyaml reads ahead, and may meet its own limit.
        check_limits(0, DEEPEST + 1, f"{path}:{line}")
    began = error.context_mark and f" ({error.context}, from line {error.context_mark.line + 1})"
    remedy = 'Indent with spaces, close each bracket, and quote text such as ">= 2" or "a: b".'
    for number, written in enumerate(text.split("\n", line)[:line], 1):
        for pattern, slip in _SLIPS.items():
            if re.search(pattern, written):
                remedy = f"Line {number} {slip}"
    return BadInput(f"Bad YAML: {error.problem}{began or ''}.", remedy, f"{path}:{line}")


def _read_text(path: Path) -> str:
    with explained(path, "read"), path.open("rb") as file:
        content = file.read(LARGEST + 1)
    check_limits(len(content), 0, str(path))
    try:
        text = content.decode(detect_encoding(content))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        cause = "This line is not in the UTF-8 encoding."
        raise BadInput(cause, "Save the file as UTF-8.", f"{path}:{line}") from None
    if control := yaml.reader.Reader.NON_PRINTABLE.search(text):
        line = text.count("\n", 0, control.start()) + 1
        cause = f"This line holds the control character U+{ord(control[0]):04X}."
        raise BadInput(cause, "Remove it, and save the file as UTF-8 text.", f"{path}:{line}")
    return text


def check_limits(size: int, levels: int, place: str) -> None:
    counted = "Aliases and includes count as if written out."
    if size > LARGEST:
        raise BadInput("The scenario is past the limit of 10 MB.", counted, place)
    if levels > DEEPEST:
        cause = f"The scenario is past the limit of {DEEPEST} levels of nesting."
        raise BadInput(cause, counted, place)


L = TypeVar("L", bound=Text | Items | Pairs)


def _located(value: L, line: int) -> L:
    value.line = line
    return value


class _Composer:
    """Builds from the parser's events, so that the limits hold before anything is built."""

    def __init__(self, text: str, path: Path) -> None:
        self._events = yaml.parse(text, Parser)
        self._path = path
        self._anchors: dict[str, Node] = {}

    def document(self) -> Node:
        found: list[Node] = []
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and (node := self._node(event, 0)).value:
                if found:
                    raise self._error(
                        event, "A second document begins here.", "Keep one to a file."
                    )
                found.append(node)
        return found[0] if found else Node(None, 0, 0)

    def _node(self, event: Any, depth: int) -> Node:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            if (node := self._anchors.get(str(event.anchor))) is None:
                raise self._error(event, f"No anchor &{event.anchor} is complete by here.")
            check_limits(0, depth + node.levels, f"{self._path}:{line}")
            return node
        if event.tag not in (None, "!=", "tag:yaml.org,2002:str"):
            raise self._error(
                event, f"{quoted(event.tag)} reads as a YAML tag.", "Put it in quotes."
            )
        if isinstance(event, yaml.ScalarEvent):
            text = event.value if event.value.isascii() else event.value.translate(_UNMASK)
            text = f"!= {text}" if event.tag == "!=" else text
            node = Node(
                _located(Text(text), line) if text or event.style else None, len(text) + 1, 0
            )
        else:
            node = self._collection(event, line, depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _collection(self, start: Any, line: int, depth: int) -> Node:
        values, size, levels = [], 1, 0
        check_limits(0, depth, f"{self._path}:{line}")
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            value, its_size, its_levels = self._node(event, depth)
            values.append(value)
            size, levels = size + its_size, max(levels, its_levels)
            if size > LARGEST:
                check_limits(size, 0, f"{self._path}:{line}")
        is_list = isinstance(start, yaml.SequenceStartEvent)
        made = Items(values) if is_list else self._pairs(start, values)
        return Node(_located(made, line), size, levels + 1)

    def _pairs(self, start: Any, values: list[Any]) -> Pairs:
        pairs, merged, seen = Pairs(), Pairs(), dict[str, int]()
        for name, value in zip(values[::2], values[1::2], strict=True):
            if not isinstance(name, Text):
                raise self._error(start, "A key must be a word.", "Check the brackets and colons.")
            if caseless(name) in seen:
                cause = f"The key {quoted(name)} is repeated from line {seen[caseless(name)]}."
                raise BadInput(cause, "Give each key once.", f"{self._path}:{name.line}")
            seen[caseless(name)] = name.line
            if name != "<<":
                pairs[name] = value
                continue
            for source in reversed(value) if isinstance(value, list) else [value]:
                if not isinstance(source, dict):
                    raise self._error(start, "<< merges only maps.")
                merged.update(source)
        pairs.update({name: each for name, each in merged.items() if caseless(name) not in seen})
        return pairs

    def _error(self, event: Any, cause: str, remedy: str = "") -> BadInput:
        return BadInput(cause, remedy, f"{self._path}:{event.start_mark.line + 1}")
