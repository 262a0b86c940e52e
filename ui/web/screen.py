"""The GM's screen: what each address shows."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import islice
from urllib.parse import urlencode

from flask import Blueprint, Response, jsonify, request
from werkzeug.exceptions import HTTPException

from ...engine.campaign import Campaign
from ...events.base import Id
from ...events.entry import read_number
from ...events.errors import MoonledgerError, Unknown, quoted
from ...projections.state import State
from ..blocks import Block, Line
from ..completion import completions
from ..reports.sheets import sheet
from .box import Box, complaint
from .pages import ENTRIES_A_PAGE, Chronicle, Pages, Parts, render
from .paging import Paging
from .search import Query

MOST_HINTS = 10


class Screen:
    def __init__(self, campaign: Campaign, title: str, root: str) -> None:
        self.chronicle = Chronicle(campaign)
        self._campaign = campaign
        self._box = Box(campaign)
        self._site = {"gm": True, "title": title, "root": root}

    def routes(self) -> Blueprint:
        routes = Blueprint("screen", __name__)
        for address in ("/", "/index.html", "/story/<int:page>.html"):
            routes.get(address)(self.story)
        routes.get("/entry/<number>.html")(self.entry)
        for address in ("/moons.html", "/moons/<int:page>.html"):
            routes.get(address)(self.standings)
        routes.get("/pulse")(self.pulse)
        routes.get("/hints")(self.hints)
        routes.post("/do")(self.do)
        return routes

    def story(self, page: int | None = None) -> Response:
        with self.chronicle.pages() as pages:
            places, who, search = self._search(pages)
            parts = pages.timeline(places, page) | _sheets(pages, pages.state, who)
            return self._page("table.html", pages.frame() | search | parts)

    def entry(self, number: str) -> Response:
        with self.chronicle.pages() as pages:
            if (place := pages.index.places.get(read_number(number))) is None:
                raise Unknown(f"There is no entry {quoted(number)}.")
            places, who, search = self._search(pages)
            page = Paging(len(places), ENTRIES_A_PAGE).page_of(bisect_left(places, place))
            parts = pages.timeline(places, page) | pages.ruling(place) | {"told_on": page}
            parts |= _sheets(pages, next(pages.states([place])), who)
            return self._page("table.html", pages.frame() | search | parts)

    def standings(self, page: int | None = None) -> Response:
        with self.chronicle.pages() as pages:
            last = pages.moons.last
            parts = pages.standings(last if page is None else min(max(page, 1), last))
            return self._page("moons.html", pages.frame() | pages.sky(pages.state.clock) | parts)

    def pulse(self) -> Response:
        """Open pages ask for this every second, and load again when it changes."""
        return Response(str(self._campaign.store.stamp()), mimetype="text/plain")

    def hints(self) -> Response:
        """How the line in the box might go on."""
        line = request.args.get("line", "")
        found = islice(completions(line, self._campaign), MOST_HINTS)
        return jsonify(
            [(line.removesuffix(typed) + text, text, hint) for text, typed, hint in found]
        )

    def do(self) -> Response:
        form = request.form
        if "ticket" in form:
            reply = self._box.resume(form["ticket"], form.get("faces", ""))
        else:
            reply = self._box.take(form.get("line", ""))
        return self._page("base.html", {"reply": reply})

    def problem(self, error: MoonledgerError | HTTPException) -> Response:
        if isinstance(error, HTTPException):
            blocks: list[Block] = [Line(error.description or error.name, "bad")]
            return self._page("problem.html", {"problem": blocks}, error.code or 500)
        status = 500 if error.place else 404  # Only a fault in the log has a place.
        return self._page("problem.html", {"problem": complaint(error)}, status)

    def _search(self, pages: Pages) -> tuple[Sequence[int], Id | None, Parts]:
        query = Query(*(request.args.get(field, "").strip() for field in Query._fields))
        given = {field: value for field, value in query._asdict().items() if value}
        parts: Parts = {
            "query": query,
            "names": [each.name for each in pages.state.things.values()],
        }
        if not given:
            return range(len(pages.index.rows)), None, parts
        parts["tail"] = f"?{urlencode(given)}"
        try:
            who = pages.state.find(query.who).id if query.who else None
        except Unknown as error:
            return [], None, parts | {"unfound": complaint(error)}
        return self.chronicle.finder.find(pages.history, pages.name, query, who), who, parts

    def _page(self, template: str, parts: Parts, status: int = 200) -> Response:
        site = self._site | {"tail": "", "unfinished": self._campaign.unfinished}
        return Response(render(template, site | parts), status, mimetype="text/html")


def _sheets(pages: Pages, state: State, who: Id | None) -> Parts:
    """Whoever the timeline is filtered by has a sheet of their own, on top."""
    parts = pages.sheets(state)
    if who and who in state.things:
        card = sheet(state.things[who], state)
        parts["sheets"] = [card, *(each for each in parts["sheets"] if each != card)]
    return parts
