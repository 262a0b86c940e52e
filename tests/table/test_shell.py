import shlex

import pytest
from click.testing import CliRunner

from moonledger.ui.cli import cli


def offered(line, shell="bash"):
    """What the shell is told when Tab is pressed at the end of a line."""
    env = {
        "_MOONLEDGER_COMPLETE": f"{shell}_complete",
        "COMP_WORDS": f"moonledger {line}",
        "COMP_CWORD": str(len(line.split(" "))),
    }
    result = CliRunner().invoke(cli, prog_name="moonledger", env=env, catch_exceptions=False)
    lines = result.stdout.splitlines()
    return lines[1::3] if shell == "zsh" else [each.partition(",")[2] for each in lines if each]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("po", ["post"]),
        ("do game pack.hu", ["pack.hunt"]),
        ("import game pack.wo", ["pack.wolf"]),
        ("do game pack.hunt prey=elk hu", ["hunters="]),
        ("do game pack.hunt prey=bi", ["prey=bison"]),
        ("do game pack.hunt hunters=Ash,o", ["hunters=Ash,O'Hara Longfang"]),
        ("state game Ash.inj", ["Ash.injury"]),
        ("replay game --who sl", ["Sleet"]),
        ("rules pack.mis", ["pack.mishap"]),
        ("post game --format d", ["discord"]),
        ("state missing A", []),
    ],
)
def test_the_shell_completes_commands_actions_fields_choices_and_names(game, line, expected):
    assert offered(line, "zsh") == expected


def test_bash_makes_a_word_of_each_equals_sign(game):
    assert offered("do game pack.hunt prey = bi") == ["bison"]
    assert offered("do game pack.hunt prey = elk tactics =") == ["yes", "no"]


def test_bash_is_given_a_name_as_text(game):
    game.do("pack.wolf", name="Rex $(echo hi)")
    [word] = offered("state game Re")
    assert word.startswith("'")
    assert shlex.split(word) == ["Rex $(echo hi)"]
