"""Each stated limit refuses within a small budget of memory and processor time."""

import sys
from pathlib import Path

import pytest

from support import spawn

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux caps memory")

LAUGHS = "".join(f"- &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
CROWD = "".join(
    f"- pack.found: {{name: P{n}, element: ice}}\n- pack.wolf: {{name: W{n}, pack: P{n}}}\n"
    for n in range(20)
)
PAST_A_LIMIT = {
    "pool": ("- forsaken.roll: {pool: 999999}", "limit of 200"),
    "roll": ("- roll: 999999999999d6", "limit of 1,000 dice"),
    "file": ("#" * 10_000_001, "limit of 10 MB"),
    "aliases": (f"- &a0 lol\n{LAUGHS}", "limit of 10 MB"),
    "includes": ("- include: wide-9.yaml", "limit of 10 MB"),
    "nesting": ("[" * 1_000_000, "limit of 50 levels"),
    "nested includes": ("- include: deep-60.yaml", "limit of 50 levels"),
    "steps": (
        "- repeat: {times: 9999, steps: [repeat: {times: 9999, steps: [scene]}]}",
        "10,000,000",
    ),
    "steps in all": ("- repeat: {times: 6000000, steps: [scene]}\n" * 2, "10,000,000 steps"),
    "passes": ("- repeat: {until: {clock.moon: 2}, steps: []}", "100,000 passes"),
    "events": (f"{CROWD}- advance: {{to: 9999-01-01}}", "50,000 events"),
    "text": (f"- note: {'x' * 1_000_000}", "10,000 characters"),
    "year": ("- advance: 999999999999 moons", "year 9999"),
    "number": (f"- pack.wolf: {{name: Ash, age: {'9' * 9_000}}}", "whole number"),
}


def capped():
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (400 << 20, 400 << 20))
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))


def test_each_limit_refuses_under_a_cap():
    for n in range(1, 61):
        Path(f"deep-{n}.yaml").write_text(f"- include: deep-{n - 1}.yaml")
        Path(f"wide-{n}.yaml").write_text(f"- include: wide-{n - 1}.yaml\n" * 9)
    for name in ("deep-0.yaml", "wide-0.yaml"):
        Path(name).write_text("- scene")
    for name, (text, limit) in PAST_A_LIMIT.items():
        Path("s.yaml").write_text(text)
        done = spawn("run", "s.yaml", preexec_fn=capped)
        assert done.returncode in (1, 2), name
        assert limit in done.stderr, name
        assert "Traceback" not in done.stderr, name


@pytest.mark.parametrize("words", ["run /dev/zero", "state /dev/zero", "verify /dev/zero"])
def test_an_endless_file_is_refused(words):
    done = spawn(*words.split(), preexec_fn=capped)
    assert (done.returncode, done.stderr[:17]) == (2, "Error: /dev/zero:")
