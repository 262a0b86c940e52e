import pytest

from support import moonledger


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("", 1, "must be a map"),
        ("title: Bare", 1, "has no steps"),
        ("title: A\nstep: []", 2, "Did you mean steps?"),
        ("steps: []\nSteps: []", 2, "repeated from line 1"),
        ("steps: []\nstart: soon", 2, "not a date"),
        ("steps: []\nseed: ' '", 2, "seed is empty"),
        ("steps: []\nrules:\n  pack.plenty: lots", 3, "two_or_more"),
        ("steps: []\nrules: {pack.natural_one: misses, pack.natural-one: misses}", 2, "repeated"),
        ("steps:\n  note: Rain", 2, "Begin each step with a dash"),
        ("- note: A\n- pack.wolf:\n    name: Ash\n    name: Birch", 4, "repeated from line 3"),
        ("- note: A\n- pack.wolf:\n    name: Ash\n    rnak: pup", 4, "Did you mean rank?"),
        ("- note: A\n- pack.wolf:\n    name: Ash\n    rank: pupp", 4, "Did you mean pup?"),
        ("- note: A\n- pack.wolf:\n  name: Ash", 3, "Indent a field"),
        ("- note: A\n  expects: {clock.moon: 1}", 2, "Did you mean expect?"),
        ("- note: A\n  expect: {}", 2, "checks nothing"),
        ("- note: A\n  refused: pack.hnut", 2, "Did you mean pack.hunt?"),
        ("- note: A\n- when: {clock.moon: 1}", 2, "does nothing"),
        ("- note: A\n- pack.found: Red", 2, "needs element"),
        ("- note: A\n- roll: {notation: d6, dice: ask}", 2, "cannot ask"),
        ("- note: A\n- repeat: {steps: []}", 2, "`times` or `until`"),
        ("- note: A\n- repeat: {times: -1, steps: []}", 2, "negative"),
        ("- note: A\n- include: lost.yaml", 2, "no file"),
        (f"- note: A\n- include: {'x' * 300}", 2, "no file"),
        ("- note: A\n- include: s.yaml", 2, "includes itself"),
        ("- note: A\n- expect: {clock.moon: >= 2}", 2, "quote text"),
        ("- note: A\n\t- note: B", 2, "Indent with spaces"),
        ("title:\xa0A\nsteps: []", 2, "Line 1 has a no-break space"),
        ("```yaml\n- note: A\n```", 1, "Markdown fence"),
        ("- note: A\n- note: *lost", 2, "No anchor"),
        ("- note: A\n- &loop [*loop]", 2, "No anchor"),
        ("- note: A\n- note: !!python/name:os.getcwd ''", 2, "YAML tag"),
        ("- note: A\n- note: ! danger", 2, "YAML tag"),
        ("- note: A\n- note: \x1b[2J", 2, "control character U+001B"),
        ("- note: A\n---\n- note: B", 3, "second document"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_mistake_is_named_with_its_file_and_line(write, text, line, message):
    said = moonledger("run", write(text), status=2)
    assert f"s.yaml:{line}: " in said
    assert message in said


def test_all_mistakes_are_listed_together_before_anything_runs(write):
    said = moonledger("run", write("- nite: A\n- note: B\n- note: {txt: C}"), status=2)
    assert [line[:9] for line in said.splitlines()] == ["s.yaml:1:", "s.yaml:3:", "Error: No"]
