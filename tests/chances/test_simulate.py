import csv
import re
import shlex
import statistics
from collections import Counter
from pathlib import Path

import pytest

from moonledger import scenarios
from support import moonledger, moonledger_json


def simulated(name, words, **options):
    return moonledger_json(f"simulate {name} --seed s --workers 1 {words}", **options)


def saved_rows():
    with Path("runs.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_each_run_is_the_scenario_on_a_seed_of_its_own(lone_wolf):
    name = lone_wolf()
    found = simulated(name, "--runs 40 --watch Fire.food")
    foods = [scenarios.run(name, seed=f"s-{n}").campaign.get("Fire.food") for n in range(1, 41)]
    assert found["runs"] == 40
    assert found["watch"]["Fire.food"]["counts"] == Counter(map(str, foods))


def test_the_figures_are_those_of_the_rows(lone_wolf):
    found = simulated(lone_wolf("roll: 3d20"), "--runs 30 --watch last.roll.total --csv runs.csv")
    totals = sorted(int(row["last.roll.total"]) for row in saved_rows())
    figures = found["watch"]["last.roll.total"]
    mean, margin = statistics.mean(totals), 2.04523 * statistics.stdev(totals) / 30**0.5
    assert figures["mean"] == mean
    assert figures["interval"] == pytest.approx([mean - margin, mean + margin], abs=1e-3)
    ranks = {"5": 2, "25": 8, "50": 15, "75": 23, "95": 29}
    assert figures["percentiles"] == {mark: totals[rank - 1] for mark, rank in ranks.items()}
    assert (figures["min"], figures["max"]) == (totals[0], totals[-1])


def test_an_interval_holds_the_true_mean_about_19_times_in_20(lone_wolf):
    scenario = scenarios.load(lone_wolf("roll: 2d6"))
    path = "last.roll.total"
    found = (scenarios.simulate(scenario, 8, seed=n, watch=path, workers=1) for n in range(300))
    intervals = (each.watch[path].mean.interval for each in found)
    assert 273 <= sum(low <= 7 <= high for low, high in intervals) <= 296


def test_what_always_happened_is_not_called_certain(lone_wolf):
    alive = simulated(lone_wolf(), "--runs 10 --watch Ash.alive")["watch"]["Ash.alive"]
    assert alive["counts"] == {"true": 10}
    assert "mean" not in alive
    assert alive["shares"]["true"]["interval"] == pytest.approx([0.7225, 1], abs=1e-4)


def test_one_run_has_a_mean_and_no_interval(lone_wolf):
    assert simulated(lone_wolf(), "--runs 1 --watch Fire.size")["watch"]["Fire.size"]["mean"] == 1
    assert "interval" not in moonledger("simulate wolf.yaml --runs 1 --watch Fire.size")


@pytest.mark.parametrize("variant", ["", "--rule pack.prey.rabbit.food=7"])
def test_run_reproduces_each_extreme(lone_wolf, variant):
    name = lone_wolf(*["pack.hunt: {prey: rabbit, hunters: Ash}"] * 2)
    said = moonledger(f"simulate {name} --runs 60 --seed 'a b' --watch Fire.food {variant}")
    extremes = re.findall(r"(?:Least|Most) +(\S+), with (.*)", said)
    assert [value for value, _ in extremes] == ["0", "1.5"] + ["0", "21"] * bool(variant)
    for value, options in extremes:
        assert moonledger_json(f"run {name} {options}")["state"]["Fire"]["food"] == float(value)


def test_a_new_seed_is_printed_and_repeats_the_result(lone_wolf):
    command = f"simulate {lone_wolf()} --runs 9 --watch Fire.food"
    said = moonledger(command)
    assert moonledger(command) != said
    assert moonledger(f"{command} {re.search('--seed [0-9a-f]+', said)[0]}") == said


@pytest.mark.parametrize(
    "words",
    [
        "wolf.yaml --watch Ash.age Fire.size --watch Ash.rank",
        "wolf.yaml --watch=Ash.age Fire.size Ash.rank Ash.age",
        "--watch Ash.age Fire.size Ash.rank wolf.yaml",
        "--watch Ash.age Fire.size --seed 1 wolf.yaml --watch Ash.rank",
    ],
)
def test_watch_takes_several_paths(lone_wolf, words):
    lone_wolf()
    watched = moonledger_json(f"simulate --runs 2 {words}")["watch"]
    assert list(watched) == ["Ash.age", "Fire.size", "Ash.rank"]


def test_the_histogram_counts_every_run_in_a_few_bins(lone_wolf):
    said = moonledger(f"simulate {lone_wolf('roll: 1d1000')} --runs 300 --watch last.roll.total")
    bins = re.findall(r"^\d+ to \d+ +(\d+) ", said, re.M)
    assert 8 <= len(bins) <= 21
    assert sum(map(int, bins)) == 300
    assert "█" in said


def test_a_thing_made_on_only_some_seeds_is_none_on_the_others(lone_wolf):
    name = lone_wolf("{pack.wolf: {name: Cub, age: 3}, when: {last.roll.total: 1}}")
    age = simulated(name, "--runs 60 --watch Cub.age")["watch"]["Cub.age"]
    assert age["counts"].keys() == {"3", "none"}
    assert (age["mean"], age["seeds"]["none"]) == (3, "s-1")


def test_failures_are_counted_by_line_with_a_seed_to_replay(lone_wolf):
    name = lone_wolf(
        "repeat: {times: 3, steps: [expect: {Fire.food: 0.5}]}",
        "{pack.cull: Ash, when: {Ash.injury: injured}}",
    )
    found = simulated(name, "--runs 60 --watch Fire.food Ash.injury", status=1)
    missed, refused = sorted(found["failures"], key=lambda each: each["place"])
    assert (missed["place"], missed["refusal"]) == ("wolf.yaml:6", False)
    assert missed["runs"] == found["failed_runs"] == found["watch"]["Fire.food"]["counts"]["0"]
    assert (refused["place"], refused["refusal"]) == ("wolf.yaml:7", True)
    assert refused["runs"] == found["watch"]["Ash.injury"]["counts"]["injured"]
    said = moonledger(f"simulate {name} --runs 60 --seed s", status=1)
    for each in (missed, refused):
        assert re.search(f"{each['runs']} +{each['place']} +--seed {each['seed']} ", said)
        assert each["problem"] in moonledger(f"run {name} --seed {each['seed']}", status=1)


def test_a_variant_is_compared_on_the_same_seeds(lone_wolf):
    easier, moot = "pack.prey.rabbit.target=2", "pack.prey.elk.food=9"
    words = f"--runs 90 --watch Fire.food last.roll.total last.roll.outcome --rule {easier}"
    found = simulated(lone_wolf(), f"{words} --rule {moot}")
    rescued = found["watch"]["last.roll.total"]["counts"]["2"]
    watch = found["variants"][easier]["watch"]
    assert watch["last.roll.total"]["difference"] == {"changed": 0, "mean": 0, "interval": [0, 0]}
    food = watch["Fire.food"]["difference"]
    assert (food["changed"], food["mean"]) == (rescued, rescued * 0.5 / 90)
    assert 0 < food["interval"][0] < food["mean"] < food["interval"][1]
    assert watch["last.roll.outcome"]["difference"]["shares"]["failure"]["share"] == -rescued / 90
    assert found["variants"][moot]["watch"]["Fire.food"]["difference"]["changed"] == 0


@pytest.mark.parametrize(
    "own",
    [
        {"top": "rules: {pack.prey.elk.food: 5}"},
        {"top": "rules: {pack.prey.elk: {food: 5, target: 5}}"},
        {"step": "repeat: {times: 1, steps: [rule: {name: Pack.Prey.Elk.Food, value: 5}]}"},
        {"step": "include: rules.yaml"},
    ],
)
def test_a_variant_wins_over_the_scenarios_own_rules(lone_wolf, own):
    Path("rules.yaml").write_text("rules: {pack.prey.elk.food: 5}\nsteps: []")
    hunt = "pack.hunt: {prey: elk, hunters: Ash, dice: 6}"
    name = lone_wolf(own.get("step", "note: x"), hunt, top=own.get("top", ""))
    rule = "pack.prey.elk.food=9,pack.prey.rabbit.food=0"
    found = simulated(name, f"--runs 9 --watch Fire.food --rule {rule}")
    assert found["watch"]["Fire.food"]["min"] == 5
    assert found["variants"][rule]["watch"]["Fire.food"]["counts"] == {"9": 9}


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("--watch Ash.injry", "Did you mean injury?"),
        ("--watch Assh.injury", "Did you mean Ash?"),
        ("--watch Ash", "Add a field: alive"),
        ("--rule pack.plentty=two_or_more", "Did you mean pack.plenty?"),
        ("--rule pack.plenty=lots", "'lots' is not a choice"),
        ("--rule pack.plenty", "NAME=VALUE"),
        ("--runs 0", "from 1 to"),
        ("--runs 1000000001", "limit of 1,000,000,000"),
        ("--workers 100000", "limit of 256"),
        ("--seed ''", "empty"),
        ("--csv nowhere/runs.csv", "Check the path"),
    ],
)
def test_a_mistake_is_met_before_the_long_run(lone_wolf, words, said):
    assert said in moonledger(f"simulate {lone_wolf()} --runs 1000000000 {words}", status=2)


