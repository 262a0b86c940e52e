import pytest

from support import play

CAST = """
    - forsaken.character: {name: Mara, wits: 3, composure: 3, primal_urge: 2, essence: 1}
    - forsaken.character: {name: Clerk, kind: human, wits: 3, composure: 3}
    - forsaken.character: {name: Eli, kind: wolf_blooded}
    - forsaken.shift: {who: Mara, form: urhan}
"""
EVERY_SENSE = "[sight, hearing, smell, touch, taste]"


def pool(fields, *before):
    return play(CAST, *before, f"- forsaken.perceive: {{{fields}}}").get("last.roll.pool")


def sent(fields):
    return f"- forsaken.senses: {{who: Mara, {fields}}}"


def refused(rule, step, *before):
    play(CAST, *before, f"{step}\n  refused: forsaken.{rule}")


@pytest.mark.parametrize(
    ("penalties", "human", "wolf"),
    [
        ("darkness: 1", 5, 10),
        ("darkness: 3", 3, 9),
        ("darkness: 4", 2, 8),
        ("deprivation: 1, faint: 2, motion: 2", 1, 10),
    ],
)
def test_wolf_senses_ease_penalties(penalties, human, wolf):
    assert pool(f"who: Mara, {penalties}") == wolf
    assert pool(f"who: Mara, {penalties}", sent("use: human")) == human
    assert pool(f"who: Clerk, {penalties}") == human


@pytest.mark.parametrize("distance", ["miles: 2", "km: 4"])
def test_hearing_reaches_by_primal_urge(distance):
    assert pool(f"who: Mara, sense: hearing, {distance}") == 10


@pytest.mark.parametrize(
    "fields",
    ["Mara, miles: 2.1", "Mara, km: 4.1", "Mara, miles: 0.1, city: yes", "Clerk, miles: 0.1"],
)
def test_hearing_out_of_reach(fields):
    refused("hearing", f"- forsaken.perceive: {{sense: hearing, who: {fields}}}")


@pytest.mark.parametrize(
    ("gauntlet", "dice"),
    [("urban", 7), ("suburb", 8), ("village", 9), ("wilderness", 10), ("locus", 12)],
)
def test_the_gauntlet_with_every_sense_across(gauntlet, dice):
    fields = f"who: Mara, gauntlet: {gauntlet}, motion: 2"
    assert pool(fields, sent(f"across: {EVERY_SENSE}")) == dice


def test_a_sense_is_on_one_side_unless_a_gift_keeps_it_on_both():
    refused("shadow", "- forsaken.perceive: Mara", sent("across: [sight]"))
    refused("shadow", "- forsaken.perceive: {who: Mara, gauntlet: locus}", sent("across: [smell]"))
    assert pool("who: Mara", sent("across: [sight], gift: yes")) == 8
    assert pool("who: Mara, gauntlet: locus", sent("across: [sight], gift: yes")) == 10


def test_only_the_forms_own_set_crosses():
    across = "who: Mara, gauntlet: wilderness"
    assert pool(across, sent(f"use: human, across: {EVERY_SENSE}")) == 10
    in_hishu = "- forsaken.shift: {who: Mara, form: hishu}"
    assert pool(across, in_hishu, sent(f"use: wolf, across: {EVERY_SENSE}")) == 6


def test_only_a_reflexive_crossing_costs_essence_and_a_shift_ends_it():
    play(
        CAST,
        """
        - forsaken.senses: {who: Mara, across: [sight]}
          expect: {Mara.essence: 1}
        - forsaken.senses: {who: Mara, across: [smell, touch], reflexive: yes}
          expect: {Mara.essence: 0, Mara.across: [smell, touch]}
        - forsaken.senses: {who: Mara, across: [], reflexive: yes}
          refused: forsaken.shadow
        - forsaken.shift: {who: Mara, form: dalu}
          expect: {Mara.across: [], Mara.senses: human}
        - forsaken.senses: {who: Clerk, use: wolf}
          refused: forsaken.senses
    """,
    )


def test_split_senses_cost_two_dice_and_ease_nothing():
    assert pool("who: Mara, darkness: 3, faint: 1", sent("across: [smell]")) == 4
    play(
        CAST,
        sent("across: [smell]"),
        """
        - forsaken.roll: {who: Mara, pool: 5, concentration: yes}
          expect: {last.roll.pool: 3}
        - forsaken.roll: {who: Mara, pool: 5}
          expect: {last.roll.pool: 5}
    """,
    )


def test_a_lost_sense_neither_crosses_nor_splits():
    blind = "- set: {path: Mara.lost_senses, value: [sight], reason: acid}"
    refused("first_change", sent("across: [sight]"), blind)
    rest = sent("across: [hearing, smell, touch, taste]")
    assert pool("who: Mara, sense: smell, gauntlet: wilderness", blind, rest) == 10


def test_twilight_is_on_this_side():
    assert pool("who: Mara, twilight: yes, gauntlet: urban") == 10
    refused("twilight", "- forsaken.perceive: {who: Mara, twilight: yes, hiding: yes}")
    refused("twilight", "- forsaken.perceive: {who: Clerk, twilight: yes}")


def test_scent_takes_no_form_bonus_and_no_split_penalty():
    play(
        CAST,
        sent("across: [sight]"),
        """
        - forsaken.scent: {who: Mara, target: Clerk, purpose: known}
          expect: {last.successes: 2, last.roll_count: 0}
        - forsaken.scent: {who: Mara, target: Eli, purpose: scene, marked: yes}
          expect: {last.successes: 1, last.roll_count: 0}
        - forsaken.scent: {who: Mara, target: Eli, purpose: scene, dice: [8, 8, 8, 1, 1]}
          expect: {last.successes: 3}
    """,
    )


@pytest.mark.parametrize(
    ("target", "face", "kin"), [("Eli", 8, True), ("Clerk", 8, False), ("Eli", 7, None)]
)
def test_telling_kin(target, face, kin):
    fields = {"who": "Mara", "target": target, "purpose": "kin", "close": True}
    assert play(CAST).do("forsaken.scent", **fields, dice=[face] * 5).events[-1].kin is kin


def test_when_there_is_no_scenting():
    sniff = "- forsaken.scent: {who: Mara, target: Eli, purpose: known}"
    refused("scent", sniff, sent("use: human"))
    refused("shadow", sniff, sent("across: [smell]"))
    refused("first_change", sniff, "- set: {path: Mara.lost_senses, value: smell, reason: mace}")
    refused("scent", "- forsaken.scent: {who: Mara, target: Eli, purpose: kin}")
