"""Logs that earlier versions wrote must keep opening, whole, with the same state.

Beside each `NAME.jsonl` is `NAME.json`: its `state --json`, and the link of its players' ledger.
Add to them when the format or a scenario is new. Never write one again.
"""

import json
import shutil

import pytest

from moonledger import scenarios
from moonledger.engine import Campaign
from support import ROOT, moonledger, moonledger_json

GOLDEN = sorted((ROOT / "tests/golden").glob("*.jsonl"))


@pytest.fixture(params=GOLDEN, ids=lambda path: path.stem)
def then(request):
    shutil.copy(request.param, "log.jsonl")
    return json.loads(request.param.with_suffix(".json").read_bytes())


def test_it_has_the_state_that_it_had(then):
    today = moonledger_json("state log.jsonl")
    assert today.keys() == then["state"].keys()
    for name, sheet in then["state"].items():
        assert {field: today[name][field] for field in sheet} == sheet


def test_its_links_and_dice_still_hold(then):
    campaign = Campaign.open("log.jsonl")
    assert [each for each in campaign.verify().problems if each.kind != "ruling"] == []
    assert campaign.for_players().link == then["ledger"]


def test_it_can_be_told_and_played_on(then):
    moonledger("do log.jsonl advance 1 day --yes")
    assert "Time passes" in moonledger("replay log.jsonl")


def test_every_bundled_scenario_has_one():
    assert set(scenarios.bundled()) <= {path.stem for path in GOLDEN}
