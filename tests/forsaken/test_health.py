import pytest

from support import play

CAST = """
    - forsaken.character: {name: Mara, stamina: 3}
    - forsaken.character: {name: Clerk, kind: human}
"""


def track(campaign, who):
    return tuple(campaign.get(f"{who}.{kind}") for kind in ("bashing", "lethal", "aggravated"))


def blows(who, source="mundane", **amounts):
    return "\n".join(
        f"- forsaken.damage: {{who: {who}, amount: {amount}, kind: {kind}, source: {source}}}"
        for kind, amount in amounts.items()
    )


@pytest.mark.parametrize(
    ("blow", "after"),
    [
        ({"bashing": 1}, (3, 3, 1)),
        ({"bashing": 2}, (2, 4, 1)),
        ({"lethal": 2}, (1, 5, 1)),
        ({"lethal": 3}, (0, 6, 1)),
        ({"lethal": 4}, (0, 5, 2)),
        ({"bashing": 5}, (0, 5, 2)),
        ({"aggravated": 2}, (1, 3, 3)),
        ({"aggravated": 5}, (0, 1, 6)),
        ({"aggravated": 6}, (0, 0, 7)),
        ({"bashing": 1_000_000}, (0, 0, 7)),
    ],
)
def test_roll_over_with_one_box_empty(blow, after):
    campaign = play(CAST, blows("Clerk", bashing=2, lethal=3, aggravated=1), blows("Clerk", **blow))
    assert track(campaign, "Clerk") == after
    assert campaign.get("Clerk.alive") == (after != (0, 0, 7))


@pytest.mark.parametrize(
    ("who", "kind", "source", "after"),
    [
        ("Mara", "aggravated", "mundane", (0, 2, 0)),
        ("Mara", "aggravated", "silver", (0, 0, 2)),
        ("Mara", "aggravated", "supernatural", (0, 0, 2)),
        ("Mara", "lethal", "silver", (0, 0, 2)),
        ("Mara", "lethal", "supernatural", (0, 2, 0)),
        ("Mara", "bashing", "silver", (2, 0, 0)),
        ("Clerk", "aggravated", "mundane", (0, 0, 2)),
        ("Clerk", "lethal", "silver", (0, 2, 0)),
    ],
)
def test_silver(who, kind, source, after):
    assert track(play(CAST, blows(who, source, **{kind: 2})), who) == after


def test_mundane_damage_still_rolls_over_into_aggravated():
    assert track(play(CAST, blows("Mara", aggravated=10)), "Mara") == (0, 6, 2)


@pytest.mark.parametrize(
    ("wounds", "after"),
    [
        ({"bashing": 8}, (8, 0, 0)),
        ({"bashing": 10}, (6, 2, 0)),
        ({"bashing": 3, "lethal": 7}, (0, 7, 1)),
        ({"lethal": 12}, (0, 4, 4)),
        ({"aggravated": 9}, (0, 0, 8)),
    ],
)
def test_leaving_gauru_takes_the_spilled_wounds_again(wounds, after):
    campaign = play(
        CAST,
        "- forsaken.shift: {who: Mara, form: gauru}",
        blows("Mara", "supernatural", **wounds),
        "- forsaken.shift: {who: Mara, form: hishu}",
    )
    assert track(campaign, "Mara") == after
    assert campaign.get("Mara.alive") == (after != (0, 0, 8))


def test_the_dead_neither_heal_nor_act():
    campaign = play(
        CAST,
        blows("Mara", lethal=16),
        """
        - advance: 1 week
          expect: {Mara.aggravated: 8}
        - forsaken.shift: {who: Mara, form: gauru}
          refused: forsaken.form
    """,
    )
    assert not campaign.due()


def test_a_tilt_ends_with_its_own_wound_oldest_first():
    play(
        CAST,
        """
        - forsaken.damage: {who: Mara, amount: 1, kind: lethal, source: silver}
        - forsaken.damage: {who: Mara, amount: 2, kind: lethal, source: silver, tilt: Arm Wrack}
        - forsaken.damage: {who: Mara, amount: 1, kind: lethal, source: silver, tilt: blinded}
        - advance: 2 days
          expect: {Mara.tilts: [Arm Wrack, blinded]}
        - advance: 1 day
          expect: {Mara.tilts: [blinded], Mara.aggravated: 1}
    """,
    )


def test_a_tilt_that_was_only_lethal_waits_for_all_lethal():
    play(
        CAST,
        """
        - forsaken.damage: {who: Mara, amount: 1, kind: aggravated, tilt: burned}
        - forsaken.damage: {who: Mara, amount: 1, kind: lethal}
        - advance: 1 minute
          expect: {Mara.tilts: [burned]}
        - advance: 1 minute
          expect: {Mara.tilts: []}
    """,
    )


def test_a_tilt_given_twice_waits_for_both_wounds():
    play(
        CAST,
        """
        - forsaken.damage: {who: Mara, amount: 1, kind: lethal, source: silver, tilt: leg wrack}
        - forsaken.damage: {who: Mara, amount: 1, kind: lethal, tilt: Leg_Wrack}
        - advance: 1 hour
          expect: {Mara.tilts: [leg wrack]}
        - advance: 23 hours
          expect: {Mara.tilts: []}
    """,
    )


def test_resolving_a_tilt():
    play(
        CAST,
        """
        - forsaken.damage: {who: Mara, amount: 1, kind: bashing, tilt: knocked down}
        - advance: 1 minute
          expect: {Mara.tilts: [knocked down]}
        - forsaken.resolve: {who: Mara, condition: Knocked-Down}
          expect: {Mara.tilts: []}
        - forsaken.resolve: {who: Mara, condition: knocked down}
          refused: true
    """,
    )
