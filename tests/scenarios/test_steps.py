from pathlib import Path

import pytest
from attrs import evolve

from moonledger import scenarios
from moonledger.engine import BadInput
from moonledger.engine.game import LONGEST_JOURNAL
from support import moonledger, moonledger_json, play


def test_the_top_of_a_file_sets_the_title_seed_start_and_rules(write):
    name = write("""
        title: A lean moon
        seed: 007
        start: 2027-01-08 18:00
        rules: {clock.sunset: 22:00}
        steps:
          - expect: {clock.now: 2027-01-08 18:00, clock.night: no}
        """)
    run = scenarios.run(name)
    assert (run.ok, run.scenario.title, run.seed) == (True, "A lean moon", "007")
    assert scenarios.run(name, seed=8).seed == "8"


def test_a_new_seed_is_printed_and_repeats_the_run(write):
    told = moonledger("run", write("- roll: 50d6"))
    seed = told.rpartition("--seed ")[2].strip(")\n")
    assert moonledger("run", "s.yaml", "--seed", seed) == told != moonledger("run s.yaml")


def test_when_skips_a_step_and_its_expectation():
    play(
        """
        - {advance: 1 moon, when: {clock.moon: 2}, expect: {clock.moon: 99}}
        - {advance: 1 moon, when: {clock.moon: 1, clock.night: yes}}
        - {advance: 1 moon, when: {clock.moon: 1, clock.night: no}, expect: {clock.moon: 2}}
        """
    )


@pytest.mark.parametrize(
    ("limits", "moon"),
    [
        ("times: 3", 4),
        ("times: 0", 1),
        ("times: 9, until: {clock.moon: 3}", 3),
        ("times: 2, until: {clock.moon: 9}", 3),
        ("times: 9, until: {clock.moon: 1}", 1),
        ("until: {clock.moon: 5}", 5),
    ],
)
def test_repeat_checks_until_before_each_pass(limits, moon):
    assert play(f"- repeat: {{{limits}, steps: [advance: 1 moon]}}").get("clock.moon") == moon


@pytest.mark.parametrize(
    ("step", "problem"),
    [
        ("{pack.cull: Ash, refused: true}", None),
        ("{pack.cull: Ash, refused: Pack.Toll}", None),
        ("{pack.injure: {who: Ash, level: odd}, refused: yes}", None),
        ("{pack.cull: Ash, refused: pack.hunt}", "Expected a refusal by pack.hunt"),
        ("{note: Rain, refused: true}", "but it was allowed"),
        ("{pack.cull: Ash, refused: no}", "Refused: Ash has no pack."),
    ],
)
def test_refused_means_refused_and_by_that_rule(write, step, problem):
    failures = scenarios.run(write(f"- pack.wolf: Ash\n- {step}")).failures
    assert [problem in each.problem for each in failures] == [True] * bool(problem)


@pytest.mark.parametrize("step", ["pack.cul: Ash", "pack.cull: {whom: Ash}", "pack.cull: Asj"])
def test_an_unknown_action_field_or_name_is_an_error_even_if_refused(write, step):
    with pytest.raises(BadInput, match=r"s\.yaml:2: .*Did you mean"):
        scenarios.run(write(f"- pack.wolf: Ash\n- {{{step}, refused: true}}"))


def test_a_refused_step_changes_nothing_not_even_last():
    campaign = play(
        """
        - roll: {notation: d6, dice: 4}
        - advance: {span: 1 day, dice: 3}
          refused: true
          expect: {last.roll.total: 4, clock.now: 2000-01-01 09:00}
        """
    )
    assert len(list(campaign.story())) == 1


@pytest.mark.parametrize("name", scenarios.bundled())
@pytest.mark.parametrize("rolls", [1, LONGEST_JOURNAL])
def test_a_step_refused_part_way_leaves_the_story_before_it_whole(write, name, rolls):
    story = scenarios.load(name)

    def log_with(slip, log):
        sequel = write(f"""
            - pack.wolf: {{name: Lurker, secret: yes}}
            {slip}
            - repeat: {{times: {rolls}, steps: [roll: d6]}}
            - pack.found: {{name: Latecomers, element: ice, secret: yes}}
            {slip}
            - pack.promote: {{who: Lurker, rank: beta, pack: Latecomers}}
            - roll: 9d6
            - advance: 2 moons
            """)
        whole = evolve(story, steps=story.steps + scenarios.load(sequel).steps)
        assert scenarios.run(whole, seed=story.seed or 1, log=log).ok
        return Path(log).read_bytes()

    a_face_too_many = "- {roll: {notation: d6, dice: [3, 4]}, refused: yes}"
    assert log_with(a_face_too_many, "slipped.jsonl") == log_with("", "clean.jsonl")


def test_a_refusal_that_was_not_expected_stops_the_run(write):
    run = scenarios.run(write("- advance: next\n- note: Never reached"))
    assert (run.actions, [each.place for each in run.failures]) == (0, ["s.yaml:1"])


def test_an_aliased_step_means_whoever_has_the_name_by_then():
    campaign = play(
        """
        - pack.wolf: Ash
        - &bite {pack.injure: {who: Ash, level: slight}, when: {Ash.injury: none}}
        - rename: {name: Ash, to: Elder}
        - pack.wolf: Ash
        - *bite
        """
    )
    assert (campaign.get("Elder.injury"), campaign.get("Ash.injury")) == ("slight", "slight")


def test_an_include_is_found_from_the_file_that_names_it(write):
    write("rules: {clock.sunset: '8:00'}\nsteps: [include: month.yaml]", "parts/two.yaml")
    write("- advance: 1 moon\n- expect: {clock.moon: 2}", "parts/month.yaml")
    run = scenarios.run(write("- include: parts/two.yaml\n- include: parts/month.yaml"))
    assert [each.place for each in run.failures] == [f"{Path('parts/month.yaml')}:2"]
    assert (run.campaign.get("clock.moon"), run.campaign.state.clock.sunset) == (3, 8 * 3_600)


def test_anchors_and_merges_work():
    play(
        """
        - pack.wolf: &pup {name: Acorn, rank: pup, age: 2}
        - pack.wolf: {<<: *pup, NAME: Spark}
          expect: {Spark.age: 2}
        """
    )


def test_several_scenarios_get_a_line_each_and_the_worst_status(write):
    write("- note: Fine", "all/good.yaml")
    assert moonledger("run all valley").count("Passed") == 2
    write("- expect: {clock.moon: 2}", "all/deep/wrong.YML")
    assert "FAILED" in moonledger("run all", status=1)
    write("- nonsense", "all/bad.yaml")
    assert "Passed" in moonledger("run all", status=2)
    assert "saves one campaign" in moonledger("run all --log log", status=2)


def test_bad_input_saves_no_log(write):
    moonledger("run", write("- note: Rain\n- pack.cull: Nobody"), "--log", "log", status=2)
    assert not Path("log").exists()


def test_an_example_can_be_printed_and_run_as_a_file(write):
    assert "valley" in moonledger("examples")
    write(moonledger("examples valley"))
    copy, bundled = (moonledger_json("run", name, "--seed", 1) for name in ("s.yaml", "Valley"))
    assert copy["state"] == bundled["state"]
    assert "Did you mean valley?" in moonledger("run valey", status=2)
