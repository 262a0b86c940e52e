import pytest

from support import play

# She rolls Wits 3 + Survival 1 + Hishu 1, and he Resolve 3 + Survival 2: five dice each.
CAST = """
    - forsaken.character: {name: Mara, wits: 3, skills: {survival: 1}}
    - forsaken.character: {name: Poacher, kind: human, resolve: 3, skills: {survival: 2}}
"""
BOTH_SCORE = "- rule: {name: forsaken.contest, value: both_score}"


def chase(fields=""):
    sides = "name: Run, hunter: Mara, prey: Poacher, terrain: wild, contested: yes"
    return f"- forsaken.track: {{{sides}, {fields}}}"


def rolls(hers, his):
    faces = [8] * hers + [2] * (5 - hers) + [8] * his + [2] * (5 - his)
    return f"- advance: {{span: 1 hour, dice: {faces}}}"


def standing(*steps):
    campaign = play(CAST, *steps)
    conditions = campaign.get("Mara.conditions") + campaign.get("Poacher.conditions")
    return campaign.get("Run.status"), campaign.get("Run.spoor"), *conditions


@pytest.mark.parametrize(
    ("hers", "his", "winner_scores", "both_score"),
    [
        (0, 0, 3, 3),
        (2, 2, 3, 3),
        (1, 0, 4, 4),
        (4, 1, 4, 3),
        (1, 4, 2, 3),
        (4, 5, 1, 2),
        (5, 5, 3, 3),
    ],
)
def test_who_scores(hers, his, winner_scores, both_score):
    assert standing(chase(), rolls(hers, his)) == ("tracking", winner_scores)
    assert standing(BOTH_SCORE, chase(), rolls(hers, his)) == ("tracking", both_score)


def test_how_a_contest_ends():
    assert standing(chase(), rolls(1, 0), rolls(1, 0)) == ("found", 5)
    assert standing(chase(), rolls(5, 4)) == ("found", 5, "invisible_predator")
    assert standing(chase(), rolls(0, 5), rolls(0, 1)) == ("escaped", 0)
    assert standing(chase(), rolls(0, 5), rolls(0, 5)) == ("escaped", 0, "untraceable")


def test_a_find_takes_a_roll_that_raises_spoor():
    ahead = chase(), "- set: {path: Run.spoor, value: 7, reason: a head start}"
    assert standing(*ahead, rolls(2, 2), rolls(0, 1)) == ("tracking", 6)
    assert standing(*ahead, rolls(1, 0)) == ("found", 8)
    assert standing(BOTH_SCORE, *ahead, rolls(3, 1)) == ("tracking", 7)


def test_dramatic_failures_end_nothing():
    lame = "- set: {path: Poacher.skills.survival, value: 0, reason: a test}"
    hurt = "- forsaken.damage: {who: Poacher, amount: 6, kind: lethal}"
    blunders = "- advance: {span: 1 hour, dice: [1, 1]}"
    after = standing(lame, hurt, chase("age: 5"), blunders)
    assert after == ("tracking", 3, "lost_tracker", "easy_prey")


@pytest.mark.parametrize(
    ("stints", "bonus"),
    [
        ([("urhan", 31), ("dalu", 29)], 4),
        ([("urhan", 30), ("dalu", 30)], 2),
        ([("urhan", 20), ("dalu", 25), ("urhan", 15)], 4),
        ([("dalu", 10), ("urhan", 30), ("dalu", 20)], 2),
        ([("urhan", 25), ("dalu", 25), ("urhan", 0), ("hishu", 10)], 2),
    ],
)
def test_the_form_held_longest_and_on_a_tie_the_later(stints, bonus):
    shifts = (
        f"- forsaken.shift: {{who: Mara, form: {form}}}\n- advance: {minutes} minutes"
        for form, minutes in stints
    )
    assert play(CAST, chase(), *shifts).get("last.roll.pool") == 4 + bonus


def test_forms_are_counted_afresh_for_each_roll():
    play(
        CAST,
        chase(),
        rolls(0, 0),
        """
        - forsaken.shift: {who: Mara, form: urhan}
        - advance: 40 minutes
        - forsaken.shift: {who: Mara, form: hishu}
        - advance: 20 minutes
          expect: {last.roll.pool: 8}
    """,
    )


