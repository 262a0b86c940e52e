import re
from pathlib import Path

import pytest

from moonledger.engine import Campaign


def ticket(reply):
    return re.search(r'name="ticket" value="(\d+)"', reply)[1]


def test_the_timeline_is_newest_first(gm):
    assert gm.entries() == ["7", "6", "5", "4", "3", "2", "1"]


def test_an_entry_shows_its_ruling_and_the_sheets_as_they_stood(gm):
    assert "Food 0 so far" in gm.pane("sheets", "entry/4.html")
    assert "Food 1 so far" in gm.pane("sheets", "entry/5.html")
    why = gm.pane("why", "entry/5.html")
    assert "6 (typed at the table)" in why
    assert "The deer is caught" in why


def test_deadlines_are_those_of_the_entry_picked(gm):
    assert "without 1 more food" in gm.pane("due")
    assert "without 2 more food" in gm.pane("sheets", "entry/4.html")


def test_health_is_drawn_as_boxes(gm, campaign):
    campaign.do("forsaken.character", name="Mara", stamina=2)
    campaign.do("forsaken.damage", who="Mara", amount=2, kind="lethal")
    campaign.do("forsaken.damage", who="Mara", amount=1, kind="bashing")
    health = re.search(r"<dt>Health</dt>.*?</dd>", gm.get())[0]
    assert re.findall(r'<i class="(\w+)"', health) == ["lethal"] * 2 + ["bashing"] + ["empty"] * 4


def test_each_time_has_the_phase_of_the_sky_then_in_force(gm, campaign):
    campaign.do("advance", to="2027-01-22 12:00")
    campaign.do("note", text="The real moon is full.")
    campaign.do("advance", span="1 day")
    campaign.do("rule", name="clock.new_moon", value="2027-01-16 00:00")
    drawn = re.findall(r'class="instant"><i class="moon p(\d)"></i>([\d-]+)', gm.get())
    assert [drawn[0], drawn[1], drawn[-1]] == [
        ("2", "2027-01-23"),
        ("4", "2027-01-22"),
        ("0", "2027-01-08"),
    ]


def test_land_is_charted_as_each_moon_closed(gm, campaign):
    campaign.do("pack.territory", name="Kingswood", kind="preserve")
    campaign.do("pack.lease", territory="Kingswood", pack="Fire", price="an elk")
    campaign.do("advance", span="2 moons", yes=True)
    campaign.do("rename", name="Ford", to="Weir")
    rows = re.findall(r'scope="row">(\w+)(.*?)</tr>', gm.get("moons.html"), re.S)
    assert {name: re.findall(r'colspan="(\d+)"[^>]*>(\w*)', cells) for name, cells in rows} == {
        "Weir": [("3", "Fire")],
        "Kingswood": [("1", "Fire"), ("2", "")],
    }


def test_the_ends_of_time_have_pages(gm, campaign):
    campaign.do("retire", name="Ash")
    campaign.do("retire", name="Éowyn")
    campaign.do("retire", name="Fire")
    campaign.do("advance", to="9999-12-31 23:59:59")
    assert "9999-12-31 23:59:59" in gm.get()
    assert "Ford" in gm.get("moons/4000.html")


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ({"words": "CAUGHT deer"}, ["5"]),
        ({"words": "deer snow"}, []),
        ({"words": "eowyn"}, ["3"]),
        ({"words": "#4"}, ["4"]),
        ({"who": "ash"}, ["5", "2"]),
        ({"who": "Ash", "kind": "typed"}, ["5"]),
        ({"kind": "notes"}, ["7"]),
        ({"kind": "time"}, ["6"]),
    ],
)
def test_search_and_filter(gm, query, found):
    assert gm.entries(**query) == found


def test_a_mistyped_name_gets_a_suggestion(gm):
    assert "Did you mean Ash?" in gm.pane("story", who="Ashe")


def test_search_follows_renames_and_corrections(gm, campaign):
    assert gm.entries(words="Ash") == ["5", "2"]
    campaign.do("rename", name="Ash", to="Cinder")
    assert gm.entries(words="Cinder") == ["8", "5", "2"]
    campaign.amend(7, text="Rain falls.", reason="It was warmer.")
    assert gm.entries(words="rain") == ["7"]
    assert gm.entries(kind="corrections") == ["9", "7"]


