import pytest

from support import play

CAST = """
    - forsaken.character: Mara
    - forsaken.character: {name: Poacher, kind: human}
    - forsaken.character: {name: Deer, kind: animal}
    - forsaken.character: {name: Leech, kind: vampire}
    - forsaken.character: {name: Wisp, kind: spirit}
    - forsaken.taste: {who: Mara, prey: Poacher}
"""


@pytest.mark.parametrize(
    ("east", "north", "bearing"),
    [(1, 1, None), (1, 5, 0), (2, 2, 45), (1, -3, 180), (-2, 5, 323), (0.999, 9, 0)],
)
def test_the_bearing(east, north, bearing):
    campaign = play(
        CAST,
        f"""
        - forsaken.place: {{who: Mara, east: 1, north: 1}}
        - forsaken.place: {{who: Poacher, east: {east}, north: {north}}}
    """,
    )
    assert campaign.get("Mara.bearing") == bearing


def test_a_second_taste_replaces_the_moon():
    play(
        CAST,
        """
        - advance: 10 days
        - forsaken.taste: {who: Mara, prey: Poacher}
        - advance: 2551442 seconds
          expect: {Mara.quarry: Poacher}
        - advance: 1 second
          expect: {Mara.quarry: none, Mara.quarry_until: none, Mara.bearing: none}
    """,
    )


def test_other_blood_ends_the_trail():
    play(
        CAST,
        """
        - forsaken.taste: {who: Mara, prey: Wisp}
          refused: forsaken.blood
        - forsaken.taste: {who: Poacher, prey: Deer}
          refused: forsaken.blood
        - forsaken.taste: {who: Mara, prey: Deer}
          expect: {Mara.quarry: Deer}
        - forsaken.taste: {who: Mara, prey: Leech}
          expect: {Mara.quarry: none, Mara.quarry_until: none}
    """,
    )


def test_dead_blood_leads_nowhere():
    play(
        CAST,
        """
        - forsaken.damage: {who: Poacher, amount: 7, kind: aggravated}
          expect: {Mara.quarry: none}
        - forsaken.taste: {who: Mara, prey: Deer}
        - forsaken.taste: {who: Mara, prey: Poacher}
          expect: {Mara.quarry: none}
    """,
    )


def test_players_do_not_learn_of_a_secret_quarry():
    campaign = play(
        CAST,
        """
        - forsaken.character: {name: Spy, kind: human, secret: yes}
        - forsaken.place: {who: Spy, east: 3, north: 0}
        - forsaken.taste: {who: Mara, prey: Spy}
          expect: {Mara.bearing: 90}
    """,
    )
    seen = campaign.for_players()
    assert (seen.get("Mara.quarry"), seen.get("Mara.bearing"), seen.due()) == (None, None, [])


@pytest.mark.parametrize("secret", [False, True])
def test_the_gm_is_told_what_shows_of_a_secret_quarry(secret):
    campaign = play(CAST, "    - forsaken.character: {name: Spy, kind: human, secret: yes}")
    outcome = campaign.do("forsaken.taste", who="Mara", prey="Spy", secret=secret)
    assert "Players can read Mara.quarry_until" in outcome.notices[0]
    seen = campaign.for_players()
    assert seen.get("Mara.quarry_until") == campaign.get("Mara.quarry_until")
    assert b"Spy" not in b"".join(seen.ledger())
