import csv
import io
import re
from html.parser import HTMLParser
from pathlib import Path

import pytest

from moonledger import scenarios
from moonledger.ui.spreadsheet import write_rows
from support import moonledger


def written(*cells):
    file = io.StringIO(newline="")
    write_rows(file, [cells])
    return next(csv.reader(io.StringIO(file.getvalue(), newline="")))


@pytest.mark.parametrize("text", ["=1+1", "+A1", "-2+3", "@SUM(A1)", " =1", "\tx", "＝1", "-A1"])
def test_no_cell_is_a_formula(text):
    assert written(text)[0].startswith("'")


def test_nor_is_one_where_semicolons_part_the_cells():
    assert written("Ash;=1+1") == ["Ash;'=1+1"]


def test_numbers_and_plain_text_are_left_alone():
    cells = written(-2, -0.5, "-3", 1e-07, "Ash, the 'Grey'", "a-b=c", None)
    assert cells == ["-2", "-0.5", "-3", "1e-07", "Ash, the 'Grey'", "a-b=c", ""]


def test_the_csv_has_a_row_for_each_run(lone_wolf):
    name = lone_wolf("pack.wolf: {name: Cub, player: '=cmd()'}", "roll: 1d2-9")
    watch = "--watch Cub.player last.roll.total --rule pack.plenty=two_or_more"
    moonledger(f"simulate {name} --runs 700 --seed s {watch} --csv runs.csv")
    head, *rows = csv.reader(Path("runs.csv").read_text(encoding="utf-8").splitlines())
    assert head[:5] == ["run", "seed", "Cub.player", "last.roll.total", "ok"]
    assert head[5] == "Cub.player with pack.plenty=two_or_more"
    assert [row[:2] for row in rows] == [[str(n), f"s-{n}"] for n in range(1, 701)]
    assert {tuple(row[2:5]) for row in rows} == {
        ("'=cmd()", total, "true") for total in ("-8", "-7")
    }


def test_the_page_has_charts_and_needs_nothing_else(lone_wolf):
    trap = "<script src=//x>"
    name = lone_wolf(f"pack.wolf: {{name: Cub, player: '{trap}'}}", "advance: 2 moons")
    moonledger(f"simulate {name} --runs 9 --seed '{trap}' --watch Cub.player Ash.age --html a.html")
    page, tags, parser = Path("a.html").read_text(encoding="utf-8"), [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.feed(page)
    charts = [attributes["aria-label"] for tag, attributes in tags if tag == "svg"]
    assert charts == [
        "Cub.player at the end: share of runs",
        f"Cub.player is {trap}: share of runs, moon by moon",
        "Ash.age at the end: share of runs",
        "Ash.age, moon by moon",
    ]
    assert not [tag for tag, given in tags if tag == "script" or {"src", "href"} & given.keys()]
    assert not re.search(r"https?:|url\(|@import", page)


def moons(name, path, runs=20):
    found = scenarios.simulate(name, runs, seed="s", watch=path, by_moon=True, workers=1)
    return [moon[path].counts for moon in found.written.moons]


def test_each_moon_is_read_before_it_ends_even_within_one_advance(lone_wolf):
    name = lone_wolf("pack.wolf: {name: Cub, age: 0}", "advance: 3 moons")
    assert moons(name, "Cub.age") == [{0: 20}, {1: 20}, {2: 20}, {3: 20}]
    assert [each.keys() for each in moons(name, "Fire.food")] == [{0, 0.5}, {0}, {0}, {0}]


def test_a_run_that_ends_early_still_counts_in_later_moons(lone_wolf):
    first, *_, last = moons(lone_wolf("{advance: 2 moons, when: {Fire.food: 0.5}}"), "Fire.food")
    stopped = first[0]
    assert 0 < stopped < 20
    assert moons("wolf.yaml", "clock.moon")[-1] == {1: stopped, 3: 20 - stopped}
    assert last == {0: 20}


def test_only_the_first_twenty_years_are_followed():
    Path("idle.yaml").write_text("- advance: 9000 moons")
    assert len(moons("idle.yaml", "clock.moon", runs=1)) == 240


@pytest.mark.parametrize("flag", ["--csv", "--html"])
@pytest.mark.parametrize("target", ["game.log", "wolf.yaml", "part.txt", "."])
def test_a_log_or_a_scenario_is_never_replaced(lone_wolf, flag, target):
    Path("part.txt").write_text("- note: included")
    moonledger("run", lone_wolf("include: part.txt"), "--log", "game.log")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert "not replaced" in moonledger(f"simulate wolf.yaml {flag} {target}", status=2)
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_an_older_report_is_replaced_only_by_a_whole_one(lone_wolf):
    command = "simulate wolf.yaml --runs 90 --seed s --csv runs.csv"
    Path("runs.csv").write_text("old")
    lone_wolf("{retire: Nobody, when: {last.roll.total: 1}}")
    moonledger(f"{command} --html page.html", status=2)
    assert sorted(path.name for path in Path().iterdir()) == ["runs.csv", "wolf.yaml"]
    assert Path("runs.csv").read_text() == "old"
    lone_wolf()
    moonledger(command)
    assert Path("runs.csv").read_text().count("\n") == 91


def test_the_two_files_must_differ(lone_wolf):
    assert "same file" in moonledger(f"simulate {lone_wolf()} --csv a --html ./a", status=2)
