"""The manual's examples run, and print what it says they print.

A page's blocks run in order, in one folder. In a `console` block each `$ ` line is a command, and
the lines under it must appear in its output, in order, with `...` for anything. A `python` block
is executed. A block whose first line is `# name.ext` is saved under that name. Others are prose.
"""

import os
import re
import runpy
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.M | re.S)

pytestmark = pytest.mark.parametrize("page", PAGES, ids=lambda path: path.stem)


@pytest.mark.skipif(os.name != "posix", reason="the examples are written for a POSIX shell")
def test_its_examples_run(page):
    scope = {"__name__": "example"}
    for language, text in BLOCK.findall(page.read_text(encoding="utf-8")):
        if named := re.match(r"# ([\w/-]+\.\w+)\n", text):
            Path(named[1]).parent.mkdir(parents=True, exist_ok=True)
            Path(named[1]).write_text(text, encoding="utf-8")
        elif language == "python":
            exec(compile(text, page.name, "exec"), scope)
        elif language == "console":
            for session in re.split(r"^\$ ", text, flags=re.M)[1:]:
                _run(*session.replace("\\\n", "").partition("\n")[::2])


def test_its_reference_is_current(page):
    regenerated = runpy.run_path(str(ROOT / "docs/generate.py"))["regenerated"]
    text = page.read_text(encoding="utf-8")
    assert regenerated(text) == text, "Run python docs/generate.py"


def test_its_links_lead_somewhere(page):
    prose = BLOCK.sub("", page.read_text(encoding="utf-8"))
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def _run(command, shown):
    folders = [sysconfig.get_path("scripts"), str(Path(sys.executable).parent), os.environ["PATH"]]
    done = subprocess.run(
        command,
        shell=True,
        env=os.environ | {"PATH": os.pathsep.join(folders)},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        check=False,
    )
    failing = re.search(r"^(Refused|Error|FAILED)\b", shown, re.M)
    assert bool(done.returncode) == bool(failing), f"{command}\n{done.stdout}"
    printed, place = " ".join(done.stdout.split()), 0
    for piece in re.split(r"\n|\.\.\.", shown):
        place = printed.find(" ".join(piece.split()), place)
        assert place >= 0, f"{command} does not print {piece!r}:\n{done.stdout}"
