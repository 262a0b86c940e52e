"""The system that docs/extending.md builds is installed as a package of its own, and played."""

import json
import os
import re
import shlex
import subprocess
import sys

import pytest

from support import ROOT, spawn

PAGE = (ROOT / "docs/extending.md").read_text(encoding="utf-8")
FILES = re.findall(r"^```\w+\n(# (\S+)\n.*?)^```", PAGE, re.M | re.S)
SESSION = re.findall(r"^\$ moonledger (.*)\n((?:[^$`].*\n)*)", PAGE, re.M)
OFFLINE = ["--no-build-isolation", "--no-deps", "--no-index", "--disable-pip-version-check"]


@pytest.fixture(scope="module")
def with_torch(tmp_path_factory):
    """Run a command in a process that has the package installed."""
    folder = tmp_path_factory.mktemp("sixth")
    for text, name in FILES:
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    install = [sys.executable, "-m", "pip", "install", *OFFLINE, "--target", "site"]
    subprocess.run([*install, "./moonledger-torch"], cwd=folder, check=True)

    def run(words):
        done = spawn(*shlex.split(words), env=os.environ | {"PYTHONPATH": str(folder / "site")})
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


def test_it_plays_as_the_page_says(with_torch):
    assert {words.split()[0] for words, _ in SESSION} >= {"do", "state", "due", "why"}
    for words, shown in SESSION:
        assert " ".join(shown.split()) in " ".join(with_torch(words).split())
    assert json.loads(with_torch("state cave.jsonl Brand.until --json")) is None


def test_its_seeded_dice_have_odds_and_verify(with_torch):
    with_torch("new cave.jsonl")
    with_torch("do cave.jsonl torch.light Brand")
    odds = json.loads(with_torch("odds cave.jsonl torch.gust Brand --json"))
    assert odds["outcomes"] == pytest.approx({"failure": 1 / 3, "success": 2 / 3})
    with_torch("do cave.jsonl torch.gust Brand")
    assert "open/torch.wind/Brand" in with_torch("why cave.jsonl 2")
    assert json.loads(with_torch("verify cave.jsonl --json"))["ok"]


def test_a_log_that_needs_a_missing_system_says_which(with_torch):
    with_torch("new cave.jsonl")
    with_torch("do cave.jsonl torch.light Brand")
    for words in ("state", "verify", "replay"):
        done = spawn(words, "cave.jsonl")
        assert done.returncode == 2, done.stdout
        assert "The system 'torch' is not installed." in done.stderr
