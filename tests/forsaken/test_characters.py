import pytest

from support import play

CAST = """
    - forsaken.character: {name: Mara, stamina: 3, primal_urge: 2}
    - forsaken.character: {name: Eli, kind: wolf_blooded, lost_senses: [sight]}
"""


@pytest.mark.parametrize(
    ("form", "pools", "boxes", "senses", "perception"),
    [
        ("hishu", [2, 2, 3, 2], 8, "human", 5),
        ("dalu", [3, 2, 4, 1], 10, "human", 6),
        ("gauru", [5, 3, 5, 2], 12, "wolf", 7),
        ("urshul", [4, 4, 5, 1], 11, "wolf", 7),
        ("urhan", [2, 4, 4, 1], 8, "wolf", 8),
    ],
)
def test_the_five_forms(form, pools, boxes, senses, perception):
    campaign = play(
        CAST,
        f"""
        - forsaken.shift: {{who: Mara, form: {form}}}
          expect: {{Mara.boxes: {boxes}, Mara.senses: {senses}}}
        - forsaken.senses: {{who: Mara, use: wolf}}
        - forsaken.perceive: Mara
          expect: {{last.roll.pool: {perception}, Mara.essence: 7}}
    """,
    )
    traits = ["strength", "dexterity", "stamina", "manipulation"]
    rolls = [campaign.do("forsaken.roll", who="Mara", pool=each).rolls[0] for each in traits]
    assert [roll.pool for roll in rolls] == pools


def test_due_counts_the_turns_of_gauru():
    campaign = play(CAST, "- forsaken.shift: {who: Mara, form: gauru}")
    assert [due.at - campaign.state.clock.now for due in campaign.due()] == [15]
    campaign.do("advance", span="5 turns")
    assert [(due.at, due.rule) for due in campaign.due()] == [(None, "forsaken.form")]
    campaign.do("forsaken.shift", who="Mara", form="dalu")
    assert not campaign.due()


@pytest.mark.parametrize(
    ("urge", "most"), list(enumerate([10, 11, 12, 13, 15, 20, 25, 30, 50, 75], 1))
)
def test_primal_urge_limits_essence(urge, most):
    play(f"""
        - forsaken.character: {{name: Eli, primal_urge: {urge}, essence: {most + 1}}}
          expect: {{Eli.essence: {most}}}
        - forsaken.character: {{name: Mara, primal_urge: {urge}}}
        - forsaken.regain: {{who: Mara, essence: 99}}
          expect: {{Mara.essence: {most}}}
    """)


def test_the_first_change_returns_lost_senses_in_three_days():
    play(
        CAST,
        """
        - forsaken.shift: {who: Eli, form: dalu}
          refused: forsaken.form
        - forsaken.first_change: Eli
          expect: {Eli.kind: werewolf}
        - forsaken.first_change: Eli
          refused: forsaken.first_change
        - advance: 71h 59m 59s
        - forsaken.perceive: Eli
          refused: forsaken.first_change
        - forsaken.perceive: {who: Eli, sense: touch}
        - advance: 1 second
          expect: {Eli.lost_senses: []}
    """,
    )


def test_the_stand_ins_are_settings():
    play(
        CAST,
        """
        - rule: {name: forsaken.first_change.senses_return, value: 1 hour}
        - forsaken.first_change: Eli
        - advance: 1 hour
          expect: {Eli.lost_senses: []}
        - rule: {name: forsaken.senses.gauru, value: human}
        - forsaken.shift: {who: Mara, form: gauru}
          expect: {Mara.senses: human}
        - rule: {name: forsaken.senses.urshul, value: human}
        - forsaken.shift: {who: Mara, form: urshul}
          expect: {Mara.senses: human}
    """,
    )
