from textwrap import dedent

import pytest

from support import play


@pytest.fixture
def at_the_ford():
    """Play on from a battle in its first round: Ash and Birch against Ember and Soot."""
    cast = """
    - pack.found: {name: Red, element: other}
    - pack.found: {name: Grey, element: other}
    - pack.wolf: {name: Ash, pack: Red}
    - pack.wolf: {name: Birch, pack: Red}
    - pack.wolf: {name: Clay, pack: Red}
    - pack.wolf: {name: Ember, pack: Grey}
    - pack.wolf: {name: Soot, pack: Grey, player: a player}
    - pack.wolf: {name: Flint, pack: Grey}
    - pack.territory: {name: Ford, holder: Grey}
    - pack.battle:
        {name: Fray, attackers: [Ash, Birch], defenders: [Ember, Soot], territory: Ford}
    """
    return lambda *steps: play(cast, *steps)


@pytest.fixture
def in_round_two(at_the_ford):
    """The same, once a round has passed with nobody hurt."""
    miss = dedent("""
    - pack.declare: {who: Ash, move: bite, target: Ember}
    - pack.round: {battle: Fray, dice: [1]}
    """)
    return lambda *steps: at_the_ford(miss, *steps)
