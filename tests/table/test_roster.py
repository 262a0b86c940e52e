import csv
import io
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from moonledger.engine import Campaign
from moonledger.events.errors import MoonledgerError
from moonledger.scenarios.roster import parse_roster, read_roster
from support import moonledger, moonledger_json

ROSTER = "name,pack,rank,age\nZoë,Fire,high_alpha,30\nNo,,,\n007,Frost,pup,3\n"


def imported(content, action="pack.wolf", *options, status=0):
    Path("roster.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
    return moonledger("import", "game", action, "roster.csv", *options, status=status)


def exported(*words):
    return list(csv.DictReader(io.StringIO(moonledger("state", "game", *words, "--csv"))))


@pytest.mark.parametrize(
    "content",
    [
        ROSTER,
        ROSTER.replace(",", ";"),
        ROSTER.replace(",", "\t"),
        ROSTER.replace(",", ", "),
        ROSTER.replace("\n", "\r"),
        ROSTER.replace("\n", "\r\n").encode("utf-8-sig"),
        ROSTER.replace(",", "\t").encode("utf-16"),
        f"```csv\n{ROSTER}```\n",
        "sep=;\n" + ROSTER.replace(",", ";"),
        'The "new" wolves; by pack, and rank\nPack,,,\n\n' + ROSTER,
        ROSTER.replace("\n", "\n,,,\n\n"),
        ROSTER.replace("\n", ",,\n").replace(",,,,,", ""),
        ROSTER.replace("name,pack", " NAME ,Pack").replace("Fire,high_alpha", "fire,High Alpha"),
    ],
)
def test_a_roster_reads_the_same_however_it_was_saved(game, content):
    assert "Imported 3 rows" in imported(content)
    sheets = moonledger_json("state game")
    assert [[sheets[name][f] for f in ("pack", "rank", "age")] for name in list(sheets)[9:]] == [
        ["Fire", "high_alpha", 30],
        [None, "wolf", 24],
        ["Frost", "pup", 3],
    ]
    assert list(sheets)[9:] == ["Zoë", "No", "007"]


def test_every_bad_row_is_reported_with_its_line_and_nothing_is_written(game):
    before = Path("game").read_bytes()
    rows = [
        "name,pack,player",
        'Good,Fire,"player 1\nand 2"',
        "Lost,Fyre,",
        "",
        "Wide,Fire,one,two",
        ",Fire,",
        "good,Fire,",
    ]
    told = imported("\n".join(rows), status=2)
    assert re.findall(r"roster\.csv:(\d+)", told) == ["4", "6", "7", "8"]
    assert "Did you mean Fire?" in told
    assert Path("game").read_bytes() == before


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (ROSTER.encode("cp1252"), "roster.csv:2: This line is not in the UTF-8 encoding"),
        (b"PK\3\4\xff", "workbook"),
        ("", "No row names a field"),
        ("Ash,Fire\n", "No row names a field"),
        ("name,pack\n", "no row under"),
        ("name,rnak\nA,pup", "roster.csv:1: pack.wolf has no field 'rnak'. Did you mean rank?"),
        ("name,injury\nA,severe", "has no field 'injury'"),
        ("name,age\nA,3\nTotal,3", "roster.csv:3: This looks like a row of totals"),
        ("name,Name\nA,B", "there twice"),
        ("pack,rank\nFire,pup", "needs name"),
        ('name\nA\n"B\nC\n', "roster.csv:3: This row is not CSV"),
        pytest.param("name\n" + "A\n" * 10_001, "limit of 10,000 rows", id="rows"),
        pytest.param("name\n" + "A" * 5_000_000, "limit of 5 MB", id="bytes"),
    ],
)
def test_an_unusable_file_is_named_as_such(game, content, expected):
    assert expected in imported(content, status=2)


def test_a_column_can_be_ignored(game):
    imported("Name,My Notes\nZed,limps", "pack.wolf", "--ignore", "my notes")
    assert game.get("Zed.age") == 24


def test_dotted_columns_fill_a_map(game):
    imported("name,Skills.Survival,skills.brawl\nMara,2,\n", "garou.character")
    assert game.get("Mara.skills") == {"survival": 2}
    assert exported("Mara")[0]["skills.survival"] == "2"


def test_cells_can_be_pasted_in(game):
    moonledger("import game pack.wolf -", input="Name\tPack\nZed\tFrost\n")
    assert game.get("Zed.pack") == "Frost"


def test_a_roster_is_usable_from_python(game):
    Path("hunts.csv").write_text('prey,hunters,dice\nelk,"Ash, Elan",6\nboar,Fire,4\n')
    outcomes = game.do_all(read_roster("hunts.csv", "pack.hunt").rows)
    assert [each.number for each in outcomes] == [10, 11]
    assert game.get("Fire.food") == 3


def test_posts_that_were_already_answered_need_a_yes(game):
    imported("text,ref\nHello,#1", "note")
    assert "--yes" in imported("text,ref\nHello,#1", "note", status=1)
    assert "Imported 1 row" in imported("text,ref\nHello,#1", "note", "--yes")


def test_players_see_no_sign_of_a_secret_row(game):
    report = moonledger_json(
        "import game pack.wolf - --players", input="name,secret\nGhost,yes\nZed,\n"
    )
    assert (report["imported"], [each["entry"] for each in report["entries"]]) == (1, [10])
    assert "Ghost" in [row["name"] for row in exported()]
    assert "Ghost" not in [row["name"] for row in exported("--players")]


def test_what_is_exported_imports_again(game):
    game.do("pack.wolf", name="=1+1", pack="Fire", player="@sam;-2", breed="fox", magic=True)
    moonledger("new copy")
    for kind, action in (("pack", "found"), ("wolf", "wolf"), ("territory", "territory")):
        text = moonledger(f"state game pack.{kind} --csv")
        told = moonledger(f"import copy pack.{action} -", input=text)
        assert ("alive, injury and powers" in told) == (kind == "wolf")
    assert moonledger_json("state copy") == moonledger_json("state game")


def test_an_export_of_other_kinds_is_not_taken_for_wolves(game):
    text = moonledger("state game pack.territory --csv").replace("Ford", "Fen")
    assert "kind" in imported(text, status=2)


@pytest.mark.parametrize("text", ["=1+1", "+x", "-x", "@x"])
def test_no_exported_cell_is_a_formula(game, text):
    game.do("pack.wolf", name=text, player=f"{text}\x1b[2J")
    [row] = exported("pack.wolf")[-1:]
    assert (row["name"], row["player"]) == (f"'{text}", f"'{text}\\x1b[2J")


def test_an_export_picks_a_thing_or_a_kind(game):
    assert [row["name"] for row in exported("pack.pack")] == ["Fire", "Frost"]
    assert [row["size"] for row in exported("Fire", "--at", "4")] == ["2"]
    assert moonledger("state game pack.battle --csv").startswith("name,type,camp")
    assert "Did you mean pack.wolf?" in moonledger("state game wolf --csv", status=2)


@given(st.lists(st.sampled_from([*',;\t\n\r"\0. A', "name", "age", "type", "sep=", "pack.wolf"])))
def test_any_file_is_imported_whole_or_not_at_all(pieces):
    campaign = Campaign.create(seed="x")
    try:
        rows = parse_roster("".join(pieces).encode(), "any", "pack.wolf").rows
        campaign.do_all(rows)
    except MoonledgerError:
        rows = []
    assert len(campaign.state.things) == len(rows)
