import pytest

from support import play

CAST = """
- pack.found: {name: Red, element: other}
- pack.found: {name: Grey, element: ice}
- pack.wolf: {name: Ash, pack: Red}
- pack.wolf: {name: Birch, pack: Red}
- pack.wolf: {name: Clay, pack: Red}
- pack.wolf: {name: Ember, pack: Grey}
- pack.territory: Moor
- pack.territory: {name: Kingswood, kind: preserve}
"""
GREY_FLEES = """
- pack.declare: {who: Ember, move: retreat}
- pack.declare: {who: Soot, move: retreat}
- pack.round: Fray
"""
MARK_IS_REFUSED = "- {pack.mark: {territory: Ford, wolves: Red}, refused: pack.mark}"


def test_three_wolves_of_one_pack_mark_land_and_keep_it():
    play(
        CAST,
        """
        - pack.mark: {territory: Moor, wolves: [Ash, Birch]}
          refused: pack.mark
        - pack.mark: {territory: Moor, wolves: [Ash, Birch, Ember]}
          refused: pack.mark
        - pack.mark: {territory: Moor, wolves: [Ash, Birch, Ash]}
          refused: pack.mark
        - pack.mark: {territory: Moor, wolves: [Ash, Birch, Clay]}
          expect: {Moor.holder: Red, Red.territories: 1}
        - pack.mark: {territory: Moor, wolves: Red}
          expect: {Red.territories: 1}
        - advance: 6 moons
          expect: {Moor.holder: Red}
        """,
    )


def test_a_pup_marks_only_if_named():
    play(
        CAST,
        """
        - pack.promote: {who: Clay, rank: pup}
        - pack.mark: {territory: Moor, wolves: Red}
          refused: pack.mark
        - pack.mark: {territory: Moor, wolves: [Ash, Birch, Clay]}
        """,
    )


def test_held_land_falls_to_the_victor_or_if_undefended(at_the_ford):
    at_the_ford(
        MARK_IS_REFUSED,
        GREY_FLEES,
        """
        - expect: {Ford.holder: Grey}
        - pack.mark: {territory: Ford, wolves: Red}
          expect: {Ford.holder: Red, Grey.territories: 0}
        - pack.mark: {territory: Ford, wolves: Grey}
          refused: pack.mark
        - pack.mark: {territory: Ford, wolves: Grey, undefended: yes}
          expect: {Ford.holder: Grey, Red.territories: 0}
        """,
    )


def test_a_victory_counts_only_in_the_moon_that_it_was_won(at_the_ford):
    at_the_ford(GREY_FLEES, "- advance: moon_end", MARK_IS_REFUSED)
    late = ["- advance: moon_end", GREY_FLEES, "- pack.mark: {territory: Ford, wolves: Red}"]
    assert at_the_ford(*late).get("Ford.holder") == "Red"


@pytest.mark.parametrize(
    "battle",
    [
        "defenders: Flint",
        "defenders: Flint, territory: Moor",
        "defenders: Loner, territory: Ford",
    ],
)
def test_the_victory_must_be_over_that_land_and_its_holder(at_the_ford, battle):
    at_the_ford(
        f"""
        - pack.territory: Moor
        - pack.wolf: Loner
        - pack.battle: {{name: Other, attackers: Clay, {battle}}}
        - pack.declare: {{who: {battle.split()[1].rstrip(",")}, move: retreat}}
        - pack.round: Other
          expect: {{Other.winner: attackers}}
        """,
        MARK_IS_REFUSED,
    )


def test_defenders_who_beat_the_holder_may_mark_and_losers_may_not(at_the_ford):
    at_the_ford(
        """
        - pack.declare: {who: Ash, move: retreat}
        - pack.declare: {who: Birch, move: retreat}
        - pack.round: Fray
        """,
        MARK_IS_REFUSED,
        """
        - pack.battle: {name: Sally, attackers: Flint, defenders: Clay, territory: Ford}
        - pack.declare: {who: Flint, move: retreat}
        - pack.round: Sally
        - pack.mark: {territory: Ford, wolves: Red}
        """,
    )


def test_a_preserve_is_leased_to_one_pack_until_the_moon_ends():
    play(
        CAST,
        """
        - pack.mark: {territory: Kingswood, wolves: Red, undefended: yes}
          refused: pack.lease
        - pack.lease: {territory: Moor, pack: Red, price: an elk}
          refused: pack.lease
        - advance: 20 days
        - pack.lease: {territory: Kingswood, pack: Red, price: an elk}
          expect: {Kingswood.holder: Red, Red.territories: 1}
        - pack.lease: {territory: Kingswood, pack: Grey, price: two elk}
          refused: pack.lease
        - pack.lease: {territory: Kingswood, pack: Red, price: an elk}
          refused: pack.lease
        - advance: moon_end
          expect: {Kingswood.holder: none, Red.territories: 0, Red.deaths_owed: 1}
        - pack.lease: {territory: Kingswood, pack: Grey, price: two elk}
        """,
    )


def test_a_preserves_first_holder_has_a_lease_even_with_no_wolves():
    play(
        """
        - pack.found: {name: Red, element: other}
        - advance: 2 moons
        - pack.territory: {name: Kingswood, kind: preserve, holder: Red}
        - advance: 1 moon
          expect: {Kingswood.holder: none}
        """
    )
