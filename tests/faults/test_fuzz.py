"""Mangled scenarios, logs, rosters and command words end in an answer or a clear error."""

import json
import re
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

from improv import Improviser, improvised
from moonledger.engine.forms import form_of
from moonledger.engine.systems import every_system
from moonledger.events.writing import Scribe
from moonledger.ui.cli import cli
from support import ROOT

WORDS = [
    *("", " ", "none", "0", "-1", "1", "7", "0.5", "1e999", "nan", "²", "٣", "9" * 17, "9" * 5_000),
    *("yes", "ask", "[]", "{}", "[[1]]", "{a: 1}", "{id: 1}", "a=b", "a,,b", ".", "..", "a.b.c"),
    *("1s1", "0s0", "last", "last.roll", "clock", "pack", "pack.", "core", "core.x", "clock.now"),
    *("1 moon", "0 s", "9999-12-31 23:59:59", "0001-01-01", "2d6", "+", "-", "狼", "\x1b[2J"),
]
YAML = [*WORDS, *("~", "*a", "&a", "!x", "- ", ": ", "? ", "<<", "'", '"', '"\\0"', "\n", "|", "#")]
JSON = [
    *(None, True, -1, 0, 1, 2, 0.5, 2**53, -(2**53), "", "x", "1", "2", "999", "1s1", "s", "a/b/c"),
    *([], [1], ["1"], [[]], [1, 1], {}, {"id": "1"}, {"id": "999"}, {"type": "noted"}),
]


def survives(*words):
    result = CliRunner().invoke(cli, list(map(str, words)))
    if not isinstance(result.exception, SystemExit | None):
        result.exception.add_note(f"from the words {words!r:.400}")
        raise result.exception
    assert result.exit_code in (0, 1, 2), words
    return result.exit_code == 0


def mangled(text, random, scraps):
    pieces = re.split(r"(\W)", text)
    words = [index for index, piece in enumerate(pieces) if piece.strip()]
    for index in random.sample(words, random.randint(1, 2)):
        pieces[index] = random.choice([random.choice(scraps), pieces[random.choice(words)]])
    return "".join(pieces)


def slots(value):
    """Every place in some JSON, as its container and its key."""
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


def forged(log, random):
    """A log with one value changed or gone, and every link made good."""
    lines = [json.loads(line) for line in log.splitlines()]
    more = [line.pop("more", False) for line in lines if line.pop("link")]
    target = random.randrange(len(lines))
    holder, key = random.choice(list(slots(lines[target])))
    if random.random() < 0.15:
        del holder[key]
    else:
        holder[key] = random.choice(JSON)
    scribe, spelled = Scribe(), (json.dumps(line, separators=",:").encode() for line in lines)
    return b"".join(map(scribe.seal, spelled, more)), lines[target].get("entry", 1)


@pytest.fixture
def campaign(seed):
    campaign = improvised(seed, 50, secrets=0.05, path="log")
    campaign.do("roll", notation="d6")
    campaign.undo(reason="a slip", yes=True)
    return campaign


def test_scenarios(seed):
    random, cases = Random(seed), sorted((ROOT / "tests/cases").glob("*.yaml"))
    for case in cases * 8:
        text = mangled(case.read_text(encoding="utf-8"), random, YAML)
        Path("s.yaml").write_text(text, encoding="utf-8")
        survives("run", "s.yaml", "--seed", seed)


def test_logs_with_bytes_changed(campaign, seed):
    random, sound = Random(seed), Path("log").read_bytes()
    for _ in range(15):
        start = random.randrange(len(sound))
        patch = random.choice([b"", b"\n", b"[" * 2_000, random.randbytes(9), sound[-300:]])
        Path("log").write_bytes(sound[:start] + patch + sound[start + random.randrange(400) :])
        for command in ("state", "verify"):
            survives(command, "log")


def test_logs_forged_with_good_links(campaign, seed):
    random, sound = Random(seed), Path("log").read_bytes()
    for _ in range(15):
        content, entry = forged(sound, random)
        Path("log").write_bytes(content)
        survives("verify", "log")
        if survives("state", "log"):
            form = random.choice([[], ["--json"], ["--players"]])
            for words in (["due"], ["replay"], ["luck"], ["why", entry]):
                survives(words[0], "log", *words[1:], *form)
            survives("do", "log", "advance", "1 day", "--yes")
            survives("undo", "log", entry, "--reason", "forged", "--yes")


def test_the_fields_of_every_action(campaign, seed):
    random, improviser = Random(seed), Improviser(seed)
    forms = {each.type: form_of(each) for system in every_system() for each in system.actions}
    for _ in range(120):
        name, fields = improviser.propose(campaign.state)
        names = [thing.name for thing in campaign.state.things.values()]
        field = random.choice(list(forms[name].fields)) + random.choice(["", "", "", "", ".x"])
        fields[field] = random.choice(random.choice([WORDS, WORDS, names]))
        words = [f"{key}={typed(value)}" for key, value in fields.items()]
        survives(random.choice(["do", "do", "do", "odds"]), "log", name, *words)
    assert campaign.verify().ok


def test_the_words_of_every_command(campaign, seed):
    random = Random(seed)
    names = [thing.name for thing in campaign.state.things.values()]
    commands = [
        *("state log ?", "state log --at ?", "why log ?", "replay log --from ? --to ?"),
        *("replay log --who ?", "verify log --link ?", "do log ? ?", "do log scene --before ?"),
        *("undo log ? --reason ?", "amend log ? reason=? --reason x", "whatif log ? --rule ?"),
        *("rules ?", "actions ?", "examples ?", "diff log ?", "state ?"),
    ]
    for command in commands * 5:
        scraps = random.choice([WORDS, WORDS, names, [str(n) for n in range(70)]])
        words = [word.replace("?", random.choice(scraps)) for word in command.split()]
        survives(*words, *random.choice([[], ["--json"], ["--players"]]))
    assert campaign.verify().ok


def test_rosters(seed):
    random, log = Random(seed), Path("log")
    roster = 'name,pack,rank,age\nAsh,Earth,alpha,30\n"Éowyn Grey",Ice,,\nClay,,pup,2\n'
    improvised(seed, 0, ["pack"], path=log)
    before = log.read_bytes()
    for _ in range(40):
        text = mangled(roster, random, [*WORDS, ",", ";", "\t", '"', "\r", "\0", "x" * 200_000])
        encoding = random.choice(["utf-8", "utf-8", "utf-8-sig", "utf-16", "cp1252"])
        Path("roster.csv").write_bytes(text.encode(encoding, "replace"))
        assert survives("import", log, "pack.wolf", "roster.csv") == (log.read_bytes() != before)
        log.write_bytes(before)


def typed(value):
    if isinstance(value, dict):
        return ",".join(f"{key}:{each}" for key, each in value.items())
    return ",".join(map(str, value)) if isinstance(value, list) else value
