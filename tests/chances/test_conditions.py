"""A condition that is checked again takes a quicker way, which must give the same answers."""

import pytest

from support import play

PACK = """
- pack.found: {name: Fire, element: ice}
- pack.wolf: {name: Ash, pack: Fire, age: 0}
"""


@pytest.mark.parametrize(
    ("condition", "moons"),
    [
        ("{Ash.age: 2}", 1),
        ("{ash.AGE: '!= 2'}", 4),
        ("{Ash.age: '>= 1.5'}", 3),
        ("{Fire.hunger: Starving}", 4),
        ("{Ash.alive: yes, Ash.injury: none, Ash.player: none}", 5),
    ],
)
def test_a_repeated_condition_follows_the_state(condition, moons):
    step = f"{{pack.hunt: {{prey: elk, hunters: Ash, dice: 2}}, when: {condition}}}"
    campaign = play(PACK, f"- repeat: {{times: 5, steps: [{step}, advance: 1 moon]}}")
    assert sum(len(each.entry.rolls) for each in campaign.story()) == moons


def test_it_follows_a_name_to_its_new_bearer():
    play(
        PACK,
        """
        - pack.wolf: {name: Birch, age: 9}
        - repeat: &check {times: 2, steps: [{note: old, when: {Ash.age: 9}}]}
        - rename: {name: Ash, to: Elder}
        - rename: {name: Birch, to: Ash}
        - roll: 1d6
        - repeat: *check
        - expect: {last.roll_count: 0}
        """,
    )
