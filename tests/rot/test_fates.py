"""Harrowings and the Void."""

import pytest

from support import play

SHEET = "stamina: 1, fetters: {locket: 1}, passions: {love: 1, duty: 2}"
TARGET, DESTRUCTION = "target_harrowing", "destruction_harrowing"
UNDOINGS = [
    ("damage", "kind: spiritual, amount: 10", TARGET, "void"),
    ("damage", "kind: lethal, amount: 10, dice: [2]", TARGET, "void"),
    ("damage", "kind: lethal, amount: 5, head: yes, dice: [2]", TARGET, "void"),
    ("damage", "kind: aggravated, amount: 6", DESTRUCTION, "none"),
    ("damage", "kind: aggravated, amount: 6, head: yes", DESTRUCTION, "void"),
    ("spend", "willpower: 5", TARGET, "void"),
    ("spend", "willpower: 5, frivolous: yes", DESTRUCTION, "void"),
    ("spend", "willpower: 4, frivolous: yes", "none", "none"),
    ("lose", "fetter: locket", TARGET, "none"),
    ("lose", "passion: love", TARGET, "none"),
    ("lose", "passion: duty", "none", "none"),
]


@pytest.mark.parametrize(("action", "fields", "wraith", "spectre"), UNDOINGS)
def test_what_ends_a_wraith_and_what_a_spectre(action, fields, wraith, spectre):
    play(f"""
    - rot.character: {{name: Bob, {SHEET}}}
    - rot.character: {{name: Hollow, spectre: yes, {SHEET}}}
    - rot.{action}: {{who: Bob, {fields}}}
    - rot.{action}: {{who: Hollow, {fields}}}
      expect: {{Bob.fate: {wraith}, Hollow.fate: {spectre}}}
    """)


def test_her_last_corpus_to_aggravated_damage_or_her_last_passion_is_destruction():
    play("""
    - rot.character: {name: Bob, corpus: 2}
    - rot.character: {name: Ida, passions: {love: 1}, fetters: {ring: 1}}
    - rot.damage: {who: Bob, kind: aggravated, amount: 2}
    - rot.lose: {who: Ida, passion: duty}
      refused: rot.harrowing
    - rot.lose: {who: Ida, passion: love, fetter: ring}
      refused: true
    - rot.lose: {who: Ida, passion: love}
      expect: {Bob.fate: destruction_harrowing, Ida.fate: destruction_harrowing}
    """)


def test_the_departed_do_nothing_and_nothing_falls_due():
    campaign = play("""
    - rot.character: {name: Bob, decay: rotting}
    - rot.pace: {who: Bob, pace: idle}
    - advance: 2 hours
    - rot.damage: {who: Bob, kind: bullet, amount: 8, head: yes, dice: [2, 2]}
    - advance: 1 moon
      expect: {Bob.decay: rotting, Bob.bashing: 4, Bob.downtime_hours: 2, Bob.upkeep_due: none}
    - rot.regain: {who: Bob, pathos: 1}
      refused: true
    """)
    assert not campaign.due()