def test_the_pages_hold_every_entry_once(gm, campaign):
    for count in range(153):
        campaign.do("note", text=f"Day {count}")
    pages = [gm.entries(f"story/{page}.html") for page in (3, 2, 1)]
    assert [int(number) for page in pages for number in page] == list(range(160, 0, -1))
    assert gm.entries() == gm.entries("story/999.html") == pages[0]
    assert gm.entries("entry/60.html") == pages[1]


def test_it_follows_other_writers(gm, campaign):
    pulse = gm.get("pulse")
    assert gm.get("pulse") == pulse
    campaign.undo(5, reason="Wrong pack.", yes=True)
    assert gm.get("pulse") != pulse
    assert "Food 0 so far" in gm.pane("sheets", "entry/6.html")
    assert "Voided by entry 8: Wrong pack." in gm.pane("why", "entry/5.html")


def test_it_follows_a_swapped_file(gm):
    assert gm.entries(words="snow") == ["7"]
    Campaign.create("other.jsonl").do("note", text="More snow.")
    Path("other.jsonl").replace("game.jsonl")
    assert gm.entries(words="snow") == ["1"]


def test_a_damaged_log_gives_its_error_until_it_is_mended(gm):
    log = Path("game.jsonl")
    sound = log.read_bytes()
    gm.get()
    Path("damaged").write_bytes(sound.replace(b"Ford", b"Fort"))
    Path("damaged").replace(log)
    assert "game.jsonl:5: The link does not hold" in gm.get(status=500)
    assert "game.jsonl:5" in gm.do("note Hello")
    log.unlink()
    assert "Cannot read this file" in gm.get(status=500)
    log.write_bytes(sound)
    assert len(gm.entries()) == 7


@pytest.mark.parametrize("path", ["entry/99.html", "entry/x.html", "nowhere", "static/none.js"])
def test_a_wrong_address_says_so(gm, path):
    assert "cannot be shown" in gm.get(path, status=404)


def test_the_box_takes_the_prompts_words(gm, campaign):
    assert "The deer is caught" in gm.do("hunt deer hunters=Ash dice=6")
    assert campaign.get("Fire.food") == 2
    assert "Entry 8" in gm.do("why last")


def test_a_mistake_in_the_box_writes_nothing(gm, campaign):
    link = campaign.link
    assert "Did you mean Ash?" in gm.do("hunt deer hunters=Ashe")
    assert campaign.link == link


def test_a_confirmation_counts_once(gm, campaign):
    campaign.do("advance", to="moon_end")
    link = campaign.link
    asked = gm.do("undo 5 Wrong pack.")
    assert "This changes 1 later entry." in asked
    assert campaign.link == link
    gm.do(ticket=ticket(asked))
    assert not campaign.why(5).live
    assert "That question has passed." in gm.do(ticket=ticket(asked))


def test_a_confirmation_is_asked_again_if_more_would_change(gm, campaign):
    campaign.do("advance", to="moon_end")
    asked = gm.do("undo 5")
    campaign.do("note", text="Meanwhile.")
    assert ticket(gm.do(ticket=ticket(asked))) != ticket(asked)
    assert campaign.why(5).live


@pytest.mark.parametrize("faces", ["3, 4", "3 4", " [3, 4] "])
def test_the_box_asks_for_dice(gm, campaign, faces):
    gm.do(ticket=ticket(gm.do("roll 2d6 dice=ask")), faces=faces)
    assert campaign.get("last.roll.faces") == [3, 4]


def test_no_page_has_a_seed(gm, campaign):
    campaign.fork("branch.jsonl", seed="the second secret seed")
    Path("branch.jsonl").replace("game.jsonl")
    pages = [gm.get(f"entry/{number}.html") for number in gm.entries()]
    pages += [gm.get("moons.html"), gm.do("replay"), gm.do("state"), gm.do("why last")]
    assert "branches here" in pages[0]
    assert not re.search("nobody will guess|second secret seed", "".join(pages))
    assert gm.entries(words="second secret seed") == []
