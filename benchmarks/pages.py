"""Each page of the GM's screen, without the network, on a new log and on one of 100,000 events."""

from functools import partial
from urllib.parse import urlsplit

import campaign
from werkzeug.test import Client

from moonledger.engine import Campaign
from moonledger.ui.web.server import Site

PAGES = {
    "The front page": "",
    "An early entry, with its sheets": "entry/18.html",
    "Land, moon by moon": "moons.html",
    "A search": "?words=elk",
    "A filter": "?who=Ash&kind=rolls",
}


def screen(path, events):
    campaign.write(path, events)
    site = Site(Campaign.open(path), "Timed", 8000)
    client, root = Client(site), urlsplit(site.address).path

    def get(page):
        response = client.get(root + page, headers={"Host": "127.0.0.1:8000"})
        assert response.status_code == 200, response.text

    return get


def compare(folder, race, rounds):
    small, large = screen(folder / "screen-new.jsonl", 30), screen(folder / "screen.jsonl", 100_000)
    print("\n| Page | New log | 100,000 events | The first time |\n| --- | --- | --- | --- |")
    for title, page in PAGES.items():
        (first,) = race(1, large=partial(large, page)).values()
        new, long = race(rounds, small=partial(small, page), large=partial(large, page)).values()
        print(f"| {title} | {new * 1e3:.0f} ms | {long * 1e3:.0f} ms | {first:.2f} s |", flush=True)
