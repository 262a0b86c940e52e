import pytest

from support import play

VALLEY = """
start: 2027-01-08 09:00
steps:
  - pack.found: {name: Fire, element: other}
  - pack.found: {name: Frost, element: ice}
  - pack.wolf: {name: Ash, pack: Fire, rank: alpha, player: player 1}
  - pack.wolf: {name: Élan, pack: Fire}
  - pack.wolf: {name: O'Hara Longfang, pack: Fire}
  - pack.wolf: {name: Pip, pack: Frost, rank: pup, age: 5}
  - pack.wolf: {name: Sleet, pack: Frost, rank: shaman}
  - pack.territory: {name: Ford, holder: Fire}
  - pack.territory: {name: Ridge, holder: Fire}
"""


@pytest.fixture
def game(_in_an_empty_folder):
    """Nine entries, in the file `game`."""
    return play(VALLEY, log="game")
