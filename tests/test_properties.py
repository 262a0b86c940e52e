"""What holds of any campaign, tried on random play in each system and in all together."""

import json
from itertools import islice

import pytest

from improv import Improviser, improvised
from moonledger.engine import Campaign, MoonledgerError
from moonledger.engine.chances import chances_of
from moonledger.engine.systems import system_named
from moonledger.events.core import Moved
from moonledger.events.registry import BUNDLED
from moonledger.projections.storage import dump_state, load_state
from moonledger.ui.reports.due import due_report
from moonledger.ui.reports.sheets import state_report, summaries
from moonledger.ui.reports.story import story_report
from moonledger.ui.reports.why import ruling_report
from moonledger.ui.terminal import render

MIXES = {**{name: (name,) for name in BUNDLED}, "mixed": BUNDLED}
pytestmark = pytest.mark.parametrize("systems", MIXES.values(), ids=MIXES)


def reloaded(campaign):
    return Campaign(campaign.store)


def test_invariants_hold_and_replay_equals_live(systems, seed):
    campaign, improviser = Campaign.create(seed=seed), Improviser(seed, systems, secrets=0.05)
    for count, _ in enumerate(improviser.play(campaign, 300)):
        improviser.check(campaign.state)
        if count % 25 == 0:
            assert reloaded(campaign).state == campaign.state
    assert reloaded(campaign).state == campaign.state
    assert load_state(json.loads(json.dumps(dump_state(campaign.state)))) == campaign.state


def test_a_refusal_changes_nothing(systems, seed):
    campaign, improviser = improvised(seed, 40, systems), Improviser(f"after {seed}", systems)
    refusals = 0
    for _ in range(150):
        name, fields = improviser.propose(campaign.state)
        before = campaign.link, campaign.state.copy()
        try:
            campaign.do(name, **fields)
        except MoonledgerError:
            refusals += 1
            assert (campaign.link, campaign.state) == before
    assert refusals


def test_slicing_time_changes_nothing(systems, seed):
    whole, sliced = Campaign.create(seed=seed), Campaign.create(seed=seed)
    improviser = Improviser(seed, systems)
    for name, fields, outcome in improviser.play(whole, 120):
        start, end = outcome.entry.at, whole.state.clock.now
        if name != "advance":
            sliced.do(name, yes=True, **fields)
            continue
        events = []
        for cut in [*sorted(improviser.random.randint(start, end) for _ in range(2)), end]:
            span = f"{cut - sliced.state.clock.now} seconds"
            events += sliced.do("advance", span=span, yes=True).events
        for _ in range(2):
            whole.do("note", text="Keeps the entry numbers, and so the ids, in step.")
        assert _happenings(events) == _happenings(outcome.events)
        assert _sheets(sliced) == _sheets(whole)


def test_every_action_comes_up(systems):
    played = set()
    for seed in range(4):
        campaign = Campaign.create(seed=seed)
        played |= {
            name for name, _, _ in Improviser(seed, systems).play(campaign, 300 * len(systems))
        }
    assert {action.type for name in systems for action in system_named(name).actions} <= played


@pytest.mark.parametrize("players", [False, True], ids=["gm", "players"])
def test_all_of_it_can_be_told(systems, seed, players):
    campaign = improvised(seed, 200, systems, secrets=0.1)
    view = campaign.for_players() if players else campaign
    reports = [story_report(view), state_report(view), due_report(view.state)]
    reports += [state_report(view, thing.name) for thing in view.state.things.values()]
    reports += [ruling_report(view, passage) for passage in view.story()]
    for report in reports:
        text = "\n".join(render(report.blocks()))
        assert text.strip()
        assert "None" not in text
        assert report.data() is not None
    assert "None" not in "\n".join(render(summaries(view.state)))


def test_every_roll_had_a_chance_of_its_outcome(systems, seed):
    rolls = (roll for each in improvised(seed, 150, systems).story() for roll in each.entry.rolls)
    for roll in islice(rolls, 120):
        chances = chances_of(roll)
        assert sum(chances.values()) == pytest.approx(1)
        assert chances[roll.outcome] > 0


def _happenings(events):
    return [event for event in events if not isinstance(event, Moved)]


def _sheets(campaign):
    return campaign.state.things, campaign.state.dice, campaign.state.clock
