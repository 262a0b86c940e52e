"""Both sites in real Chromium."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from support import moonledger

MARKUP = '<img src=x onerror="document.title=1"></script><b>bold</b> {{ 7 * 7 }}'


def published():
    moonledger("publish game.jsonl site")
    return Path("site").resolve().as_uri() + "/"


def say(page, line):
    page.get_by_label("An action or a question").fill(line)
    page.keyboard.press("Enter")


def test_the_gm_looks_back_by_mouse_and_by_keyboard(page, served):
    page.goto(served.address)
    page.get_by_label("Entry 5").click()
    expect(page.locator("#why")).to_contain_text("typed at the table")
    expect(page.locator("#sheets")).to_contain_text("1 so far this moon")
    page.keyboard.press("j")
    expect(page.locator("#sheets")).to_contain_text("0 so far this moon")
    expect(page.get_by_label("Entry 4")).to_be_focused()
    page.go_back()
    expect(page.locator("#why h2")).to_have_text("Entry 5")
    page.keyboard.press("/")
    page.keyboard.type("snow\n")
    expect(page.locator("#timeline .tale > a")).to_have_text(["7"])
    page.get_by_role("link", name="Moon by moon").click()
    expect(page.get_by_role("row", name="Ford")).to_contain_text("Fire")


def test_the_gm_plays_from_the_box(page, served, campaign):
    page.goto(served.address)
    page.keyboard.press(".")
    page.keyboard.type("hunt deer hunters=Ashe\n")
    expect(page.locator("#answer")).to_contain_text("Did you mean Ash?")
    page.keyboard.press("Backspace")
    page.keyboard.type(" dice=ask\n")
    expect(page.get_by_label("The faces that fell")).to_be_focused()
    page.keyboard.type("6\n")
    expect(page.locator("#sheets")).to_contain_text("2 so far this moon")
    say(page, "undo 5 Wrong pack.")
    expect(page.get_by_role("link", name="Cancel")).to_be_focused()
    assert campaign.why(5).live
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#timeline .tale.void")).to_contain_text("Wrong pack.")
    page.keyboard.press("ArrowUp")
    expect(page.get_by_label("An action or a question")).to_have_value("undo 5 Wrong pack.")


def test_the_screen_follows_the_log_and_keeps_what_is_half_typed(page, served, campaign):
    page.goto(served.address)
    page.get_by_role("searchbox", name="Search the story").fill("unfini")
    campaign.do("note", text=MARKUP)
    expect(page.locator("#timeline .tale").first).to_contain_text(MARKUP)
    page.keyboard.type("shed")
    expect(page.get_by_role("searchbox", name="Search the story")).to_have_value("unfinished")
    served.kill()
    expect(page.get_by_role("alert")).to_contain_text("The screen has stopped.")


def test_a_player_reads_the_site_from_a_folder(page, campaign):
    campaign.do("note", text=MARKUP)
    campaign.do("note", text="Snow hides a traitor.", secret=True)
    site, fetched = published(), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(site + "index.html")
    expect(page.locator("#timeline .tale").first).to_contain_text(MARKUP)
    page.keyboard.press("/")
    expect(page.locator("#timeline .tale").first).to_contain_text(MARKUP)
    for words, found in [("snow", ["7"]), ("eowyn", ["3"]), ("#4", ["4"]), ("CAUGHT deer", ["5"])]:
        page.get_by_role("searchbox", name="Search the story").fill(words)
        expect(page.locator("#timeline .tale > a")).to_have_text(found)
    page.get_by_label("Entry 5").press("Enter")
    page.wait_for_url(site + "entry/5.html")
    expect(page.locator("#sheets")).to_contain_text("1 so far this moon")
    page.keyboard.press("j")
    expect(page.locator("#sheets")).to_contain_text("0 so far this moon")
    page.get_by_role("link", name="In the story").click()
    expect(page.get_by_label("Entry 4")).to_be_focused()
    page.goto(site + "search.html?who=ash&kind=rolls")
    expect(page.locator("#timeline .tale > a")).to_have_text(["5"])
    assert all(url.startswith(site) for url in fetched)


@pytest.mark.parametrize(("scheme", "dark"), [("light", False), ("dark", True)])
def test_every_page_fits_a_phone(page, served, campaign, scheme, dark):
    campaign.do("pack.wolf", name="Long" * 15, pack="Fire", reason="x" * 300)
    campaign.do("advance", span="14 moons", yes=True)
    site, shared = published(), ["index.html", "entry/8.html", "moons.html"]
    page.set_viewport_size({"width": 360, "height": 740})
    page.emulate_media(color_scheme=scheme)
    addresses = [root + name for root in (served.address, site) for name in shared]
    for address in [*addresses, site + "search.html", site + "dice.html"]:
        page.goto(address)
        assert page.evaluate("document.documentElement.scrollWidth") == 360, address
        red = page.evaluate("getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0]")
        assert (int(red) < 128) == dark


def test_tab_completes_a_word_in_the_box(page, served):
    page.goto(served.address)
    box = page.get_by_label("An action or a question")
    box.fill("hunt deer hunters=as")
    expect(page.get_by_role("option", name="Ash")).to_be_visible()
    page.keyboard.press("Tab")
    expect(box).to_have_value("hunt deer hunters=Ash")
