from fractions import Fraction

import pytest

from moonledger.engine.chances import chances_of
from support import moonledger, play

CAST = """
    - wfrp.character: {name: Otto, pray: 55}
    - wfrp.character: Elsa
"""
HAWK = """
    - wfrp.summon: {who: Otto, dice: [51, 60, 2]}
    - advance: 2 minutes
"""
FOREST = {
    "squirrel": (1, 9),
    "rabbit": (10, 19),
    "snake": (20, 34),
    "boar": (35, 49),
    "hawk": (50, 64),
    "stag": (65, 79),
    "wolf": (80, 94),
    "bear": (95, 119),
    "great_stag": (120, 150),
}


def summoning(total, environment="forest"):
    prayer, face = (51, total) if total <= 100 else (6, total - 50)
    return f"- wfrp.summon: {{who: Otto, environment: {environment}, dice: [{prayer}, {face}]}}"


@pytest.mark.parametrize(
    ("beast", "total"), [(beast, total) for beast, ends in FOREST.items() for total in ends]
)
def test_the_forest(beast, total):
    assert play(CAST, summoning(total)).get("Otto.beast") == beast


@pytest.mark.parametrize(("total", "beast"), [(50, "boar"), (51, "hawk")])
def test_fifty_can_be_a_boar(total, beast):
    rule = "- rule: {name: wfrp.fifty, value: boar}"
    assert play(CAST, rule, summoning(total)).get("Otto.beast") == beast


def test_the_chances_of_each_beast_follow_the_prayer():
    called = play(CAST, summoning(101)).why(3).entry.rolls[1]
    counts = {"hawk": 14, "stag": 15, "wolf": 15, "bear": 25, "great_stag": 31}
    assert chances_of(called) == {beast: Fraction(n, 100) for beast, n in counts.items()}


def test_only_a_prayer_that_is_heard_uses_up_the_day():
    play(
        CAST,
        """
        - wfrp.summon: {who: Otto, dice: [56]}
          expect: {Otto.beast_status: none, last.roll_count: 1}
        - wfrp.summon: {who: Otto, modifier: 10, dice: [56, 10, 1]}
          expect: {Otto.beast: snake, last.rolls.1.total: 20}
        - advance: {to: "2000-01-01 23:59:59"}
        - wfrp.summon: Otto
          refused: wfrp.king
        - advance: 1 second
        - wfrp.summon: {who: Otto, dice: [51]}
          expect: {Otto.beast_until: 2000-01-02 06:00}
        """,
    )


def test_praying_takes_the_skill_and_a_wound():
    play(
        CAST,
        """
        - wfrp.summon: Elsa
          refused: wfrp.king
        - wfrp.damage: {who: Elsa, target: Otto, base: 12}
        - wfrp.summon: Otto
          refused: wfrp.king
        """,
    )


def test_it_comes_in_its_minutes_and_goes_at_sunset():
    play(
        CAST,
        """
        - wfrp.summon: {who: Otto, dice: [51, 60, 6]}
        - advance: 359 seconds
        - wfrp.command: {who: Otto, order: Hurry}
          refused: wfrp.beast
        - wfrp.wound_beast: Otto
          refused: wfrp.beast
        - advance: 1 second
          expect: {Otto.beast_status: present}
        - advance: {to: "2000-01-01 17:59:59"}
          expect: {Otto.beast: hawk}
        - advance: 1 second
          expect: {Otto.beast: none, Otto.beast_status: none, Otto.beast_until: none}
        """,
    )


def test_a_prayer_at_sunset_lasts_until_sunrise():
    campaign = play(CAST, "- advance: {to: sunset}", HAWK)
    assert campaign.get("Otto.beast_until") == "2000-01-02 06:00"


@pytest.mark.parametrize(("minutes", "comes"), [(2, True), (3, False), (4, False)])
def test_a_beast_that_would_be_late_never_comes(minutes, comes):
    campaign = play(
        CAST,
        f"""
        - advance: {{to: 2000-01-01 17:57}}
        - wfrp.summon: {{who: Otto, dice: [51, 60, {minutes}]}}
        """,
    )
    assert len(campaign.due()) == 1 + comes
    events = campaign.do("advance", span="1 hour").events
    assert ("wfrp.beast_came" in [event.type for event in events]) == comes
    assert campaign.get("Otto.beast_status") == "none"