def test_trail_modifiers_are_the_hunters_and_only_werewolves_have_forms():
    play(
        CAST,
        chase("trail: 2, bleeding: yes, modifier: -1"),
        """
        - set: {path: Mara.kind, value: human, reason: a test}
        - advance: 1 hour
          expect: {last.roll.pool: 6, last.rolls.1.pool: 5, last.rolls.1.who: Poacher}
    """,
    )


def test_new_miles_and_terrain_leave_the_pending_rolls_and_the_need():
    play(
        CAST,
        chase(),
        """
        - forsaken.chase: {name: Run, miles: 0}
          refused: true
        - forsaken.chase: {name: Run, miles: 0.25, terrain: city}
        - advance: 59 minutes
          expect: {last.roll_count: 0, Run.needed: 5}
        - advance: {span: 1 minute, dice: [2, 2, 2, 2, 2]}
          expect: {last.roll.pool: 3, last.rolls.1.pool: 2}
        - advance: 15 minutes
          expect: {last.roll_count: 2}
    """,
    )


def test_a_beat_once_each_until_the_next_rolls():
    play(
        CAST,
        chase(),
        rolls(0, 0),
        """
        - forsaken.dramatize: {who: Poacher, chase: Run}
          expect: {Poacher.beats: 1, Poacher.conditions: [easy_prey], Run.spoor: 3}
        - forsaken.dramatize: {who: Poacher, chase: Run}
          refused: forsaken.beat
    """,
        rolls(0, 1),
        """
        - forsaken.dramatize: {who: Mara, chase: Run}
          refused: forsaken.beat
    """,
        rolls(0, 0),
        """
        - forsaken.dramatize: {who: Mara, chase: Run}
          expect: {Mara.beats: 1, Mara.conditions: [lost_tracker]}
    """,
    )


def test_a_pause_stops_for_the_beat():
    campaign = play(
        CAST,
        chase(),
        f"""
        - advance: {{span: 1 day, pause: yes, dice: {[2] * 10}}}
          expect: {{clock.now: 2000-01-01 10:00}}
    """,
    )
    assert [due.rule for due in campaign.due() if due.at is None] == ["forsaken.beat"] * 2


@pytest.mark.parametrize(
    ("weather", "hours"),
    [("mild", 24), ("dry", 12), ("snow", 6), ("light_rain", 3), ("heavy_rain", 1)],
)
def test_spoor_fades_by_the_weather(weather, hours):
    play(
        CAST,
        chase(f"miles: 100, weather: {weather}"),
        f"""
        - advance: {hours * 3600 - 1} seconds
          expect: {{Run.spoor: 3}}
        - advance: 1 second
          expect: {{Run.spoor: 2}}
        - advance: {hours * 2} hours
          expect: {{Run.spoor: 0, Run.status: lost}}
    """,
    )


def test_what_has_faded_carries_across_changes():
    play(
        CAST,
        chase("miles: 100"),
        """
        - advance: 12 hours
        - forsaken.chase: {name: Run, fades: 4 hours}
        - advance: 1 hour
        - forsaken.chase: {name: Run, weather: heavy_rain}
        - advance: 14m 59s
          expect: {Run.spoor: 3, Run.fades: none}
        - advance: 1 second
          expect: {Run.spoor: 2}
    """,
    )


def test_weather_that_turns_and_turns_back_loses_no_second():
    play(
        CAST,
        chase("miles: 100"),
        """
        - advance: 5 seconds
        - forsaken.chase: {name: Run, weather: heavy_rain}
        - forsaken.chase: {name: Run, weather: mild}
        - advance: 23h 59m 55s
          expect: {Run.spoor: 2}
    """,
    )


def test_fading_comes_before_a_roll():
    play(
        CAST,
        chase("miles: 3, weather: heavy_rain"),
        """
        - advance: 3 hours
          expect: {Run.status: lost, last.roll_count: 0}
    """,
    )
