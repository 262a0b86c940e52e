"""The wheel holds all of the product, and runs away from the checkout."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from support import ROOT, spawn

FLOORS = ("events", "projections", "engine", "scenarios", "ui")
AT_THE_ROOT = ("__init__.py", "__main__.py", "py.typed")
BUILD = "from setuptools.build_meta import build_wheel; build_wheel('dist')"


@pytest.fixture
def source():
    source = Path("source").resolve()
    for floor in FLOORS:
        shutil.copytree(ROOT / floor, source / floor, ignore=shutil.ignore_patterns("__pycache__"))
    for name in (*AT_THE_ROOT, "pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    return source


def test_the_wheel_is_whole_and_runs_elsewhere(source):
    files = [path for floor in FLOORS for path in (source / floor).rglob("*") if path.is_file()]
    product = {*AT_THE_ROOT, *(path.relative_to(source).as_posix() for path in files)}
    subprocess.run([sys.executable, "-c", BUILD], cwd=source, check=True)
    with ZipFile(next(source.glob("dist/*.whl"))) as wheel:
        packed = {name for name in wheel.namelist() if ".dist-info/" not in name}
        wheel.extractall("site")
    assert packed == {f"moonledger/{name}" for name in product}

    shutil.rmtree(source)
    site = Path("site").resolve()
    env = os.environ | {"PYTHONPATH": str(site)}
    where = [sys.executable, "-c", "import moonledger; print(moonledger.__file__)"]
    assert Path(subprocess.check_output(where, env=env, text=True)).is_relative_to(site)
    done = spawn("run", "valley", "--json", env=env)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["ok"]
