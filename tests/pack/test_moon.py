import pytest

from support import play

ICE = """
- pack.found: {name: Ice, element: ice}
- pack.wolf: {name: Frost, pack: Ice}
"""


@pytest.mark.parametrize(
    ("plenty", "food", "hunger"),
    [
        ("above_two", 0, "starving"),
        ("above_two", 1.75, "starving"),
        ("above_two", 2, "stable"),
        ("above_two", 2.25, "fed"),
        ("two_or_more", 1.75, "starving"),
        ("two_or_more", 2, "fed"),
    ],
)
def test_food_decides_the_next_moon_and_does_not_carry_over(plenty, food, hunger):
    play(
        ICE,
        f"""
        - rule: {{name: pack.plenty, value: {plenty}}}
        - set: {{path: Ice.food, value: {food}, reason: a test}}
        - advance: 2551442 seconds
          expect: {{Ice.hunger: stable, Ice.food: {food}}}
        - advance: 1 second
          expect: {{Ice.hunger: {hunger}, Ice.food: 0}}
        - advance: 1 moon
          expect: {{Ice.hunger: starving, Frost.alive: yes}}
        """,
    )


def test_a_pack_founded_late_shares_the_campaigns_moon():
    play(
        "- advance: 58 days",
        ICE,
        """
        - advance: next
          expect: {clock.moon: 3, clock.now: "2000-02-29 10:28:06", Ice.hunger: starving}
        """,
    )


@pytest.mark.parametrize(
    ("recovery", "course"),
    [
        ("two_moons", ["severe", "injured", "none", "none"]),
        ("two_moons", ["slight", "none"]),
        ("three_moons", ["severe", "injured", "slight", "none"]),
    ],
)
@pytest.mark.parametrize("who", ["Frost", "Loner"])
def test_wounds_mend_moon_by_moon(recovery, course, who):
    play(
        ICE,
        f"""
        - pack.wolf: Loner
        - rule: {{name: pack.recovery, value: {recovery}}}
        - pack.injure: {{who: {who}, level: {course[0]}}}
        """,
        *(f"- {{advance: 1 moon, expect: {{{who}.injury: {level}}}}}" for level in course[1:]),
    )


def test_only_the_living_age_and_heal():
    play(
        ICE,
        """
        - pack.wolf: {name: Loner, age: 0}
        - pack.wolf: {name: Gone, pack: Ice}
        - pack.injure: {who: Gone, level: severe}
        - pack.hunt: {prey: deer, hunters: Gone, dice: [1]}
        - advance: 3 moons
          expect: {Frost.age: 27, Loner.age: 3, Gone.age: 24, Gone.injury: severe}
        """,
    )


@pytest.mark.parametrize(("setting", "grown"), [(None, ["Five"]), (5, ["Four", "Five"])])
def test_pups_of_six_moons_are_due_a_rank(setting, grown):
    campaign = play(
        ICE,
        f"- rule: {{name: pack.age.pup_moons, value: {setting}}}" if setting else "",
        """
        - pack.wolf: {name: Four, pack: Ice, rank: pup, age: 4}
        - pack.wolf: {name: Five, pack: Ice, rank: pup, age: 5}
        - advance: 1 moon
          expect: {Five.rank: pup}
        """,
    )
    (aged,) = (event for event in campaign.moment().last.events if event.type == "pack.aged")
    assert list(map(campaign.names, aged.due_a_rank)) == grown


def test_the_moon_ends_pack_by_pack_in_order_and_for_loners_last():
    campaign = play(
        """
        - pack.wolf: Loner
        - pack.found: {name: Zed, element: other}
        - pack.found: {name: Ice, element: ice}
        - pack.wolf: {name: Frost, pack: Ice}
        - pack.wolf: {name: Ash, pack: Zed, player: a player}
        - pack.wolf: {name: Dusk, pack: Zed}
        - pack.territory: {name: Kingswood, kind: preserve, holder: Zed}
        - set: {path: Zed.deaths_owed, value: 1, reason: a test}
        - pack.injure: {who: Ash, level: slight}
        - pack.injure: {who: Loner, level: slight}
        """
    )
    events = [e for e in campaign.do("advance", span="1 moon").events if "pack." in e.type]
    assert [event.type.removeprefix("pack.") for event in events] == [
        *("culled", "reckoned", "lease_ended", "healed", "aged"),
        *("reckoned", "aged"),
        *("healed", "aged"),
    ]
    aged = [campaign.names(event.wolves[0]) for event in events if event.type == "pack.aged"]
    assert aged == ["Ash", "Frost", "Loner"]


def test_due_forecasts_the_moons_end_without_dice():
    campaign = play(
        """
        - pack.found: {name: Red, element: other}
        - pack.wolf: {name: Ash, pack: Red}
        - pack.wolf: {name: Birch, pack: Red}
        - pack.wolf: {name: Clay, pack: Red}
        - advance: 1 moon
        - pack.hunt: {prey: rabbit, hunters: Red, dice: [6]}
        """
    )
    due = {each.rule: each.what for each in campaign.due() if each.subject}
    assert "owes 2 deaths" in due["pack.toll"]
    assert "starve without 1.5 more food" in due["pack.hunger"]
    assert not any(name in str(due) for name in ("Ash", "Birch", "Clay"))
