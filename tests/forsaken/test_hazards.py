import pytest

from support import play

CAST = """
    - forsaken.character: {name: Mara, stamina: 3, primal_urge: 2}
    - forsaken.character: {name: Clerk, kind: human}
"""


def test_a_werewolf_takes_her_primal_urge_off_a_toxin():
    play(
        CAST,
        """
        - forsaken.poison: {who: Mara, toxicity: 1}
          expect: {last.toxicity: 0, last.roll_count: 0}
        - forsaken.poison: {who: Mara, toxicity: 5, dice: [8, 2]}
          expect: {last.toxicity: 3, Mara.lethal: 2}
        - forsaken.shift: {who: Mara, form: dalu}
        - forsaken.poison: {who: Mara, toxicity: 3, dice: [8, 8, 8, 2, 2]}
          expect: {Mara.lethal: 2}
    """,
    )


def test_others_take_it_whole_with_no_wound_penalty():
    play(
        CAST,
        """
        - forsaken.damage: {who: Clerk, amount: 6, kind: bashing}
        - forsaken.poison: {who: Clerk, toxicity: 1, dice: [2, 2, 2]}
          expect: {last.toxicity: 1, Clerk.lethal: 1}
    """,
    )


@pytest.mark.parametrize(("urge", "pool"), list(enumerate([6, 6, 6, 4, 4, 4, 4, 3, 2, 1], 1)))
def test_lunacy_is_as_for_dalu_in_any_form(urge, pool):
    play(
        CAST,
        f"""
        - forsaken.character: {{name: Tom, primal_urge: {urge}}}
        - forsaken.shift: {{who: Tom, form: gauru}}
        - forsaken.damage: {{who: Tom, amount: 1, kind: lethal}}
        - forsaken.damage: {{who: Clerk, amount: 7, kind: bashing}}
        - forsaken.witness: {{who: Clerk, of: Tom}}
          expect: {{last.roll.pool: {pool}}}
    """,
    )


def test_failure_gives_lunacy_once_and_it_changes_no_roll():
    play(
        CAST,
        """
        - forsaken.damage: {who: Mara, amount: 1, kind: lethal}
        - forsaken.witness: {who: Clerk, of: Mara, dice: [8, 1, 1, 1, 1, 1]}
          expect: {Clerk.conditions: []}
        - forsaken.witness: {who: Clerk, of: Mara, modifier: -6, dice: [1]}
        - forsaken.witness: {who: Clerk, of: Mara, dice: [7, 1, 1, 1, 1, 1]}
          expect: {Clerk.conditions: [lunacy]}
        - forsaken.resolve: {who: Clerk, condition: Lunacy}
          expect: {Clerk.conditions: []}
    """,
    )


def test_lunacy_takes_a_human_and_a_werewolf_with_lethal_wounds():
    play(
        CAST,
        """
        - forsaken.character: {name: Eli, kind: wolf_blooded}
        - forsaken.witness: {who: Clerk, of: Mara}
          refused: forsaken.lunacy
        - forsaken.damage: {who: Mara, amount: 1, kind: lethal}
        - forsaken.damage: {who: Eli, amount: 1, kind: lethal}
        - forsaken.witness: {who: Eli, of: Mara}
          refused: forsaken.lunacy
        - forsaken.witness: {who: Clerk, of: Eli}
          refused: forsaken.lunacy
    """,
    )
