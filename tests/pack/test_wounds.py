import pytest

from support import play


def blow(target, before, move="bite", face=6):
    return f"""
    - pack.injure: {{who: {target}, level: {before}}}
    - pack.declare: {{who: Ash, move: {move}, target: {target}}}
    - pack.round: {{battle: Fray, dice: [{face}]}}
    """


def health(campaign, wolf):
    return campaign.get(f"{wolf}.injury") if campaign.get(f"{wolf}.alive") else "dead"


@pytest.mark.parametrize(
    ("before", "move", "after"),
    [
        ("none", "bite", "injured"),
        ("slight", "bite", "injured"),
        ("injured", "bite", "severe"),
        ("severe", "bite", "dead"),
        ("none", "vicious_bite", "severe"),
        ("slight", "vicious_bite", "severe"),
        ("injured", "vicious_bite", "severe"),
        ("severe", "vicious_bite", "dead"),
    ],
)
def test_a_wound_worsens_an_injury(in_round_two, before, move, after):
    assert health(in_round_two(blow("Ember", before, move)), "Ember") == after


def test_nobody_dies_in_the_first_round(at_the_ford):
    assert health(at_the_ford(blow("Ember", "severe", "vicious_bite")), "Ember") == "severe"


@pytest.mark.parametrize(("wolf", "after"), [("Ember", "dead"), ("Soot", "severe")])
def test_mercy_may_be_for_players_only(at_the_ford, wolf, after):
    rule = "- rule: {name: pack.first_round, value: players}"
    assert health(at_the_ford(rule, blow(wolf, "severe")), wolf) == after


@pytest.mark.parametrize(
    ("fatal", "before", "after"),
    [
        ("when_hit", "severe", "severe"),
        ("when_attacked", "severe", "dead"),
        ("when_attacked", "injured", "injured"),
    ],
)
def test_whether_a_miss_kills_the_severe_is_a_setting(in_round_two, fatal, before, after):
    rule = f"- rule: {{name: pack.fatal, value: {fatal}}}"
    assert health(in_round_two(rule, blow("Ember", before, face=1)), "Ember") == after


def test_mercy_and_retreat_save_a_wolf_from_a_fatal_miss(at_the_ford):
    at_the_ford(
        "- rule: {name: pack.fatal, value: when_attacked}",
        blow("Ember", "severe", face=1),
        """
        - pack.declare: {who: Ash, move: bite, target: Ember}
        - pack.declare: {who: Ember, move: retreat}
        - pack.round: Fray
          expect: {Ember.alive: yes}
        """,
    )


def test_a_player_may_set_an_injury_either_way_and_it_never_kills():
    play(
        """
        - pack.wolf: Ash
        - pack.injure: {who: Ash, level: severe}
        - pack.injure: {who: Ash, level: severe}
          expect: {Ash.alive: yes, Ash.injury: severe}
        - pack.injure: {who: Ash, level: none}
          expect: {Ash.injury: none}
        - pack.injure: {who: Ash, level: dead}
          refused: true
        """
    )


@pytest.mark.parametrize(
    "action",
    [
        "pack.injure: {who: Ember, level: none}",
        "pack.promote: {who: Ember, rank: alpha}",
        "pack.declare: {who: Ember, move: retreat}",
        "pack.declare: {who: Ash, move: bite, target: Ember}",
        "pack.battle: {name: Again, attackers: Clay, defenders: Ember}",
    ],
)
def test_the_dead_take_no_part(in_round_two, action):
    in_round_two(blow("Ember", "severe"), f"- {action}\n  refused: true")
