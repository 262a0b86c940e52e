import pytest

from support import play

CAST = """
    - forsaken.character: {name: Mara, wits: 4, skills: {survival: 2}}
    - forsaken.character: {name: Poacher, kind: human, skills: {survival: 1}}
"""


def track(fields="", terrain="wild"):
    sides = f"name: Run, hunter: Mara, prey: Poacher, terrain: {terrain}"
    return f"- forsaken.track: {{{sides}, {fields}}}"


def override(path, value):
    return f"- set: {{path: {path}, value: {value}, reason: a test}}"


def pool(*steps):
    return play(CAST, *steps).get("last.roll.pool")


@pytest.mark.parametrize(
    ("fields", "dice"),
    [("", 5), ("trail: -3", 2), ("trail: 3", 8), ("age: 2", 3), ("bleeding: yes", 6)],
)
def test_the_trail(fields, dice):
    assert pool(track(fields)) == dice


def test_only_the_hunter_pays_for_being_untrained():
    assert pool(track(terrain="city")) == 3


@pytest.mark.parametrize(("size", "dice"), [(3, 4), (4, 5), (6, 5), (7, 6), (9, 6), (10, 7)])
def test_the_preys_size(size, dice):
    assert pool(override("Poacher.size", size), track()) == dice


def test_the_preys_size_is_that_of_his_form():
    gauru = "- forsaken.first_change: Poacher\n- forsaken.shift: {who: Poacher, form: gauru}"
    assert pool(gauru, track()) == 6


@pytest.mark.parametrize(("urge", "bonus"), list(enumerate([0, 0, 0, 1, 1, 2, 2, 3, 3, 4], 1)))
def test_a_werewolfs_tracking_bonus(urge, bonus):
    assert pool(override("Mara.primal_urge", urge), track()) == 5 + bonus
    assert pool(override("Mara.primal_urge", urge), override("Mara.kind", "human"), track()) == 5


def test_a_hopeless_trail_takes_blood_or_a_gift():
    play(CAST, track("hopeless: yes") + "\n  refused: forsaken.trail")
    assert pool(track("hopeless: yes, gift: yes")) == 5
    assert pool("- forsaken.taste: {who: Mara, prey: Poacher}", track("hopeless: yes")) == 5


@pytest.mark.parametrize("fields", ["trail: 4", "trail: -4", "miles: 0", "age: -1"])
def test_a_trail_out_of_bounds(fields):
    play(CAST, track(fields) + "\n  refused: true")


@pytest.mark.parametrize(
    ("fields", "conditions"),
    [("dice: [1, 1, 1, 1, 1]", []), ("age: 5, dice: [1]", ["lost_tracker"])],
)
def test_failure_loses_the_trail(fields, conditions):
    campaign = play(CAST, track(fields))
    assert (campaign.get("Run.status"), campaign.get("Mara.conditions")) == ("lost", conditions)


@pytest.mark.parametrize(
    ("fields", "minutes", "conditions"),
    [
        ("miles: 2.5, dice: [8, 1, 1, 1, 1]", 150, []),
        ("takes: 20m, choice: invisible_predator, dice: [8, 8, 8, 8, 1]", 20, []),
        ("miles: 3, dice: [8, 8, 8, 8, 8]", 90, []),
        ("choice: invisible_predator, dice: [8, 8, 8, 8, 8]", 60, ["invisible_predator"]),
    ],
)
def test_success_finds_the_prey_in_time(fields, minutes, conditions):
    play(
        CAST,
        track(fields),
        f"""
        - advance: {minutes * 60 - 1} seconds
          expect: {{Run.status: tracking, Run.spoor: none, Run.needed: none}}
        - advance: 1 second
          expect: {{Run.status: found, Mara.conditions: {conditions}}}
    """,
    )


@pytest.mark.parametrize("who", ["Mara", "Poacher"])
@pytest.mark.parametrize("fields", ["dice: [8, 1, 1, 1, 1]", "contested: yes"])
def test_a_death_loses_the_chase(who, fields):
    play(
        CAST,
        track(fields),
        f"""
        - forsaken.damage: {{who: {who}, amount: 14, kind: lethal}}
        - advance: 1 day
          expect: {{Run.status: lost, last.roll_count: 0}}
        - forsaken.chase: {{name: Run, miles: 2}}
          refused: true
    """,
    )


def test_the_prey_notices():
    play(
        CAST,
        track("miles: 2, dice: [8, 1, 1, 1, 1]"),
        """
        - advance: 90 minutes
        - forsaken.chase: {name: Run, contested: yes}
          expect: {Run.spoor: 4, Run.needed: 3}
        - advance: 1 hour
        - forsaken.chase: {name: Run, contested: yes}
        - advance: 59 minutes
          expect: {Run.status: tracking, last.roll_count: 0}
        - advance: 1 minute
          expect: {last.roll_count: 2}
    """,
    )
