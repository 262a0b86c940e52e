from pathlib import Path

import pytest

LONE_WOLF = """\
title: A lone wolf
steps:
  - pack.found: {name: Fire, element: ice}
  - pack.wolf: {name: Ash, pack: Fire}
  - pack.hunt: {prey: rabbit, hunters: Ash}
"""


@pytest.fixture
def lone_wolf(_in_an_empty_folder):
    """Writes a scenario in which Ash catches half a food on a 4, 5 or 6, with more steps after."""

    def write(*steps, top=""):
        text = LONE_WOLF + "".join(f"  - {step}\n" for step in steps) + top
        Path("wolf.yaml").write_text(text, encoding="utf-8")
        return "wolf.yaml"

    return write