def test_a_new_summons_replaces_the_beast_but_a_failed_one_does_not():
    play(
        CAST,
        "- advance: {to: 2000-01-01 23:00}",
        HAWK,
        """
        - advance: 1 hour
        - wfrp.summon: {who: Otto, dice: [90]}
          expect: {Otto.beast: hawk, Otto.beast_status: present}
        - wfrp.summon: {who: Otto, dice: [51, 80, 3]}
          expect: {Otto.beast: wolf, Otto.beast_status: coming}
        """,
    )


@pytest.mark.parametrize(
    ("order", "simple"),
    {
        "Circle and land": True,
        "Screech if they come": True,
        "Stand on the sandy cliff and sniff": True,
        "Circle AND land, And wait": False,
        "If they come, screech and dive": False,
        "Dive (if you can; IF not, wait)": False,
    }.items(),
)
def test_orders_must_be_simple_unless_the_gm_allows(order, simple):
    play(
        CAST,
        HAWK,
        f"""
        - wfrp.command: {{who: Otto, order: '{order}'}}
          refused: {"false" if simple else "wfrp.beast"}
        - wfrp.command: {{who: Otto, order: '{order}', allow: yes}}
        """,
    )


def test_a_wound_sends_it_off_unless_it_was_defending():
    play(
        CAST,
        HAWK,
        """
        - wfrp.wound_beast: {who: Otto, defending: yes}
          expect: {Otto.beast_status: present}
        - wfrp.wound_beast: Otto
          expect: {Otto.beast: none, Otto.beast_status: none, Otto.beast_until: none}
        - wfrp.summon: Otto
          refused: wfrp.king
        """,
    )


def test_it_leaves_when_its_summoner_dies():
    play(
        CAST,
        HAWK,
        """
        - wfrp.damage: {who: Elsa, target: Otto, base: 12}
        - set: {path: Otto.bleeding, value: 10, reason: an axe}
        - advance: 1 turn
          expect: {Otto.alive: no, Otto.beast: none, Otto.beast_until: none}
        """,
    )


@pytest.mark.parametrize(("total", "beast"), [(49, "frog"), (50, "newt"), (150, "grey_heron")])
def test_the_gms_own_table(total, beast):
    marsh = "- wfrp.environment: {name: Marsh, table: {51+: Grey Heron, 1–49: frog, 50: newt}}"
    assert play(CAST, marsh, summoning(total, "marsh")).get("Otto.beast") == beast


@pytest.mark.parametrize(
    ("table", "complaint"),
    {
        "2-9: frog, 10+: newt": "no beast for 1",
        "0-9: frog, 10+: newt": "not a range",
        "1-9: frog, 11+: newt": "no beast for 10",
        "1-9: frog, 9+: newt": "claim 9",
        "1+: frog, 10+: newt": "claim 10",
        "1-9: frog, 10-100: newt": "no beast for 101",
        "1-9: frog, 19-10: toad, 20+: newt": "not a range",
        "low: frog": "not a range",
        "1+: none": "has no beast",
        "{}": "no beast for 1",
    }.items(),
)
def test_a_table_must_give_each_total_one_beast(table, complaint):
    moonledger("new game.jsonl")
    said = moonledger("do", "game.jsonl", "wfrp.environment", "Marsh", f"table={table}", status=1)
    assert complaint in said
    assert "wfrp.forest" in said


def test_the_forest_keeps_its_table_and_leaves_its_name_free():
    play(
        CAST,
        """
        - wfrp.environment: {name: Forest, table: {1+: ant}}
          refused: wfrp.forest
        - wfrp.character: Forest
        - wfrp.summon: {who: Otto, environment: Forest, dice: [51, 60]}
          expect: {Otto.beast: hawk}
        """,
    )
