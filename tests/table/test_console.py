import shlex

import pytest
from hypothesis import given
from hypothesis import strategies as st

from moonledger.engine import Campaign
from moonledger.engine.dice import NeedsDice
from moonledger.engine.forms import Draft
from moonledger.engine.systems import every_system
from moonledger.events.errors import BadInput, MoonledgerError, Unconfirmed
from moonledger.ui.completion import completions
from moonledger.ui.console import VERBS, answer
from moonledger.ui.lines import split
from moonledger.ui.terminal import render


def said(campaign, line, **options):
    return "\n".join(render(answer(campaign, line, **options).blocks()))


def last(campaign):
    return campaign.moment().last.action


@pytest.mark.parametrize(
    "line",
    [
        "hunt elk hunters=O'Hara Longfang,Ash dice=6",
        "pack.hunt prey=elk hunters='O'Hara Longfang,Ash' dice=6",
        'do HUNT Elk "hunters=o\'hara longfang, ash" dice=6',
        'hunt elk hunters="O\'Hara Longfang",Ash dice=6',
        "hunt elk hunters='O'\"'\"'Hara Longfang,Ash' dice=6",
    ],
)
def test_an_action_reads_the_same_with_or_without_quotes(game, line):
    answer(game, line)
    assert game.get("last.roll.hunters") == ["O'Hara Longfang", "Ash"]
    assert game.get("Fire.food") == 2


@pytest.mark.parametrize(
    "text", ["'Tis the wolves' night", 'She said "run" -- and ran', r"C:\den", "don't"]
)
def test_a_note_keeps_its_punctuation(game, text):
    answer(game, f"note {text}")
    assert last(game)["text"] == text


def test_quotes_keep_what_looks_like_a_field_or_an_option(game):
    answer(game, "note text='x=3 --yes' --reason the map says so")
    assert last(game) == {"type": "note", "text": "x=3 --yes", "reason": "the map says so"}


def test_a_word_that_systems_share_means_the_system_in_play():
    campaign = Campaign.create()
    with pytest.raises(BadInput, match=r"could be .*forsaken\.damage.*wfrp\.damage"):
        answer(campaign, "damage Greta")
    answer(campaign, "wfrp.character Greta")
    assert "wfrp.damage" in said(campaign, "help damage")


def test_among_systems_in_play_the_words_decide():
    campaign = Campaign.create()
    answer(campaign, "wfrp.character Greta")
    answer(campaign, "forsaken.character Mara")
    for line, meant in (
        ("damage Mara amount=2 kind=lethal", "forsaken.damage"),
        ("roll wits+1 who=Mara", "forsaken.roll"),
        ("roll 2d6", "roll"),
    ):
        answer(campaign, line)
        assert last(campaign)["type"] == meant
    with pytest.raises(BadInput, match="Did you mean Mara"):
        answer(campaign, "roll wits who=Mra")


def test_undo_takes_an_entry_and_a_reason_or_neither(game):
    answer(game, "undo")
    assert "Ridge" not in said(game, "state")
    assert "Taken back at the table" in said(game, "why 9")
    answer(game, "undo 8 it's the wrong map")
    assert "it's the wrong map" in said(game, "why 8")


@pytest.mark.parametrize("line", ["undo 8x", "undo 7,8", "undo entry 8", "undo 8 7", "undo --al"])
def test_a_slip_in_an_undo_voids_nothing(game, line):
    before = game.link
    with pytest.raises(BadInput):
        answer(game, line)
    assert game.link == before


def test_a_correction_that_changes_later_outcomes_waits_for_consent(game):
    answer(game, "hunt elk hunters=Fire dice=4")
    answer(game, "advance moon_end")
    with pytest.raises(Unconfirmed) as asked:
        answer(game, "amend 10 tactics=yes reason=a good plan")
    assert game.get("Fire.hunger") == "starving"
    answer(game, "amend 10 tactics=yes reason=a good plan", yes=asked.value)
    assert game.get("Fire.hunger") == "stable"


