"""What tests share. They reach Moonledger as users do: by scenario, command or `Campaign`."""

import json
import shlex
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import dedent

from click.testing import CliRunner

from moonledger import scenarios
from moonledger.ui.cli import cli

ROOT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "moonledger"]


def play(*parts, seed="a seed for the tests", log=None):
    """Run a scenario given as pieces of YAML, usually bare steps. Every expectation must hold."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "test.yaml")
        path.write_text("\n".join(map(dedent, parts)), encoding="utf-8")
        run = scenarios.run(path, seed=seed, log=log)
    assert run.ok, "\n".join(map(str, run.failures))
    return run.campaign


def moonledger(*words, status=0, input=None):
    """Run a command in this process, and give what it printed. One string is split into words."""
    words = shlex.split(words[0]) if len(words) == 1 else [str(word) for word in words]
    result = CliRunner().invoke(cli, words, input=input, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output if status else result.stdout


def moonledger_json(*words, **options):
    words = shlex.split(words[0]) if len(words) == 1 else words
    return json.loads(moonledger(*words, "--json", **options))


def spawn(*words, **options):
    """Run a command as a process of its own."""
    options = {"capture_output": True, "encoding": "utf-8", "stdin": subprocess.DEVNULL} | options
    return subprocess.run([*COMMAND, *map(str, words)], check=False, timeout=300, **options)
