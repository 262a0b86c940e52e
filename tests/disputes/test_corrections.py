"""Undo, amend, late posts and what-ifs, as a GM uses them."""

from pathlib import Path

import pytest

from moonledger.engine import BadInput, Campaign, Refused, Unconfirmed
from support import moonledger, moonledger_json, play

CAST = """
    - pack.found: {name: Ice, element: ice}
    - pack.wolf: {name: Ash, pack: Ice}
    - pack.wolf: {name: Birch, pack: Ice}
    - pack.wolf: {name: Cinder, pack: Ice}
"""
LEAN_MOON = """
    - pack.hunt: {prey: bison, hunters: Ice, dice: [5]}
    - advance: 1 moon
"""
LOG = Path("log.jsonl")


@pytest.fixture
def starved():
    """Entry 5 missed the bison by one, and entry 6 left the pack starving."""
    return play(CAST, LEAN_MOON, log=LOG)


def faces(campaign, entry):
    return [roll.faces for roll in campaign.why(entry).entry.rolls]


def test_a_correction_that_changes_later_outcomes_is_shown_first(starved):
    written = LOG.read_bytes()
    said = moonledger("amend log.jsonl 5 tactics=yes --reason 'they flanked it'", status=1)
    assert all(words in said for words in ("starving", "fed", "--yes"))
    assert LOG.read_bytes() == written
    moonledger("amend log.jsonl 5 tactics=yes --reason 'they flanked it' --yes")
    assert starved.get("Ice.hunger") == "fed"
    assert LOG.read_bytes().startswith(written)


def test_consent_covers_only_what_was_shown(starved):
    with pytest.raises(Unconfirmed) as asked:
        starved.amend(5, tactics=True, reason="they flanked it")
    assert [change.number for change in asked.value.brings.changes] == [5, 6]
    starved.do("pack.hunt", prey="elk", hunters="Ice")
    with pytest.raises(Unconfirmed) as again:
        starved.amend(5, tactics=True, reason="they flanked it", yes=asked.value)
    assert starved.amend(5, tactics=True, reason="they flanked it", yes=again.value).number == 8


@pytest.mark.parametrize("report", ["replay log.jsonl", "why log.jsonl 5"])
@pytest.mark.parametrize("view", ["", "--players"])
def test_the_story_shows_the_old_ruling_the_new_and_the_reason(starved, report, view):
    starved.amend(5, tactics=True, reason="they flanked it", yes=True)
    said = moonledger(f"{report} {view}")
    assert all(words in said for words in ("gets away", "is caught", "they flanked it"))


def test_undo_takes_the_last_live_action_each_time(starved):
    moonledger("undo log.jsonl --reason slip")
    assert starved.get("clock.moon") == 1
    moonledger("undo log.jsonl --reason slip")
    assert [each.entry.number for each in starved.story() if not each.live] == [5, 6]
    assert starved.do("note", text="Onward").number == 9


def test_undo_and_redo_fire_a_deadline_once(starved):
    undone = starved.undo(6, reason="too soon")
    assert starved.get("Ash.age") == 24
    starved.undo(undone.number, reason="it was time")
    assert starved.get("Ash.age") == 25


def test_an_entry_that_has_become_illegal_is_named_and_nothing_is_written():
    campaign = play(
        CAST, "- pack.territory: Ford", "- pack.mark: {territory: Ford, wolves: Ice}", log=LOG
    )
    written = LOG.read_bytes()
    said = moonledger("undo log.jsonl 4 --reason 'never joined' --yes", status=1)
    assert all(words in said for words in ("entry 6", "pack.mark", "--drop 6"))
    assert LOG.read_bytes() == written
    moonledger("undo log.jsonl 4 --reason 'never joined' --drop 6 --yes")
    assert (campaign.get("Ford.holder"), campaign.get("Ice.size")) == (None, 2)
    assert "Cinder" in moonledger("replay log.jsonl")


def test_typed_dice_that_no_longer_fit_refuse_a_correction():
    play(CAST, "- pack.hunt: {prey: elk, hunters: Ice, dice: [1, 3]}", log=LOG)
    assert "entry 5" in moonledger("undo log.jsonl 4 --reason slip --yes", status=1)


def test_a_late_post_goes_in_its_place_and_moves_no_later_dice(seed):
    campaign = play(CAST, *["- pack.hunt: {prey: salmon, hunters: Ice}"] * 2, seed=seed, log=LOG)
    before = faces(campaign, 5), faces(campaign, 6)
    moonledger("do log.jsonl pack.hunt prey=deer hunters=Ice --before 5 --yes")
    assert [each.entry.number for each in campaign.story()] == [1, 2, 3, 4, 8, 5, 6]
    assert (faces(campaign, 5), faces(campaign, 6)) == before


def test_amending_who_rolled_keeps_the_dice(seed):
    others = "- pack.found: {name: Fire, element: other}\n- pack.wolf: {name: Soot, pack: Fire}"
    campaign = play(CAST, others, "- pack.hunt: {prey: elk, hunters: Ash}", seed=seed)
    fell = campaign.why(7).entry.rolls[0]
    campaign.do("rename", name="Soot", to="Smoke")
    campaign.amend(7, hunters="Smoke", reason="the wrong pack", yes=True)
    roll = campaign.why(7).entry.rolls[0]
    assert (roll.address, roll.faces, campaign.names(roll.who)) == (
        fell.address,
        fell.faces,
        "Fire",
    )
    assert campaign.verify().ok
    assert campaign.for_players().verify().ok


