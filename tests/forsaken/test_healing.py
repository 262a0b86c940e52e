import pytest

from moonledger.engine import Campaign
from support import play

CAST = """
    - forsaken.character: {name: Mara, stamina: 5, primal_urge: 2, essence: 2}
    - forsaken.character: {name: Clerk, kind: human}
"""
BY_THE_BOOK = "- rule: {name: forsaken.healing, value: book}"


@pytest.mark.parametrize(("urge", "book"), list(enumerate([1, 1, 1, 2, 2, 3, 3, 4, 5, 6], 1)))
def test_bashing_heals_by_primal_urge(urge, book):
    play(f"""
        - forsaken.character: {{name: Mara, stamina: 15, primal_urge: {urge}}}
        - forsaken.damage: {{who: Mara, amount: 20, kind: bashing}}
        - advance: 1 turn
          expect: {{Mara.bashing: {20 - urge}}}
        {BY_THE_BOOK}
        - advance: 1 turn
          expect: {{Mara.bashing: {20 - urge - book}}}
    """)


def test_turns_are_counted_from_the_start_and_not_from_the_wound():
    play(
        CAST,
        """
        - advance: 2 seconds
        - forsaken.damage: {who: Mara, amount: 3, kind: bashing}
        - advance: 1 second
          expect: {Mara.bashing: 1}
    """,
    )


@pytest.mark.parametrize(
    ("setting", "who", "kind", "seconds"),
    [
        ("", "Mara", "lethal", 60),
        ("", "Mara", "aggravated", 86_400),
        (BY_THE_BOOK, "Mara", "lethal", 900),
        (BY_THE_BOOK, "Mara", "aggravated", 4 * 86_400),
        ("", "Clerk", "bashing", 900),
        ("", "Clerk", "lethal", 2 * 86_400),
        ("", "Clerk", "aggravated", 7 * 86_400),
    ],
)
def test_a_clock_runs_from_the_first_wound_of_its_kind(setting, who, kind, seconds):
    blow = f"forsaken.damage: {{who: {who}, amount: 1, kind: {kind}, source: supernatural}}"
    play(
        CAST,
        setting,
        f"""
        - advance: 7 seconds
        - {blow}
        - advance: {seconds - 1} seconds
        - {blow}
          expect: {{{who}.{kind}: 2}}
        - advance: 1 second
          expect: {{{who}.{kind}: 1}}
        - advance: {seconds} seconds
          expect: {{{who}.{kind}: 0}}
    """,
    )


def test_a_changed_setting_leaves_the_pending_point_alone():
    play(
        CAST,
        "- forsaken.damage: {who: Mara, amount: 2, kind: lethal}",
        BY_THE_BOOK,
        """
        - advance: 1 minute
          expect: {Mara.lethal: 1}
        - advance: 14 minutes
          expect: {Mara.lethal: 1}
    """,
    )


def test_a_milder_wound_puts_a_humans_rest_back():
    play(
        CAST,
        """
        - forsaken.damage: {who: Clerk, amount: 1, kind: lethal}
        - advance: 47 hours
        - forsaken.damage: {who: Clerk, amount: 1, kind: bashing}
        - advance: 2 days
          expect: {Clerk.bashing: 0, Clerk.lethal: 1}
        - advance: 15 minutes
          expect: {Clerk.lethal: 0}
    """,
    )


def test_essence_turns_one_turn_to_lethal():
    play(
        CAST,
        """
        - forsaken.damage: {who: Mara, amount: 5, kind: lethal}
        - forsaken.damage: {who: Mara, amount: 3, kind: bashing}
        - forsaken.regenerate: Mara
        - forsaken.regenerate: Mara
          refused: forsaken.essence
        - advance: 2 turns
          expect: {Mara.bashing: 1, Mara.lethal: 3, Mara.essence: 1}
        - forsaken.regenerate: Mara
        - advance: 1 turn
          expect: {Mara.bashing: 1, Mara.lethal: 1}
        - forsaken.regenerate: Mara
          refused: forsaken.essence
        - forsaken.regenerate: Clerk
          refused: forsaken.essence
    """,
    )


def test_essence_covers_a_wound_later_in_its_turn_and_no_longer():
    play(
        CAST,
        """
        - forsaken.regenerate: Mara
        - forsaken.damage: {who: Mara, amount: 2, kind: lethal}
        - advance: 1 turn
          expect: {Mara.lethal: 0}
        - forsaken.regenerate: Mara
        - advance: 1 turn
        - forsaken.damage: {who: Mara, amount: 2, kind: lethal}
        - advance: 1 turn
          expect: {Mara.lethal: 2}
    """,
    )


def test_the_turn_heals_before_the_lethal_clock():
    campaign = play(
        CAST,
        """
        - forsaken.damage: {who: Mara, amount: 3, kind: lethal}
        - advance: 57 seconds
        - forsaken.regenerate: Mara
    """,
    )
    healed = [each for each in campaign.do("advance", span="1 turn").events if "heal" in each.type]
    rules = [each.rule for each in healed if each.type == "forsaken.healed"]
    assert rules == ["forsaken.essence", "forsaken.heal_lethal"]


def test_gauru_heals_all_but_aggravated_if_she_is_in_it_when_the_turn_ends():
    play(
        CAST,
        """
        - forsaken.damage: {who: Mara, amount: 5, kind: lethal}
        - forsaken.damage: {who: Mara, amount: 1, kind: lethal, source: silver}
        - forsaken.shift: {who: Mara, form: gauru}
        - forsaken.shift: {who: Mara, form: dalu}
        - advance: 1 turn
          expect: {Mara.lethal: 5}
        - forsaken.shift: {who: Mara, form: gauru}
        - forsaken.damage: {who: Mara, amount: 5, kind: bashing}
        - advance: 1 turn
          expect: {Mara.bashing: 0, Mara.lethal: 0, Mara.aggravated: 1}
    """,
    )


def test_a_first_change_starts_the_clocks():
    play(
        CAST,
        """
        - forsaken.damage: {who: Clerk, amount: 2, kind: lethal}
        - forsaken.damage: {who: Clerk, amount: 1, kind: aggravated}
        - advance: 1 day
        - forsaken.first_change: Clerk
        - advance: 1 minute
          expect: {Clerk.lethal: 1, Clerk.aggravated: 1}
        - advance: 1439 minutes
          expect: {Clerk.aggravated: 0}
    """,
    )


def test_the_past_can_be_read_inside_one_advance():
    campaign = play(
        CAST,
        """
        - forsaken.damage: {who: Mara, amount: 3, kind: lethal}
        - advance: 1 day
    """,
    )
    times = ["09:00:59", "09:01", "09:02:30", "09:03"]
    assert [campaign.get("Mara.lethal", at=f"2000-01-01 {at}") for at in times] == [3, 2, 1, 0]


def test_ten_years_over_a_hundred_healed_characters_is_one_event():
    campaign = Campaign.create(seed=1)
    for number in range(100):
        campaign.do("forsaken.character", name=f"Wolf {number}")
        campaign.do("forsaken.damage", who=f"Wolf {number}", amount=2, kind="lethal")
    campaign.do("advance", span="1 hour")
    assert len(campaign.do("advance", span="3650 days").events) == 1
