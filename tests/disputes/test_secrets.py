"""The players' view holds no secret, nor any sign of one."""

import re

import pytest

from improv import Improviser
from moonledger.engine import Campaign, MoonledgerError
from moonledger.engine.forms import Draft
from moonledger.engine.seed import key_of
from support import moonledger, play

SEED = "a seed that players must never see"
CAST = """
    - pack.found: {name: Earth, element: earth}
    - pack.wolf: {name: Ash, pack: Earth, rank: shaman}
"""
REPORTS = ["state", "due", "replay", "luck", "verify"]


def seen_by_players(log):
    campaign = Campaign.open(log)
    players = campaign.for_players()
    asks = [[report] for report in REPORTS]
    asks += [["why", each.entry.number] for each in list(players.story())[::7]]
    asks += [["state", thing.name] for thing in list(players.state.things.values())[::5]]
    shown = [
        moonledger(command, log, *words, "--players", *form)
        for command, *words in asks
        for form in ([], ["--json"])
    ]
    return "\n".join([*shown, b"".join(campaign.ledger()).decode()])


def disguised(fields, cast):
    """The fields of an action of the cast, for a second cast with names of its own."""
    return {
        name: f"Hidden {each}"
        if isinstance(each, str) and each in cast and name != "element"
        else each
        for name, each in fields.items()
    }


def plot(campaign, improviser):
    """Some secret action that touches only secret things."""
    for _ in range(60):
        name, fields = improviser.propose(campaign.state)
        fields |= {"secret": True} | (
            {"name": f"Hidden {improviser.random.random()}"}
            if str(fields.get("name")).startswith("Stray")
            else {}
        )
        try:
            draft = Draft.of(name, fields)
            action = draft.read(campaign.state)
            named = [*draft.form.things(action), *action.implicates(campaign.state)]
            if name not in ("scene", "rename") and all(thing.secret for thing in named):
                return campaign.do(draft, yes=True)
        except MoonledgerError:
            continue
    return None


def test_campaigns_that_differ_only_in_secrets_look_the_same(seed):
    plain, plotted = (Campaign.create(f"{name}.jsonl", seed=SEED) for name in ("plain", "plotted"))
    improviser, plotter = Improviser(seed), Improviser(f"plots {seed}")
    cast = {fields["name"] for _, fields in improviser.cast if "name" in fields}
    for name, fields in improviser.cast:
        plotted.do(name, secret=True, **disguised(fields, cast))
    for name, fields in improviser.cast:
        plain.do(name, **fields)
        plotted.do(name, **fields)
    for _ in range(120):
        name, fields = improviser.propose(plain.state)
        if fields.get("to") == "next":
            continue  # A secret deadline would stop the clock, for all to see.
        try:
            plain.do(name, yes=True, **fields)
        except MoonledgerError:
            continue
        plotted.do(name, yes=True, **fields)
        if (secret := plot(plotted, plotter)) and plotter.random.random() < 0.2:
            plotted.undo(secret.number, reason="a Hidden reason", yes=True)
    secrets = [each.entry for each in plotted.story() if each.entry.secret]
    assert any(entry.rolls for entry in secrets)

    shown = seen_by_players("plotted.jsonl")
    assert shown.splitlines() == seen_by_players("plain.jsonl").splitlines()
    period = plotted.state.dice.period
    keys = [key_of(SEED, period), *(key_of(SEED, each, True) for each in range(1, period + 1))]
    assert [word for word in (SEED, "Hidden", *keys) if word in shown] == []


def test_secret_entries_are_numbered_apart():
    campaign = play(CAST)
    numbers = [
        campaign.do("note", text="…", secret=secret).number for secret in (True, True, False)
    ]
    assert numbers == ["2s1", "2s2", 3]


