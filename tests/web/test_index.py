"""An index that has followed a campaign gives the answers that reading the log afresh gives."""

from improv import Improviser
from improv.meddling import meddle
from moonledger.engine import Campaign
from moonledger.projections import checkpoints
from moonledger.projections.checkpoints import Stop
from moonledger.projections.clock import show_time
from moonledger.ui.reports.sheets import state_data
from moonledger.ui.web.pages import Chronicle


def test_it_follows_appends_and_corrections(seed, monkeypatch):
    monkeypatch.setattr(checkpoints, "STRIDE", 2_000)
    monkeypatch.setattr(checkpoints, "STRIDE_PER_THING", 0)
    campaign = Campaign.create(seed=f"indexed {seed}")
    improviser = Improviser(seed, ["pack", "forsaken"], secrets=0.15)
    random, chronicle = improviser.random, Chronicle(campaign)
    for _ in range(15):
        list(improviser.play(campaign, 8))
        if random.random() < 0.7:
            meddle(campaign, improviser)
        chronicle.prepare()
        with chronicle.pages() as pages, Chronicle(campaign).pages() as afresh:
            rows = pages.index.rows
            assert rows == afresh.index.rows
            told = [pages.index.passage(pages.history, place) for place in range(len(rows))]
            assert [each for each in told if not each.entry.correction] == list(campaign.story())
            live = [at for at, each in enumerate(told) if each.live and not each.entry.correction]
            places = sorted(random.sample(live, 4))
            for place, state in zip(places, pages.states(places), strict=True):
                assert state_data(state) == state_data(campaign.moment(rows[place].number).state)
    assert campaign.head().rewinds


def test_it_stops_at_any_time(seed, monkeypatch):
    monkeypatch.setattr(checkpoints, "STRIDE", 2_000)
    monkeypatch.setattr(checkpoints, "STRIDE_PER_THING", 0)
    campaign = Campaign.create(seed=f"indexed {seed}")
    improviser = Improviser(seed, ["forsaken"])
    list(improviser.play(campaign, 150))
    clock, chronicle = campaign.state.clock, Chronicle(campaign)
    times = sorted(improviser.random.randint(clock.start, clock.now) for _ in range(20))
    with chronicle.pages() as pages:
        stops = [Stop(pages.index.taken_by(time), time) for time in times]
        states = chronicle.checkpoints.states(pages.history, stops)
        for time, state in zip(times, states, strict=True):
            then = campaign.moment(show_time(time)).state
            assert (state.clock, state_data(state)) == (then.clock, state_data(then))
