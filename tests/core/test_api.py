from datetime import datetime, timedelta
from pathlib import Path

import pytest
from attrs.exceptions import FrozenInstanceError

from moonledger.engine import BadInput, Campaign, Refused, Unconfirmed
from moonledger.engine.forms import Draft
from moonledger.engine.pack.hunt import Hunt


@pytest.fixture
def campaign():
    campaign = Campaign.create("log", seed=7, start=datetime(2027, 1, 8, 9))
    campaign.do("pack.found", name="Red", element="other")
    campaign.do("pack.wolf", name="Ash", pack="Red")
    return campaign


def test_an_outcome_has_frozen_events_and_is_on_disk(campaign):
    outcome = campaign.do("pack.hunt", prey="deer", hunters=["Ash"], tactics=True, dice=[4])
    assert (outcome.number, outcome.rolls[0].total) == (3, 4)
    with pytest.raises(FrozenInstanceError):
        outcome.rolls[0].total = 6
    assert Campaign.open("log").why(3).entry == outcome.entry


def test_python_values_and_typed_actions_are_taken(campaign):
    campaign.do("advance", span=timedelta(hours=36))
    campaign.do(Hunt(prey="elk", hunters=(campaign.state.find("Ash"),), dice=(6,)))
    assert (campaign.get("clock.now"), campaign.get("Red.food")) == ("2027-01-09 21:00", 2)
    assert campaign.get("Red.food", at=datetime(2027, 1, 9)) == 0


def test_a_refusal_names_its_rule(campaign):
    with pytest.raises(Refused) as refusal:
        campaign.do("pack.omen", who="Ash", text="A raven")
    assert refusal.value.rule == "pack.omen"


def test_an_unconfirmed_action_leaves_no_trace(campaign):
    campaign.do("roll", notation="d6", ref="forum/1")
    with pytest.raises(Unconfirmed) as asked:
        campaign.do("roll", notation="d6", ref="forum/1")
    outcome = campaign.do("roll", notation="d6", ref="forum/1", yes=asked.value)
    assert (outcome.number, outcome.rolls[0].address) == (4, "1/open/roll/-/1")


def test_a_batch_is_all_or_nothing_and_names_every_bad_action(campaign):
    before = Path("log").read_bytes()
    rows = {"one": "Birch", "two": "Ash", "three": "Clay", "four": "a, b"}
    with pytest.raises(BadInput, match=r"(?s)two: .*four: "):
        campaign.do_all((row, Draft("pack.wolf", [("name", name)])) for row, name in rows.items())
    assert Path("log").read_bytes() == before
    assert campaign.do("pack.wolf", name="Birch").number == 3


def test_each_handle_sees_what_another_wrote(campaign):
    other, players = Campaign.open("log"), campaign.for_players()
    assert players.get("Red.size") == 1
    other.do("pack.wolf", name="Birch", pack="Red")
    assert campaign.do("pack.wolf", name="Clay", pack="Red").number == 4
    assert other.get("Red.size") == players.get("Red.size") == 3
