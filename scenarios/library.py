"""Finding scenarios: files, folders of them, and those that come bundled."""

import os
from pathlib import Path

from attrs import evolve

from ..engine.campaign import Place
from ..events.errors import BadInput, Unknown, quoted, suggest
from ..projections.words import key
from .reader import read_scenario
from .script import Scenario

SHELF = Path(__file__).parent / "bundled"
ENDINGS = (".yaml", ".yml")


def bundled() -> dict[str, Path]:
    return {path.stem: path for path in sorted(SHELF.glob("*.yaml"))}


def bundled_file(name: str) -> Path:
    shelf = {key(stem): path for stem, path in bundled().items()}
    if key(name) not in shelf:
        cause = f"There is no scenario file, nor bundled scenario, called {quoted(name)}."
        raise Unknown(cause, suggest(name, bundled()))
    return shelf[key(name)]


def load(name: Place) -> Scenario:
    """A file or, if there is none, the bundled scenario of that name."""
    is_file = os.path.lexists(name) and not Path(name).is_dir()
    return read_scenario(Path(name) if is_file else bundled_file(os.fspath(name)))


def load_as_named(name: str) -> Scenario:
    """A bundled one goes by its name in reports, for its path means nothing on another machine."""
    return evolve(load(name), name=name)


def expand(name: str) -> list[str]:
    """The scenario files in a folder and beneath it. Any other name stands for itself."""
    if not os.path.isdir(name):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        return [name]
    found = [str(path) for path in sorted(Path(name).rglob("*")) if path.suffix.lower() in ENDINGS]
    if not found and name not in bundled():
        raise BadInput("This folder holds no .yaml file.", place=name)
    return found or [name]
