from datetime import datetime, timedelta

import pytest

from moonledger.engine import Campaign, Refused
from support import play

MOON = 2_551_443
NEW_MOON = datetime(2000, 1, 6, 14, 20, 37)
PHASES = ["new", "crescent", "half", "gibbous", "full", "gibbous", "half", "crescent"]


@pytest.mark.parametrize("lunation", [-1_200, 0, 333])
@pytest.mark.parametrize("eighth", range(8))
def test_the_phase_turns_on_the_second(lunation, eighth):
    last_second = lunation * MOON + MOON * (2 * eighth + 1) // 16
    campaign = Campaign.create(start=NEW_MOON + timedelta(seconds=last_second))
    assert campaign.get("clock.phase") == PHASES[eighth]
    campaign.do("advance", span="1 second")
    assert campaign.get("clock.phase") == PHASES[(eighth + 1) % 8]


def test_a_made_up_sky_moves_the_phase_but_not_the_count_of_moons():
    play(
        """
        - advance: 10 days
        - rule: {name: clock.new_moon, value: 1999-12-27 15:00}
          expect: {clock.phase: full, clock.moon: 1}
        """
    )


def test_moons_are_counted_from_the_start():
    play(
        """
        - expect: {clock.now: 2000-01-01 09:00, clock.moon: 1}
        - {advance: 2551442 s, expect: {clock.moon: 1}}
        - {advance: 1 s, expect: {clock.moon: 2, clock.now: "2000-01-30 21:44:03"}}
        - {advance: {to: moon_end}, expect: {clock.moon: 3, clock.now: "2000-02-29 10:28:06"}}
        """
    )


@pytest.mark.parametrize(
    ("time", "night"),
    [("17:59:59", False), ("18:00", True), ("00:00", True), ("05:59:59", True), ("06:00", False)],
)
def test_night_runs_from_sunset_up_to_sunrise(time, night):
    assert Campaign.create(start=f"2027-01-08 {time}").get("clock.night") is night


def test_sunset_and_sunrise_are_settings_and_landmarks():
    play(
        """
        - rule: {name: clock.sunset, value: 22:00}
        - rule: {name: clock.sunrise, value: 4:30}
        - {advance: {to: sunset}, expect: {clock.now: 2000-01-01 22:00, clock.night: yes}}
        - {advance: sunset, expect: {clock.now: 2000-01-02 22:00}}
        - {advance: sunrise, expect: {clock.now: 2000-01-03 04:30, clock.night: no}}
        - {rule: {name: clock.sunset, value: 4:30}, refused: true}
        - {rule: {name: clock.sunset, value: 24:00}, refused: true}
        - rule: {name: clock.sunset, value: 1:00}
        - {advance: 19h, expect: {clock.night: no}}
        - {advance: 2h, expect: {clock.night: yes}}
        """
    )


def test_a_scene_lasts_until_another_or_sunrise():
    play(
        """
        - expect: {clock.scene: 1}
        - {scene: The ford, expect: {clock.scene: 2}}
        - {advance: "2000-01-02 05:59:59", expect: {clock.scene: 2}}
        - {advance: 1 second, expect: {clock.scene: 3}}
        - scene
        - {advance: 2 days, expect: {clock.scene: 6}}
        - rule: {name: clock.scene.ends_at_sunrise, value: no}
        - {advance: 2 days, expect: {clock.scene: 6}}
        """
    )


@pytest.mark.parametrize(
    "fields",
    ["{to: 2000-01-01 08:59}", "{to: next}", "{}", "{span: 1h, to: sunset}", "-1 day", "500000 w"],
)
def test_the_clock_moves_only_forward_to_one_real_time(fields):
    play(f"- {{advance: {fields}, refused: true, expect: {{clock.now: 2000-01-01 09:00}}}}")


def test_an_idle_age_is_one_event_and_time_ends_with_the_year_9999():
    campaign = Campaign.create(start="0001-01-01 00:00")
    assert len(campaign.do("advance", to="9999-12-31 23:59:59").events) == 1
    with pytest.raises(Refused, match="9999"):
        campaign.do("advance", span="1 second")


def test_too_long_an_advance_says_how_far_the_clock_can_go():
    campaign = play(*(f"- pack.found: {{name: P{i}, element: ice}}" for i in range(25)))
    for i in range(25):
        campaign.do("pack.wolf", name=f"W{i}", pack=f"P{i}")
    with pytest.raises(Refused, match="50,000 events") as refusal:
        campaign.do("advance", to="9000-01-01")
    assert campaign.get("W0.age") == 24
    reach = refusal.value.remedy.partition("as far as ")[2].removesuffix(" in one step.")
    assert 49_000 < len(campaign.do("advance", to=reach).events) <= 50_000
