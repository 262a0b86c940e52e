"""The players' site: the same pages from their view, as files that need no server."""

from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import orjson

from ...engine.campaign import Campaign
from ...engine.seed import SHORTEST_SEED
from ...engine.view import View
from ...events.errors import Refused
from .folder import Written, replace_site
from .pages import ENTRIES_A_PAGE, MOONS_A_PAGE, Chronicle, Pages, Parts, render
from .paging import Paging
from .search import gist_of

MOST_SHEETS = 100_000
"""Sheets for every entry would grow as entries times things. Past this many, old ones thin out."""

File = tuple[str, bytes]


class Published(NamedTuple):
    entries: int
    link: str
    commitment: str
    written: Written


def publish(campaign: Campaign, folder: Path, title: str, force: bool = False) -> Published:
    with campaign.history() as history:
        seeds = history.head.state.dice.seeds.values()
        if not force and any(len(seed) < SHORTEST_SEED for seed in seeds):
            raise Refused(
                f"The campaign has a seed of under {SHORTEST_SEED} characters. Players could guess "
                "it from the commitment, and then know secret and future dice.",
                "To publish all the same, add --force.",
            )
        # A copy, so that every page tells of the same moment while play goes on.
        view = Campaign.of(chunk for _, chunk in history.log.chunks(0)).for_players()
    with Chronicle(view).pages() as pages:
        seals = {"link": view.link, "commitment": view.commitment}
        site = _Site(view, pages, {"gm": False, "title": title, "tail": ""} | seals)
        written = replace_site(folder, site.files(), history.log.path)
        return Published(len(pages.index.rows), seals["link"], seals["commitment"], written)


class _Site:
    def __init__(self, view: View, pages: Pages, frame: Parts) -> None:
        self._view = view
        self._pages = pages
        self._frame = frame | pages.frame()
        self._places = range(len(pages.index.rows))
        self._things = max(1, len(pages.state.things))

    def files(self) -> Iterator[File]:
        pages = self._pages
        present = pages.sheets(pages.state)
        names = [thing.name for thing in pages.state.things.values()]
        yield self._page("index.html", "table.html", present | pages.timeline(self._places))
        yield self._page("dice.html", "dice.html", present)
        yield self._page("search.html", "search.html", present | {"names": names})
        yield from self._story()
        yield from self._rulings()
        yield from self._standings()
        yield "entries.js", b"const ENTRIES = [\n%b\n];\n" % b",\n".join(self._gists())
        yield "ledger.jsonl", b"".join(self._view.ledger())
        for asset in files(__package__).joinpath("static").iterdir():
            if not asset.name.startswith("gm-"):
                yield f"static/{asset.name}", asset.read_bytes()

    def _story(self) -> Iterator[File]:
        pages, paging = self._pages, Paging(len(self._places), ENTRIES_A_PAGE)
        tops = [top for page in range(paging.last) for top in paging.places(page + 1)[-1:]]
        for page, state in enumerate(pages.states(tops), 1):
            parts = pages.sky(state.clock) | pages.timeline(self._places, page)
            yield self._page(f"story/{page}.html", "table.html", parts)

    def _rulings(self) -> Iterator[File]:
        """The latest have the sheets. Before those, one in so many has, and the rest link to it."""
        pages, sheeted = self._pages, None
        recent = len(self._places) - max(1, MOST_SHEETS // self._things)
        for place, state in enumerate(pages.states(self._places)):
            parts = pages.ruling(place)
            if place >= recent or place % self._things == 0:
                parts |= pages.sheets(pages.seen(state))
                sheeted = parts["picked"]
            else:
                parts |= pages.sky(state.clock) | {"sheeted": sheeted}
            yield self._page(f"entry/{parts['picked']}.html", "table.html", parts)

    def _standings(self) -> Iterator[File]:
        if not self._frame["charted"]:
            return
        pages, last = self._pages, self._pages.moons.last
        most = min(len(self._places), MOST_SHEETS // self._things // MOONS_A_PAGE)
        first = max(1, last - most)
        for page in range(first, last + 1):
            parts = pages.sky(pages.state.clock) | pages.standings(page) | {"first": first}
            yield self._page(f"moons/{page}.html", "moons.html", parts)
        yield self._page("moons.html", "moons.html", parts)

    def _gists(self) -> Iterator[bytes]:
        pages = self._pages
        for place, row in enumerate(pages.index.rows):
            passage = pages.index.passage(pages.history, place)
            text, things, kinds = gist_of(passage, pages.name)
            names = [pages.name(id) for id in things]
            yield orjson.dumps([row.number, text, names, kinds, passage.live])

    def _page(self, name: str, template: str, parts: Parts) -> File:
        return name, render(template, self._frame | parts | {"root": "../" * name.count("/")})
