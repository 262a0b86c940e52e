import pytest

from moonledger import scenarios
from moonledger.engine import BadInput

CAST = """\
- pack.found: {name: Red, element: other}
- pack.wolf: {name: Ash, pack: Red, rank: shaman}
- pack.wolf: No
- pack.power: {who: Ash, power: far sight}
- pack.power: {who: Ash, power: mist walking}
- pack.hunt: {prey: rabbit, hunters: Ash, dice: [4]}
"""


@pytest.mark.parametrize(
    ("path", "holds", "fails"),
    [
        ("Red.food", "0.50", "0.51"),
        ("Ash.age", "024", "25"),
        ("Ash.age", '">= 24"', '">= 25"'),
        ("Ash.age", '"> 23.5"', '"> 24"'),
        ("Ash.age", "<= 24", "<=23"),
        ("Ash.age", "< 25", "< 24"),
        ("Ash.age", '"!= 23"', '"!=24"'),
        ("Ash.age", "!= 23", "!= 24"),
        ("Ash.age", '"!= none"', "none"),
        ("Ash.alive", "yes", "false"),
        ("Ash.injury", "none", "slight"),
        ("Ash.injury", '"!= severe"', '"!= none"'),
        ("Ash.rank", "Shaman", "no such rank"),
        ("Ash.pack", "red", "No"),
        ("No.pack", "none", "Red"),
        ("No.pack", '"!= Red"', '"!= none"'),
        ("Ash.powers", "[Mist Walking, far sight]", "[far sight]"),
        ("Ash.powers", '"far sight,mist walking"', "[far sight, far sight]"),
        ("No.powers", "[]", "[far sight]"),
        ("clock.now", "2000-01-01T09:00:00", "2000-01-01"),
        ("clock.now", "< 2000-01-02", "< 2000-01-01 09:00"),
        ("last.roll.faces", "[4]", "[4, 4]"),
        ("last.roll.modifiers", "[{rule: pack.hunt, amount: -1}]", "[{amount: 1}]"),
        ("last.rolls.1.total", "none", "< 99"),
    ],
)
def test_a_condition_holds_or_fails(write, path, holds, fails):
    checks = f"- expect: {{{path}: {holds}}}\n- expect: {{{path}: {fails}}}"
    assert [each.place for each in scenarios.run(write(CAST + checks)).failures] == ["s.yaml:8"]


def test_every_failure_has_its_line_and_both_values(write):
    checks = "- expect:\n    Ash.age: 3\n    Ash.alive: yes\n    Red.food: '> 1'\n"
    run = scenarios.run(write(CAST + checks + "- expect: {No.pack: Red}"))
    assert list(map(str, run.failures)) == [
        "s.yaml:8: Ash.age: expected 3, but it is 24.",
        "s.yaml:10: Red.food: expected > 1, but it is 0.5.",
        "s.yaml:11: No.pack: expected Red, but it is none.",
    ]


@pytest.mark.parametrize(
    "step",
    [
        "expect: {Ash.agee: none}",
        "expect: {Nobody.age: '!= 3'}",
        "expect: {last.roll.totl: none}",
        "expect: {last.rolls.3.totl: none}",
        "expect: {No.pack.colour: none}",
        "{note: x, when: {Ash.agee: 3}}",
        "{note: x, when: {Ash.rank: shamman}}",
        "repeat: {times: 2, until: {Ash.agee: 3}, steps: [note: x]}",
    ],
)
def test_an_unknown_path_is_an_error_and_never_a_pass(write, step):
    with pytest.raises(BadInput, match=r"s\.yaml:7: "):
        scenarios.run(write(f"{CAST}- {step}"))
