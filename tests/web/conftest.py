import html
import os
import re
import shutil
import subprocess
from urllib.parse import urlsplit

import pytest
from werkzeug.test import Client

from moonledger.engine import Campaign
from moonledger.ui.web.server import Site
from support import COMMAND


class Visitor:
    """Asks the screen for pages, with no socket between."""

    def __init__(self, log):
        site = Site(Campaign.open(log), "The test", 8000)
        self.root = urlsplit(site.address).path
        self._client = Client(site)

    def ask(self, path, method="GET", headers=(), **options):
        headers = {"Host": "127.0.0.1:8000", **dict(headers)}
        return self._client.open(path, method=method, headers=headers, **options)

    def get(self, path="", status=200, **query):
        response = self.ask(self.root + path, query_string=query)
        assert response.status_code == status, response.text
        return response.text

    def do(self, line=None, **form):
        response = self.ask(self.root + "do", "POST", data=form or {"line": line})
        assert response.status_code == 200
        return response.text

    def entries(self, path="", **query):
        return re.findall(r'data-entry="(\w+)"', self.get(path, **query))

    def pane(self, name, path="", **query):
        """The words in one section of a page."""
        section = re.search(rf'<section id="{name}".*?</section>', self.get(path, **query), re.S)
        return " ".join(html.unescape(re.sub("<[^>]*>", " ", section[0])).split())


@pytest.fixture
def campaign():
    """Entry 5 catches a deer, 6 takes a day, and 7 is a note."""
    campaign = Campaign.create("game.jsonl", seed="a seed nobody will guess", start="2027-01-08")
    campaign.do("pack.found", name="Fire", element="other")
    campaign.do("pack.wolf", name="Ash", pack="Fire")
    campaign.do("pack.wolf", name="Éowyn", pack="Fire")
    campaign.do("pack.territory", name="Ford", holder="Fire")
    campaign.do("pack.hunt", prey="deer", hunters="Ash", dice=[6])
    campaign.do("advance", span="1 day")
    campaign.do("note", text="Snow falls.")
    return campaign


@pytest.fixture
def gm(campaign):
    return Visitor("game.jsonl")


@pytest.fixture
def served(campaign):
    """A real server's process, with the address that it printed."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([*COMMAND, "serve", "game.jsonl"], **pipes) as server:
        try:
            server.address = server.stdout.readline().strip()
            yield server
        finally:
            server.kill()


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("the browser tests need `chromium` on the PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=60_000)
    as_root = os.name == "posix" and os.geteuid() == 0
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, chromium_sandbox=not as_root)


@pytest.fixture
def page(browser):
    """A script's error, or anything that the content policy blocks, fails the test."""
    page, faults = browser.new_page(viewport={"width": 1400, "height": 800}), []
    page.on("pageerror", faults.append)
    page.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))
    yield page
    page.close()
    assert faults == []
