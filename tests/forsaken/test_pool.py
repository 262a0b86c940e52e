import pytest

from support import play

MARA = "- forsaken.character: {name: Mara, wits: 3, stamina: 3, skills: {survival: 2}}"


def rolled(fields, *before):
    return play(MARA, *before, f"- forsaken.roll: {{{fields}}}").get("last.roll")


@pytest.mark.parametrize(
    ("fields", "successes", "outcome"),
    [
        ("pool: 3, dice: [7, 1, 1]", 0, "failure"),
        ("pool: 3, dice: [8, 1, 1]", 1, "success"),
        ("pool: 4, dice: [8, 8, 9, 9]", 4, "success"),
        ("pool: 5, dice: [8, 8, 9, 9, 8]", 5, "exceptional"),
        ("pool: 1, dice: [0, 10, 10, 10, 8]", 5, "exceptional"),
        ("pool: 2, again: 9, dice: [9, 8, 9, 7]", 3, "success"),
        ("pool: 2, again: 8, dice: [8, 7, 7]", 1, "success"),
        ("pool: 3, rote: yes, dice: [1, 7, 8, 2, 9]", 2, "success"),
        ("pool: 2, rote: yes, dice: [10, 3, 10, 4, 5]", 2, "success"),
        ("pool: 0, dice: [10]", 1, "success"),
        ("pool: 0, again: 8, dice: [9]", 0, "failure"),
        ("pool: 0, dice: [8]", 0, "failure"),
        ("pool: 0, rote: yes, dice: [1]", 0, "dramatic_failure"),
        ("pool: 0, rote: yes, dice: [5, 10]", 1, "success"),
        ("pool: 0, rote: yes, dice: [5, 1]", 0, "dramatic_failure"),
    ],
)
def test_scoring_uses_exactly_these_dice(fields, successes, outcome):
    roll = rolled(fields)
    assert (roll["successes"], roll["outcome"]) == (successes, outcome)


@pytest.mark.parametrize(
    ("fields", "pool"),
    [
        ("pool: Wits + Survival + 1", 6),
        ("pool: wits+brawl", 2),
        ("pool: wits+occult+2", 2),
        ("pool: wits - occult", 3),
        ("pool: wits - survival", 1),
        ("pool: wits+primal_urge", 4),
        ("pool: wits, modifier: -7", 0),
        ("pool: wits, willpower: yes", 6),
        ("pool: wits, modifier: -5, willpower: yes", 1),
    ],
)
def test_building_a_pool(fields, pool):
    assert rolled(f"who: Mara, {fields}")["pool"] == pool


def test_every_die_is_itemised_with_its_rule():
    roll = rolled(
        "who: Mara, pool: strength+brawl, willpower: yes, modifier: 2",
        "- forsaken.shift: {who: Mara, form: dalu}",
        "- forsaken.damage: {who: Mara, amount: 9, kind: lethal}",
    )
    assert [(each["rule"], each["amount"]) for each in roll["modifiers"]] == [
        ("forsaken.pool", 2),
        ("forsaken.form", 1),
        ("forsaken.pool", -1),
        ("forsaken.pool", 3),
        ("forsaken.penalty", -2),
        ("modifier", 2),
    ]


@pytest.mark.parametrize(("wounds", "pool"), [(5, 5), (6, 4), (7, 3), (8, 2)])
def test_the_wound_penalty(wounds, pool):
    hurt = f"- forsaken.damage: {{who: Mara, amount: {wounds}, kind: bashing}}"
    assert rolled("who: Mara, pool: 5", hurt)["pool"] == pool


def test_no_penalty_in_gauru_or_on_a_short_unmarked_track():
    play(
        MARA,
        """
        - forsaken.shift: {who: Mara, form: gauru}
        - forsaken.damage: {who: Mara, amount: 12, kind: lethal}
        - forsaken.roll: {who: Mara, pool: 5}
          expect: {last.roll.pool: 5}
        - forsaken.character: {name: Rat, kind: animal, stamina: 1, size: 1}
        - forsaken.roll: {who: Rat, pool: 5}
          expect: {last.roll.pool: 5}
    """,
    )


def test_willpower_is_paid_for_and_regained_to_its_limit():
    play("""
        - forsaken.character: {name: Mara, resolve: 3, willpower: 1}
        - forsaken.roll: {who: Mara, pool: 1, willpower: yes}
          expect: {Mara.willpower: 0}
        - forsaken.roll: {who: Mara, pool: 1, willpower: yes}
          refused: forsaken.pool
        - forsaken.regain: {who: Mara, willpower: 9}
          expect: {Mara.willpower: 5}
    """)


@pytest.mark.parametrize(
    "fields", ["pool: wits", "who: Mara, pool: wit", "pool: 201", "pool: 2, again: 7"]
)
def test_a_pool_that_cannot_be_rolled(fields):
    play(MARA, f"- forsaken.roll: {{{fields}}}\n  refused: true")
