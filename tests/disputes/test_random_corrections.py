"""What holds of corrections, tried on random campaigns of all five systems."""

import pytest

from improv import Improviser
from improv.meddling import meddle
from moonledger.engine import Campaign
from moonledger.events.base import Made
from moonledger.ui.reports.sheets import state_data


def meddled(seed, rounds=14, path=None):
    campaign, improviser = Campaign.create(path, seed=seed), Improviser(seed, secrets=0.08)
    for _ in range(rounds):
        for _ in improviser.play(campaign, 10):
            pass
        for _ in range(4):
            meddle(campaign, improviser)
    assert len(campaign.head().rewinds) > rounds / 2
    return campaign


def live(campaign):
    return [passage.entry for passage in campaign.story() if passage.live]


def faces(entry):
    return [face for roll in entry.rolls for face in roll.faces]


def test_a_corrected_campaign_is_one_played_that_way_with_the_same_dice(seed):
    campaign, straight, ids = meddled(seed), Campaign.create(seed="other dice"), {}

    def translated(value):
        if isinstance(value, list):
            return [translated(each) for each in value]
        return (
            value | {"id": ids[value["id"]]} if isinstance(value, dict) and "id" in value else value
        )

    for entry in live(campaign):
        fields = {name: translated(value) for name, value in entry.action.items() if name != "type"}
        fields |= {"dice": faces(entry)} | ({"secret": True} if entry.secret else {})
        outcome = straight.do(entry.action["type"], yes=True, **fields)
        made = ([e.id for e in each.events if isinstance(e, Made)] for each in (entry, outcome))
        ids.update(zip(*made, strict=True))
    assert state_data(straight.state) == state_data(campaign.state)
    assert straight.state.clock == campaign.state.clock


def test_corrections_only_append_and_the_result_verifies(seed, tmp_path):
    path = tmp_path / "campaign.jsonl"
    campaign, improviser = Campaign.create(path, seed=seed), Improviser(seed, secrets=0.08)
    written, ledger = b"", b""
    for _ in range(30):
        list(improviser.play(campaign, 4))
        promised = meddle(campaign, improviser)
        improviser.check(campaign.state)
        if promised:
            assert promised.after.things == campaign.state.things
        before, written = written, path.read_bytes()
        published, ledger = ledger, b"".join(campaign.ledger())
        assert written.startswith(before)
        assert ledger.startswith(published)
    campaign.do("reveal")
    assert campaign.verify().problems == []
    checked = campaign.for_players().verify()
    assert checked.problems == []
    assert checked.rolls
    assert not checked.unrevealed


def test_undoing_a_correction_restores_the_story_and_its_dice(seed):
    campaign, improviser = meddled(seed, rounds=4), Improviser(f"more {seed}")
    reversals = 0
    for _ in range(25):
        before = (
            [(entry.number, faces(entry)) for entry in live(campaign)],
            state_data(campaign.state),
        )
        if correction := meddle(campaign, improviser):
            campaign.undo(correction.number, reason="second thoughts", yes=True)
            after = [(entry.number, faces(entry)) for entry in live(campaign)]
            assert (after, state_data(campaign.state)) == before
            reversals += 1
    assert reversals
    assert campaign.verify().problems == []


@pytest.mark.parametrize("between", [[], ["note"], ["reveal"], ["reveal", "note", "reveal"]])
def test_undoing_and_redoing_never_yields_a_fresh_die(seed, between):
    campaign, improviser = Campaign.create(seed=seed), Improviser(seed)
    redone = 0
    for name, fields, outcome in improviser.play(campaign, 70):
        if outcome.rolls and not any(isinstance(event, Made) for event in outcome.events):
            campaign.undo(outcome.number, reason="fishing")
            for action in between:
                campaign.do(action, **({"text": "Hm."} if action == "note" else {}))
            assert faces(campaign.do(name, yes=True, **fields).entry) == faces(outcome.entry)
            redone += 1
    assert redone
    assert campaign.for_players().verify().problems == []


def test_a_fork_from_any_entry_has_the_state_of_then_and_verifies(seed):
    campaign = meddled(seed, rounds=5)
    for entry in live(campaign)[::9]:
        times = [entry.number, campaign.moment(entry.number).get("clock.now")]
        for at in times:
            branch = campaign.fork(at=at)
            assert state_data(branch.state) == state_data(campaign.moment(at).state)
            branch.do("roll", notation="3d6")
            branch.do("reveal")
            assert branch.verify().problems == []
            assert branch.for_players().verify().problems == []


def test_a_twin_that_reloads_after_every_action_agrees(tmp_path, long):
    """Under --long, 100,000 actions: 200 campaigns of 500."""
    for seed in range(200 if long else 1):
        campaign, improviser = Campaign.create(seed=seed), Improviser(seed, secrets=0.05)
        twin = Improviser(seed, secrets=0.05)
        path = tmp_path / f"{seed}.jsonl"
        Campaign.create(path, seed=seed)
        for count, (name, fields, _) in enumerate(improviser.play(campaign, 500 if long else 150)):
            Campaign.open(path).do(name, yes=True, **fields)
            if count % 10 == 9 and count > len(improviser.cast):
                twin.random.setstate(improviser.random.getstate())
                twin.names = improviser.names
                meddle(campaign, improviser)
                meddle(Campaign.open(path), twin)
            improviser.check(campaign.state)
            assert Campaign.open(path).link == campaign.link
        assert Campaign.open(path).state == campaign.state
        assert campaign.verify().problems == []
        path.unlink()


def test_a_snapshot_changes_no_correction_and_no_past(seed, tmp_path, monkeypatch):
    monkeypatch.setattr("moonledger.projections.snapshot.WORTH_SAVING", 4_000)
    saved, plain = meddled(seed, rounds=8, path=tmp_path / "log.jsonl"), meddled(seed, rounds=8)
    assert (tmp_path / "log.jsonl.snapshot").exists()
    assert saved.link == plain.link
    for entry in live(plain)[-20::3]:
        assert saved.moment(entry.number).state.things == plain.moment(entry.number).state.things
