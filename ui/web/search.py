"""Finding entries by the words that tell them, by who takes part, and by kind."""

import re
from collections.abc import Callable
from typing import NamedTuple

from ...engine.paths import Names
from ...events.base import Id
from ...events.core import Moved, Noted, Overridden, SettingChanged
from ...events.entry import read_number
from ...projections.history import History, Passage
from ...projections.index import Index
from ...projections.story import involved
from ...projections.words import unaccented
from ..blocks import Tale
from ..reports.telling import tale


class Kind(NamedTuple):
    label: str
    fits: Callable[[Passage], object]


def _holding(*events: type) -> Callable[[Passage], bool]:
    return lambda passage: any(isinstance(each, events) for each in passage.entry.events)


def _secret(passage: Passage) -> bool:
    entry = passage.entry
    return bool(entry.secret or entry.secret_fields or any(each.secret for each in entry.events))


KINDS = {
    "rolls": Kind("Rolls", lambda passage: passage.entry.rolls),
    "typed": Kind("Typed dice", lambda passage: any(each.typed for each in passage.entry.rolls)),
    "time": Kind("Time passing", _holding(Moved)),
    "notes": Kind("Notes", _holding(Noted)),
    "overrides": Kind("Overrides and house rules", _holding(Overridden, SettingChanged)),
    "corrections": Kind("Corrections", lambda each: each.revisions or each.entry.correction),
    "secrets": Kind("Secrets", _secret),
}


class Query(NamedTuple):
    words: str = ""
    who: str = ""
    kind: str = ""


class Gist(NamedTuple):
    """All of an entry that a search looks at."""

    text: str
    things: tuple[Id, ...]
    kinds: tuple[str, ...]


def gist_of(passage: Passage, name: Names) -> Gist:
    versions = [passage.entry, *(each.old for each in passage.revisions if each.old)]
    return Gist(
        _words(tale(passage, name)),
        tuple(dict.fromkeys(id for entry in versions for id in involved(entry))),
        tuple(word for word, kind in KINDS.items() if kind.fits(passage)),
    )


class Finder:
    """It puts each entry into words once, and again only after a correction or a renaming."""

    def __init__(self, index: Index) -> None:
        self._index = index
        self._gists: list[Gist] = []
        self._names: dict[Id, str] = {}

    def keep(self, rows: int) -> None:
        del self._gists[rows:]

    def read(self, history: History, name: Names, most: int | None = None) -> bool:
        """Read on through the story. False if there was nothing left to read."""
        unread = range(len(self._gists), len(self._index.rows))[:most]
        self._gists.extend(self._gist(history, name, place) for place in unread)
        return bool(unread)

    def find(self, history: History, name: Names, query: Query, who: Id | None) -> list[int]:
        """The places of the entries that have every word. An entry's number finds that entry."""
        if re.fullmatch(r"#?\d{1,15}([sS]\d{1,15})?", query.words):
            place = self._index.places.get(read_number(query.words))
            if place is not None and not (who or query.kind):
                return [place]
        self._follow_renames(history, name)
        self.read(history, name)
        gists = self._gists
        found = [
            place
            for place, gist in enumerate(gists)
            if (not who or who in gist.things) and (not query.kind or query.kind in gist.kinds)
        ]
        for word in set(_plain(query.words).split()):
            found = [place for place in found if word in gists[place].text]
        return found

    def _gist(self, history: History, name: Names, place: int) -> Gist:
        text, things, kinds = gist_of(self._index.passage(history, place), name)
        for id in things:
            self._names.setdefault(id, name(id))
        return Gist(_plain(text), things, kinds)

    def _follow_renames(self, history: History, name: Names) -> None:
        if renamed := {id for id, known in self._names.items() if name(id) != known}:
            for place, gist in enumerate(self._gists):
                if not renamed.isdisjoint(gist.things):
                    self._gists[place] = self._gist(history, name, place)
            self._names |= {id: name(id) for id in renamed}


def _words(told: Tale) -> str:
    lines = (f"{line.text} ({line.aside})" if line.aside else line.text for line in told.lines)
    return "\n".join([told.when, *lines])


def _plain(text: str) -> str:
    return text.lower() if text.isascii() else unaccented(text)
