import pytest

from support import play

CAST = """
    - wfrp.character: {name: Elsa, channelling: 48}
    - wfrp.character: Otto
"""


def test_levels_gather_until_the_casting_number():
    play(
        CAST,
        """
        - expect: {Elsa.channel: none, Elsa.channelled: 0}
        - wfrp.channel: {who: Elsa, cn: 5, dice: [23]}
          expect: {Elsa.channel: gathering, Elsa.channelled: 2, last.miscast: none, last.bonus: 0}
        - wfrp.channel: {who: Elsa, dice: [51]}
          expect: {Elsa.channelled: 1}
        - wfrp.channel: {who: Elsa, dice: [91]}
          expect: {Elsa.channel: gathering, Elsa.channelled: 0}
        - wfrp.channel: {who: Elsa, dice: [9]}
          expect: {Elsa.channel: gathering, Elsa.channelled: 4}
        - wfrp.channel: {who: Elsa, dice: [30]}
          expect: {Elsa.channel: complete, Elsa.channelled: 5, last.miscast: none}
        - wfrp.channel: {who: Elsa, cn: 9, dice: [31]}
          expect: {Elsa.channel: gathering, Elsa.channelled: 1}
        """,
    )


@pytest.mark.parametrize(
    ("face", "channel", "miscast"),
    [
        (44, "complete", "minor"),
        (55, "lost", "major"),
        (50, "lost", "major"),
        (100, "lost", "major"),
        (40, "gathering", "none"),
        (97, "gathering", "none"),
    ],
)
def test_miscasts(face, channel, miscast):
    play(
        CAST,
        f"""
        - wfrp.channel: {{who: Elsa, cn: 20, dice: [{face}]}}
          expect: {{Elsa.channel: {channel}, last.miscast: {miscast}}}
        """,
    )


def test_a_failure_can_complete_it_but_a_miscast_loses_it_even_then():
    play(
        CAST,
        """
        - wfrp.channel: {who: Elsa, cn: 1, blood: 4, dice: [51, 1]}
          expect: {last.roll.outcome: failure, Elsa.channel: complete, Elsa.channelled: 1}
        - wfrp.channel: {who: Elsa, cn: 1, blood: 4, dice: [50, 1]}
          expect: {Elsa.channel: lost, Elsa.channelled: 1}
        """,
    )


def test_the_bonus_is_added_before_the_total_stops_at_nothing():
    play(
        CAST,
        """
        - wfrp.channel: {who: Elsa, cn: 9, blood: 4, dice: [81]}
          expect: {last.roll.sl: -4, last.bonus: 2, Elsa.channelled: 0}
        """,
    )


def test_the_casting_number_comes_first_and_only_then():
    play(
        CAST,
        """
        - wfrp.channel: Elsa
          refused: wfrp.channelling
        - wfrp.release: Elsa
          refused: wfrp.channelling
        - wfrp.channel: {who: Elsa, cn: 9, dice: [23]}
        - wfrp.channel: {who: Elsa, cn: 9}
          refused: wfrp.channelling
        - wfrp.release: Elsa
          expect: {Elsa.channel: released, Elsa.channelled: 2, last.roll_count: 0}
        - wfrp.channel: Elsa
          refused: wfrp.channelling
        """,
    )


def test_it_takes_the_skill_and_a_wound():
    play(
        CAST,
        """
        - wfrp.channel: {who: Otto, cn: 1}
          refused: wfrp.channelling
        - wfrp.channel: {who: Elsa, cn: 9, dice: [23]}
        - wfrp.damage: {who: Otto, target: Elsa, base: 12}
        - wfrp.channel: Elsa
          refused: wfrp.channelling
        - wfrp.release: Elsa
        """,
    )


def test_due_lists_an_unfinished_spell():
    (due,) = play(CAST, "- wfrp.channel: {who: Elsa, cn: 9, dice: [23]}").due()
    assert due.at is None
    assert "2 of 9" in due.what
