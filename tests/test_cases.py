"""The acceptance cases and the bundled scenarios pass on any seed."""

import pytest

from moonledger import scenarios
from support import ROOT

CASES = sorted((ROOT / "tests/cases").glob("*.yaml"))


@pytest.mark.parametrize("case", CASES, ids=lambda path: path.stem)
def test_a_case_passes(case, seed):
    run = scenarios.run(case, seed=seed)
    assert [str(failure) for failure in run.failures] == []
    assert run.checks


@pytest.mark.parametrize("name", scenarios.bundled())
def test_a_bundled_scenario_runs_whoever_dies(name, long):
    scenario = scenarios.load(name)
    for seed in range(2_000 if long else 40):
        assert [str(each) for each in scenarios.run(scenario, seed=seed).failures] == [], seed