def test_all_about_a_secret_thing_is_secret_until_it_is_unveiled():
    campaign = play(CAST, "- pack.wolf: {name: Shade, pack: Earth, secret: yes}")
    players = campaign.for_players()
    assert campaign.do("pack.injure", who="Shade", level="slight").number == "2s2"
    assert (campaign.get("Earth.size"), players.get("Earth.size")) == (2, 1)
    campaign.do("pack.hunt", prey="elk", hunters="Earth", dice=[6])
    assert "Shade" not in str(
        [players.state, *map(players.names, players.why(3).entry.rolls[0].hunters)]
    )
    campaign.do("unveil", name="Shade")
    assert players.get("Shade.injury") == "slight"
    assert [each.entry.number for each in players.story()] == [1, 2, 3, 4]


def test_a_secret_is_refused_in_the_same_words_as_what_does_not_exist():
    play(CAST, log="plain.jsonl")
    play(CAST, "- pack.wolf: {name: Shade, secret: yes}", log="plotted.jsonl")
    for words in ("state {} Shade", "state {} Shady.age", "why {} 2s1", "replay {} --who Shade"):
        said = [
            moonledger(f"{words.format(log)} --players", status=2)
            for log in ("plain.jsonl", "plotted.jsonl")
        ]
        assert said[0] == said[1]


def test_the_gm_is_told_when_a_secret_change_shows():
    campaign = play(CAST)
    outcome = campaign.do("pack.injure", who="Ash", level="severe", secret=True)
    assert "shows on the sheet" in outcome.notices[0]
    assert campaign.for_players().get("Ash.injury") == "severe"
    assert [step.entry.number for step in campaign.for_players().trail("Ash.injury")] == [2]


def test_a_faked_omen_looks_like_a_true_one():
    for log, fake in (("true.jsonl", "no"), ("fake.jsonl", "yes")):
        play(CAST, f"- pack.omen: {{who: Ash, text: A raven, fake: {fake}}}", log=log)
    assert "fake" in moonledger("replay fake.jsonl")
    assert seen_by_players("fake.jsonl") == seen_by_players("true.jsonl")
    assert moonledger("why fake.jsonl 3 --players") == moonledger("why true.jsonl 3 --players")


@pytest.mark.parametrize("words", ["advance 1d", "rule pack.plenty value=two_or_more", "reveal"])
def test_what_holds_for_the_whole_table_cannot_be_secret(words):
    play(CAST, log="log.jsonl")
    assert "cannot be secret" in moonledger(f"do log.jsonl {words} secret=yes", status=1)


def test_a_correction_inherits_its_targets_secrecy():
    campaign = play(CAST, "- note: {text: The spy, secret: yes}", "- note: Rain", log="log.jsonl")
    before = seen_by_players("log.jsonl")
    assert campaign.amend("2s1", text="The other spy", reason="a slip").number == "3s1"
    assert campaign.undo("2s1", reason="no spy").number == "3s2"
    assert campaign.do_before(3, "note", text="A third spy", secret=True).number == "3s3"
    assert seen_by_players("log.jsonl") == before


def test_an_open_correction_does_not_name_the_secrets_that_it_drops():
    campaign = play(CAST, "- pack.injure: {who: Ash, level: slight, secret: yes}", log="log.jsonl")
    campaign.undo(2, reason="never there", drop=["2s1"], yes=True)
    assert not re.search(r"\b2s1\b", seen_by_players("log.jsonl"))


def test_a_players_whatif_gives_no_future_dice_away():
    steps = "- pack.hunt: {prey: elk, hunters: Ash, dice: [4]}"
    shown = set()
    for seed in range(8):
        players = play(CAST, steps, seed=seed).for_players()
        shown.add(players.whatif(3, dice="none").changes[0].new.rolls[0].faces)
    assert len(shown) == 1


def test_amending_only_a_secret_field_is_secret():
    campaign = play(CAST, "- pack.omen: {who: Ash, text: A raven}", log="log.jsonl")
    before = seen_by_players("log.jsonl")
    assert campaign.amend(3, fake=True, reason="he lied").number == "3s1"
    assert seen_by_players("log.jsonl") == before


def test_clearing_a_field_that_names_a_secret_is_secret():
    cabal = "- pack.found: {name: Cabal, element: other, secret: yes}"
    campaign = play(CAST, cabal, "- pack.promote: {who: Ash, rank: wolf, pack: Cabal}")
    assert campaign.do("set", path="Ash.pack", value="none", reason="cast out").entry.secret