def test_a_night_that_a_correction_adds_leaves_the_other_nights_their_dice(seed):
    campaign = play(
        """
        - garou.character: {name: Wolf, gnosis: 6}
        - garou.ward: {who: Wolf, span: 22 hours}
        - advance: 3 days
        """,
        seed=seed,
    )

    def sunsets():
        return [r.address for r in campaign.why(3).entry.rolls if r.rule == "garou.moonrise"]

    before = sunsets()
    campaign.undo(2, reason="there was no ward", yes=True)
    assert (len(before), sunsets()[1:]) == (2, before)


def test_an_advance_can_be_amended_from_a_span_to_a_time(starved):
    starved.amend(6, to="2000-01-05 12:00", reason="only a few days")
    assert starved.get("clock.now") == "2000-01-05 12:00"


def test_an_amendment_can_be_undone_only_after_later_ones(starved):
    first = starved.amend(5, tactics=True, reason="one", yes=True)
    second = starved.amend(5, prey="elk", reason="two", yes=True)
    with pytest.raises(Refused, match=f"undo entry {second.number}"):
        starved.undo(first.number, reason="three", yes=True)
    for correction in (second, first):
        starved.undo(correction.number, reason="back", yes=True)
    assert starved.get("Ice.hunger") == "starving"


def test_what_cannot_be_corrected_is_refused(starved):
    starved.do("reveal")
    starved.undo(5, reason="slip", yes=True)
    written = LOG.read_bytes()
    for words, cause in {
        "undo log.jsonl 7": "reveal",
        "undo log.jsonl 2 --drop 7": "reveal",
        "undo log.jsonl 5": "undo entry 8",
        "amend log.jsonl 8 prey=elk": "is a correction",
        "amend log.jsonl 2 secret=yes": "secrecy",
        "amend log.jsonl 2 rank=wolf": "change nothing",
        "do log.jsonl reveal --before 3": "cannot be posted late",
    }.items():
        assert cause in moonledger(f"{words} --reason r --yes", status=1)
    assert "no entry 99" in moonledger("undo log.jsonl 99 --reason r", status=2)
    assert "reason" in moonledger("undo log.jsonl 6", status=2)
    assert "Did you mean rank" in moonledger("amend log.jsonl 2 rnak=pup --reason r", status=2)
    assert LOG.read_bytes() == written


def test_whatif_shows_the_first_difference_and_today_and_writes_nothing(starved):
    written = LOG.read_bytes()
    supposed = moonledger_json("whatif log.jsonl 5 tactics=yes")
    assert supposed["first"] == 5
    assert supposed["state"] == {"Ice.hunger": {"before": "starving", "after": "fed"}}
    assert LOG.read_bytes() == written


@pytest.mark.parametrize(
    "rule", ["pack.plenty=two_or_more", "pack.recovery=three_moons, pack.plenty = two_or_more"]
)
def test_whatif_tries_another_reading_of_a_rule(rule):
    play(CAST, LEAN_MOON.replace("bison", "elk"), log=LOG)
    supposed = moonledger_json("whatif", LOG, 1, "--rule", rule)
    assert supposed["first"] == 6
    assert supposed["state"]["Ice.hunger"] == {"before": "stable", "after": "fed"}


def test_whatif_lists_what_would_be_refused(starved):
    starved.do("pack.injure", who="Cinder", level="slight")
    assert "No longer allowed" in moonledger("whatif log.jsonl 4 --without")
    with pytest.raises(BadInput):
        starved.whatif(4)


def test_a_fork_has_new_dice_unless_told_to_keep_them(starved):
    moonledger("fork log.jsonl new.jsonl --at 4")
    moonledger("fork log.jsonl same.jsonl --same-dice")
    new, same = Campaign.open("new.jsonl"), Campaign.open("same.jsonl")
    assert Path("same.jsonl").read_bytes() == LOG.read_bytes()
    assert (new.get("clock.moon"), new.seed == starved.seed) == (1, False)
    rolled = [each.do("roll", notation="30d6").rolls[0].faces for each in (starved, same, new)]
    assert rolled[0] == rolled[1] != rolled[2]
    assert new.seed not in moonledger("replay new.jsonl --players --json")
    assert "already exists" in moonledger("fork log.jsonl new.jsonl", status=2)


def test_a_fork_may_begin_part_way_through_an_advance(starved):
    branch = starved.fork(at="2000-01-15 12:00")
    assert (branch.get("clock.now"), branch.get("Ash.age")) == ("2000-01-15 12:00", 24)
    assert branch.verify().ok


def test_diff_says_where_two_campaigns_part_and_how_they_differ(starved):
    starved.fork("branch.jsonl", at=4, same_dice=True).do("pack.injure", who="Ash", level="slight")
    found = moonledger_json("diff log.jsonl branch.jsonl")
    assert (found["same"], found["shared"], found["first"]) == (False, 4, 5)
    assert found["state"]["Ash.injury"] == {"before": "none", "after": "slight"}
    assert moonledger_json("diff log.jsonl log.jsonl")["same"]


def test_a_range_that_holds_a_correction_holds_what_it_changed(starved):
    starved.do("note", text="A complaint")
    starved.amend(5, tactics=True, reason="they flanked it", yes=True)
    starved.do("note", text="Onward")
    assert [each.entry.number for each in starved.story(since=8)] == [5, 6, 9]
    assert [each.entry.number for each in starved.story(since=4, until=8)] == [4, 5, 6, 7]
