"""Readings that differ only in their secrets are the same to players, byte for byte."""

from pathlib import Path

import pytest

from moonledger.engine import Campaign
from support import moonledger, moonledger_json, play

CAST = """
    - wfrp.character: {name: Elsa, seer: yes}
    - set: {path: Elsa.prepared, value: yes, reason: she did it last night}
"""
# Each leaves her with an ace, a 2 and an 8, and the answer no.
TWINS = {
    "any": [
        ("no", [2, 3, 4, 1]),
        ("no", [13, 13, 13, 2]),
        ("yes", [8, 8, 8, 2]),
        ("maybe", [14, 14, 14, 2]),
        ("no", [2, 2, 2]),
    ],
    "never_true": [("no", [2, 3, 4, 1]), ("yes", [13, 13, 13, 1]), ("maybe", [8, 8, 8, 2])],
}
REPORTS = [
    "replay {}",
    "state {}",
    "state {} last.rolls --at 4",
    "state {} last.roll_count --at 4",
    "due {}",
    "why {} 4",
    "why {} Elsa.prepared",
    "luck {}",
]


def seen_by_players(log):
    reports = [f"{report.format(log)} --players" for report in REPORTS]
    shown = [moonledger(report + form) for report in reports for form in ("", " --json")]
    shown.append(moonledger(f"post {log} --format markdown --from 1"))
    return shown, list(Campaign.open(log).ledger())


@pytest.mark.parametrize("false_answer", TWINS)
@pytest.mark.parametrize(
    "later",
    ["reveal", "undo {} 4 --reason=r", "amend {} 4 question=Truly? --reason=r"],
    ids=["revealed", "undone", "amended"],
)
def test_players_cannot_tell_readings_apart(false_answer, later):
    seen, known = [], set()
    for count, (truth, dice) in enumerate(TWINS[false_answer]):
        log = f"{count}.jsonl"
        steps = f"""
            - rule: {{name: wfrp.false_answer, value: {false_answer}}}
            - wfrp.reading: {{who: Elsa, question: Well, truth: {truth}, dice: {[14, 2, 8, *dice]}}}
              expect: {{last.answer: no}}
        """
        play(CAST, steps, log=log)
        moonledger(later.format(log) if "{}" in later else f"do {log} {later}")
        seen.append(seen_by_players(log))
        known.add(moonledger(f"replay {log}"))
    assert len(known) == len(seen)
    assert all(each == seen[0] for each in seen)


def test_amending_a_truth_that_she_never_heard_leaves_no_trace():
    steps = """
        - wfrp.prepare: Elsa
        - wfrp.reading: {who: Elsa, question: Well, truth: true, dice: [2, 2, 2, 9, 9, 9, 3]}
    """
    play(CAST, steps, log="game.jsonl")
    before = seen_by_players("game.jsonl")
    moonledger("amend game.jsonl 4 truth=no --reason=misremembered")
    assert "The truth is no." in moonledger("why game.jsonl 4")
    assert seen_by_players("game.jsonl") == before


def test_a_reveal_proves_her_hand_and_not_the_gms():
    campaign = play(CAST, "- wfrp.reading: {who: Elsa, question: Well, truth: no}", "- reveal:")
    hers, *secret = campaign.why(3).entry.rolls
    assert [roll.address.split("/")[1] for roll in (hers, *secret)] == ["open", "secret", "secret"]
    shown = campaign.for_players().why(3).entry
    assert shown.rolls == [hers]
    assert [event.type for event in shown.events if event.type.startswith("wfrp.")] == [
        "wfrp.dealt",
        "wfrp.answered",
    ]
    assert "truth" not in shown.action
    Path("ledger.jsonl").write_bytes(b"".join(campaign.ledger()))
    assert moonledger_json("verify ledger.jsonl")["ok"]


def test_a_secret_victim_stays_secret_when_the_price_is_paid():
    play(
        """
        - wfrp.character: {name: Elsa, channelling: 48}
        - wfrp.character: {name: Prisoner, secret: yes}
        - wfrp.channel: {who: Elsa, cn: 9, victim: Prisoner, victim_blood: 8, dice: [41]}
        """,
        log="game.jsonl",
    )
    assert "Prisoner" in moonledger("state game.jsonl Elsa")
    assert "Prisoner" not in moonledger("state game.jsonl --players")
    assert "Prisoner" in moonledger("do game.jsonl wfrp.release Elsa dice=90")
    assert "Toughness" not in moonledger("replay game.jsonl --players")
