from pathlib import Path
from textwrap import dedent

import pytest


@pytest.fixture
def write():
    """Save some YAML, with its first line as line 1, and give the file's name."""

    def write(text, name="s.yaml"):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(dedent(text).lstrip("\n"), encoding="utf-8")
        return name

    return write
