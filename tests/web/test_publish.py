import os
import re
from pathlib import Path

import pytest

from improv import improvised
from moonledger.engine import Campaign
from moonledger.engine.seed import key_of
from moonledger.ui.web import publishing
from support import moonledger, moonledger_json, spawn


def contents(folder="site"):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def dead_links(site):
    return {
        (name, link)
        for name, content in site.items()
        if name.endswith(".html")
        for link in re.findall(r'(?:href|src|action)="([^"#]+)', content.decode())
        if Path(os.path.normpath(Path(name).parent / link)).as_posix() not in site
    }


def test_the_site_has_the_ledger_its_link_and_the_commitment(campaign):
    told = moonledger_json("publish game.jsonl site")
    players, site = campaign.for_players(), contents()
    assert (told["entries"], told["link"]) == (7, players.link)
    assert site["ledger.jsonl"] == b"".join(players.ledger())
    assert players.link.encode() in site["index.html"]
    assert campaign.commitment.encode() in site["index.html"]
    assert moonledger_json("verify", "site/ledger.jsonl", "--link", told["link"])["ok"]


def test_every_link_stays_in_the_folder_and_no_key_is_there(seed):
    campaign = improvised(seed, 110, ["pack", "wfrp"], secrets=0.15, path="game.jsonl")
    moonledger("publish game.jsonl site")
    site, period = contents(), campaign.state.period
    assert dead_links(site) == set()
    secrets = [campaign.seed, key_of(campaign.seed, period), key_of(campaign.seed, 1, secret=True)]
    assert not any(each.encode() in content for each in secrets for content in site.values())
    assert not any(re.search(r"\ds\d", name) for name in site)


def test_an_empty_campaign_has_a_site():
    Campaign.create("game.jsonl")
    moonledger("publish game.jsonl site")
    assert dead_links(contents()) == set()


def test_secrets_with_no_open_effect_change_no_byte(campaign):
    twin = campaign.fork("twin.jsonl", same_dice=True)
    twin.do("note", text="Ash is a traitor.", secret=True)
    twin.do("pack.territory", name="Hidden Glen", secret=True)
    twin.do("pack.wolf", name="Shade", secret=True)
    twin.do("roll", notation="2d6", secret=True)
    for each in (campaign, twin):
        each.do("pack.hunt", prey="rabbit", hunters="Ash")
        each.do("advance", span="1 moon")
        each.amend(7, text="Rain falls.", reason="It was warmer.")
    twin.undo("7s1", reason="Second thoughts.", yes=True)
    twin.do_before(6, "note", text="A late whisper.", secret=True, yes=True)
    moonledger("publish game.jsonl one")
    moonledger("publish twin.jsonl two")
    assert contents("one") == contents("two")


def test_a_ruling_keeps_its_address_through_corrections(campaign):
    campaign.do_before(5, "note", text="A late post.")
    campaign.undo(7, reason="No snow.")
    moonledger("publish game.jsonl site")
    site = contents()
    assert b"The deer is caught" in site["entry/5.html"]
    assert b"No snow." in site["entry/7.html"]


def test_old_rulings_of_a_large_campaign_link_to_the_nearest_sheets(campaign, monkeypatch):
    monkeypatch.setattr(publishing, "MOST_SHEETS", 4)
    moonledger("publish game.jsonl site")
    site = contents()
    assert [n for n in range(1, 8) if b'id="sheets"' in site[f"entry/{n}.html"]] == [1, 5, 7]
    assert b"entry/5.html#sheets" in site["entry/6.html"]


def test_a_short_seed_needs_force():
    Campaign.create("game.jsonl", seed="x" * 15).do("roll", notation="1d6")
    assert "--force" in moonledger("publish game.jsonl site", status=1)
    assert not Path("site").exists()
    moonledger("publish game.jsonl site --force")
    Campaign.create("longer.jsonl", seed="x" * 16)
    moonledger("publish longer.jsonl site")


def test_a_short_seed_before_or_after_a_fork_needs_force(campaign):
    campaign.fork("short.jsonl", seed="7").fork("long again.jsonl")
    for log in ("short.jsonl", "long again.jsonl"):
        assert "--force" in moonledger("publish", log, "site", status=1)


def test_publishing_again_removes_stale_pages_and_nothing_else(campaign):
    moonledger("publish game.jsonl site")
    Path("site/.git").mkdir()
    theirs = {".git/HEAD": b"ref", "CNAME": b"example", "entry/mine.html": b"mine"}
    for name, content in theirs.items():
        Path("site", name).write_bytes(content)
    campaign.fork("shorter.jsonl", at=3, same_dice=True)
    assert moonledger_json("publish shorter.jsonl site")["removed"] > 0
    moonledger("publish shorter.jsonl afresh")
    assert contents() == contents("afresh") | theirs
    assert moonledger_json("publish shorter.jsonl site")["changed"] == 0


@pytest.mark.parametrize("folder", [".", "game.jsonl", "game.jsonl/site"])
def test_a_folder_that_it_did_not_make_is_refused(campaign, folder):
    before = contents(".")
    moonledger("publish", "game.jsonl", folder, status=2)
    assert contents(".") == before


def test_a_file_in_the_way_stops_it_before_any_page_changes(campaign):
    moonledger("publish game.jsonl site")
    Path("site/entry/8.html").write_text("mine")
    before = contents()
    campaign.do("note", text="The eighth.")
    assert "8.html" in moonledger("publish game.jsonl site", status=2)
    assert contents() == before


@pytest.mark.parametrize(("name", "status"), [("game.jsonl", 0), ("ledger.jsonl", 2)])
def test_a_log_inside_the_folder_is_safe(campaign, name, status):
    moonledger("publish game.jsonl site")
    log = Path("game.jsonl").replace(f"site/{name}")
    before = log.read_bytes()
    done = spawn("publish", log, "site")
    assert done.returncode == status
    assert "Move it" in done.stderr
    assert log.read_bytes() == before


def test_an_edited_list_of_files_reaches_nothing_outside(campaign):
    moonledger("publish game.jsonl site")
    Path("notes.txt").write_text("mine")
    with Path("site/.moonledger-site").open("a") as manifest:
        manifest.write(f"../notes.txt\n{Path('notes.txt').resolve()}\n")
    moonledger("publish game.jsonl site")
    assert Path("notes.txt").exists()


@pytest.mark.skipif(os.name != "posix", reason="symbolic links need privileges on Windows")
def test_it_does_not_write_through_a_link(campaign):
    moonledger("publish game.jsonl site")
    Path("site/entry").rename("elsewhere")
    Path("site/entry").symlink_to("../elsewhere")
    before = contents("elsewhere")
    campaign.do("note", text="The eighth.")
    moonledger("publish game.jsonl site", status=2)
    assert contents("elsewhere") == before