def test_a_late_post_goes_in_before_an_entry(game):
    answer(game, "advance moon_end")
    answer(game, "hunt bison hunters=Fire dice=6 --before 10 --yes")
    assert game.get("Fire.hunger") == "fed"


def test_each_roll_is_asked_for_in_turn_and_an_empty_reply_leaves_the_rest_to_the_seed(game):
    line = "hunt elk hunters=Fire dice=ask"
    with pytest.raises(NeedsDice, match=r"pack\.hunt needs 1d6"):
        answer(game, line)
    with pytest.raises(NeedsDice, match=r"pack\.mishap needs 1d3"):
        answer(game, line, faces=[["1"]])
    answer(game, line, faces=[["1"], []])
    assert [roll.typed for roll in game.moment().last.rolls] == [True, False]


@pytest.mark.parametrize(("words", "paused"), [("", True), ("pause=no", False)])
def test_advance_pauses_at_a_players_choice_unless_told_not_to(words, paused):
    campaign = Campaign.create(seed="x", start="2000-01-21 09:00")
    answer(campaign, "garou.character Mara")
    told = said(campaign, f"advance 20 days {words}")
    assert (campaign.get("clock.now") < "2000-02-10 09:00") == paused
    assert ("Paused at" in told) == paused


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("why", "Entry 9"),
        ("why O'Hara Longfang.age", "is 24"),
        ("state Fire.size at=4", "2"),
        ("odds hunt elk hunters=Fire", "1/3"),
        ("due", "will starve"),
        ("replay Pip", "Pip joins Frost"),
        ("replay --from 9", "Ridge"),
        ("whatif last holder=Frost", "Nothing was written"),
        ("rules pack.plenty", "two_or_more"),
        ("actions pack", "pack.omen"),
        ("help hunt", "tactics"),
        ("help", "undo [ENTRY]"),
    ],
)
def test_questions_are_answered_and_write_nothing(game, line, expected):
    before = game.link
    assert expected in said(game, line)
    assert game.link == before


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("hu", ["hunt"]),
        ("pack.hu", ["pack.hunt"]),
        ("und", ["undo"]),
        ("hunt b", ["beaver", "boar", "bison"]),
        ("hunt elk hu", ["hunters="]),
        ("hunt elk pr", []),
        ("hunt prey=elk hunters=Ash, el", ["Élan"]),
        ("hunt prey=elk hunters=o'hara l", ["O'Hara Longfang"]),
        ("hunt elk hunters=Ash tactics=", ["yes", "no"]),
        ("hunt elk dice=", ["ask"]),
        ("mark territory=", ["Ford", "Ridge"]),
        ("advance moon", ["moon_end"]),
        ("odds hunt ra", ["rabbit"]),
        ("amend 3 rank=high", ["high_alpha"]),
        ("state ash.inj", ["Ash.injury"]),
        ("rules pack.mis", ["pack.mishap"]),
        ("nonsense x=", []),
    ],
)
def test_completion(game, line, expected):
    found = completions(line, game)
    assert [each.text for each in found] == expected
    assert all(line.endswith(each.typed) for each in found)


def test_every_actions_example_splits_as_a_shell_would_split_it():

    for action in (action for system in every_system() for action in system.actions):
        ours, shells = split(action.example).words, shlex.split(action.example)
        drafts = [Draft.from_words(action.type, words) for words in (ours, shells)]
        assert drafts[0].given == drafts[1].given


PIECES = [*"'\"=,.[ ", "hunt", "Ash", "1", "last", "dice=", "--yes", "--drop", "at=", "é", "\0"]


@given(st.sampled_from([*VERBS, "do", "note", "advance"]), st.lists(st.sampled_from(PIECES)))
def test_any_line_is_answered_or_clearly_refused(word, pieces):
    campaign = Campaign.create(seed="x")
    campaign.do("pack.wolf", name="Ash")
    line, before = f"{word} {''.join(pieces)}", campaign.link
    assert all(line.endswith(each.typed) for each in completions(line, campaign))
    try:
        said(campaign, line)
    except MoonledgerError:
        assert campaign.link == before
