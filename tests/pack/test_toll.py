import pytest

from support import play

OWING_TWO = """
- pack.found: {name: Red, element: other}
- pack.wolf: {name: Ash, pack: Red, player: one}
- pack.wolf: {name: Birch, pack: Red}
- pack.wolf: {name: Clay, pack: Red, player: two}
- pack.wolf: {name: Dusk, pack: Red}
- pack.wolf: {name: Elm, pack: Red, rank: pup}
- advance: 1 moon
  expect: {Red.deaths_owed: 2, Red.size: 5}
"""


@pytest.mark.parametrize(
    ("element", "land", "owed"),
    [
        ("other", [], 2),
        ("earth", [], 2),
        ("other", ["disputed"], 1),
        ("other", ["preserve"], 1),
        ("other", ["disputed", "preserve"], 0),
        ("other", ["disputed"] * 3, 0),
        ("ice", [], 0),
        ("lightning", [], 0),
    ],
)
def test_a_pack_short_of_land_owes_deaths(element, land, owed):
    campaign = play(
        f"- pack.found: {{name: Red, element: {element}}}",
        "- pack.wolf: {name: Ash, pack: Red}",
        *(f"- pack.territory: {{name: T{i}, kind: {k}, holder: Red}}" for i, k in enumerate(land)),
        "- advance: 1 moon",
    )
    assert campaign.get("Red.deaths_owed") == owed


def test_the_gm_names_who_dies():
    play(
        OWING_TWO,
        """
        - pack.wolf: Loner
        - {pack.cull: Loner, refused: pack.toll}
        - {pack.cull: Ash, expect: {Ash.alive: no, Red.deaths_owed: 1}}
        - {pack.cull: Ash, refused: pack.toll}
        - {pack.cull: Birch, expect: {Red.deaths_owed: 0, Red.size: 3}}
        - {pack.cull: Clay, refused: pack.toll}
        - {advance: 1 moon, expect: {Red.size: 3, last.roll_count: 0}}
        """,
    )


def test_the_die_picks_the_rest_in_roster_order_sparing_players():
    play(
        OWING_TWO,
        """
        - advance: {span: 1 moon, dice: [4, 1]}
          refused: true
        - advance: {span: 1 moon, dice: [3, 1]}
          expect:
            last.rolls.0.outcome: Elm
            last.rolls.1.outcome: Birch
            last.roll.rule: pack.toll
            Red.size: 3
            Red.deaths_owed: 2
        - advance: {span: 1 moon, dice: [2]}
          expect: {last.roll_count: 1, Dusk.alive: no, Clay.alive: no, Ash.alive: yes}
        - advance: 1 moon
          expect: {last.roll_count: 0, Red.size: 0, Red.deaths_owed: 0}
        """,
    )


def test_land_gained_later_does_not_pay_what_is_owed():
    play(
        OWING_TWO,
        """
        - pack.territory: {name: Moor, holder: Red}
        - pack.territory: {name: Ford, holder: Red}
        - advance: 1 moon
          expect: {Red.size: 3, Red.deaths_owed: 0}
        """,
    )


def test_a_death_of_another_kind_pays_nothing():
    play(
        OWING_TWO,
        """
        - pack.injure: {who: Dusk, level: severe}
        - pack.hunt: {prey: deer, hunters: Dusk, dice: [1]}
          expect: {Dusk.alive: no, Red.deaths_owed: 2}
        """,
    )


@pytest.mark.parametrize(
    "going",
    [
        "pack.cull: Ash",
        "retire: Ash",
        "pack.promote: {who: Ash, rank: wolf, pack: Grey}",
        "set: {path: Ash.alive, value: no, reason: a fall}",
        "set: {path: Ash.pack, value: none, reason: exile}",
    ],
)
def test_an_empty_pack_owes_nothing(going):
    play(
        f"""
        - pack.found: {{name: Red, element: other}}
        - pack.found: {{name: Grey, element: other}}
        - pack.wolf: {{name: Ash, pack: Red}}
        - advance: 1 moon
          expect: {{Red.deaths_owed: 2, Grey.deaths_owed: 0}}
        - {going}
          expect: {{Red.size: 0, Red.deaths_owed: 0}}
        - advance: 1 moon
          expect: {{Red.deaths_owed: 0}}
        """
    )