def test_a_mistake_that_only_some_seeds_reach_names_one(lone_wolf):
    name = lone_wolf("{retire: Nobody, when: {last.roll.total: 1}}")
    said = moonledger(f"simulate {name} --runs 2000 --seed s --workers 2", status=2)
    seed = re.search(r"on the seed (s-\d+)\.", said)[1]
    assert "wolf.yaml:6" in said
    assert "Nobody" in moonledger(f"run {name} --seed {seed}", status=2)


def test_players_learn_no_seed_and_no_secret(lone_wolf):
    name = lone_wolf(
        "pack.wolf: {name: Spy, pack: Fire, secret: yes}",
        "roll: {notation: 1d6+100, secret: yes}",
        "expect: {Spy.age: 1}",
    )
    command = f"simulate {name} --runs 20 --seed hush --players --watch Fire.size last.roll.total"
    watch = moonledger_json(command, status=1)["watch"]
    assert watch["Fire.size"]["counts"] == {"1": 20}
    assert watch["last.roll.total"]["max"] <= 5
    said = [moonledger(f"{command} --csv a --html b {flag}", status=1) for flag in ("", "--json")]
    said += [Path(each).read_text(encoding="utf-8") for each in "ab"]
    assert not re.search("hush|Spy", "".join(said))
    assert "Nothing is named" in moonledger(*shlex.split(command), "Spy.age", status=2)
