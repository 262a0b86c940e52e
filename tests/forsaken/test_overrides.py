import pytest

from support import play

CAST = """
    - forsaken.character: {name: Mara, primal_urge: 5, essence: 15}
    - forsaken.character: {name: Poacher, kind: human}
    - forsaken.track:
        {name: Run, hunter: Mara, prey: Poacher, terrain: wild, contested: yes, miles: 100}
    - forsaken.damage: {who: Mara, amount: 2, kind: lethal, source: silver, tilt: lame}
"""


def overridden(*changes):
    campaign = play(CAST)
    for path, value in changes:
        campaign.do("set", path=path, value=value, reason="the GM's word")
    return campaign


@pytest.mark.parametrize(
    ("path", "value", "follows"),
    [
        ("Mara.aggravated", 0, {"Mara.tilts": []}),
        ("Mara.aggravated", 7, {"Mara.alive": False, "Run.status": "lost"}),
        ("Mara.stamina", 4, {"Mara.boxes": 9}),
        ("Mara.boxes", 1, {"Mara.aggravated": 1, "Mara.alive": False}),
        ("Mara.form", "urshul", {"Mara.boxes": 10, "Mara.senses": "wolf"}),
        ("Mara.primal_urge", 1, {"Mara.essence": 10}),
        ("Mara.quarry", "Poacher", {"Mara.quarry_until": "2000-01-30 21:44:03"}),
        ("Poacher.alive", False, {"Run.status": "lost"}),
        ("Run.spoor", 0, {"Run.status": "lost"}),
    ],
)
def test_what_follows_an_override(path, value, follows):
    campaign = overridden((path, value))
    assert {each: campaign.get(each) for each in follows} == follows


@pytest.mark.parametrize(
    ("changes", "span", "path", "value"),
    [
        ([("Mara.lethal", 2)], "1 minute", "Mara.lethal", 1),
        ([("Mara.kind", "human")], "6 days", "Mara.aggravated", 2),
        ([("Mara.alive", False), ("Mara.alive", True)], "1 day", "Mara.aggravated", 1),
        ([("Run.weather", "heavy_rain")], "1 hour", "Run.spoor", 1),
        ([("Run.status", "found")], "1 day", "Run.spoor", 2),
        ([("Run.status", "lost"), ("Run.status", "tracking")], "1 day", "Run.spoor", 1),
    ],
)
def test_deadlines_follow_an_override(changes, span, path, value):
    campaign = overridden(*changes)
    campaign.do("advance", span=span)
    assert campaign.get(path) == value


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("Mara.bashing", 6),
        ("Mara.essence", 16),
        ("Mara.quarry_until", "2001-01-01"),
        ("Mara.conditions", "[lunacy, Lunacy]"),
        ("Poacher.form", "gauru"),
        ("Run.spoor", "none"),
        ("Run.miles", 0),
        ("Run.prey", "Mara"),
    ],
)
def test_an_override_that_would_break_the_rules(path, value):
    play(CAST, f"- set: {{path: {path}, value: {value}, reason: a whim}}\n  refused: true")


def test_retiring_the_prey_ends_the_hunt():
    play(
        CAST,
        """
        - forsaken.taste: {who: Mara, prey: Poacher}
        - retire: Poacher
          expect: {Run.status: lost, Mara.quarry: none}
    """,
    )


def test_senses_given_back_early_are_no_longer_due():
    campaign = play("""
        - forsaken.character: {name: Eli, kind: human, lost_senses: [sight]}
        - forsaken.first_change: Eli
        - set: {path: Eli.lost_senses, value: [], reason: a rite}
    """)
    assert campaign.due() == []
