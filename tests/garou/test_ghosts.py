import pytest

from support import moonledger, play

CAST = """
    - garou.character: J
    - garou.ward: {who: J, span: 1 moon}
    - garou.character: {name: G, kind: human}
    """
KILL = "- garou.kill: {who: J, victim: G, dice: [8, 2, 2]}"


def test_a_kill_raises_a_ghost_and_rolls_conscience_but_does_not_feed():
    play(
        CAST,
        "- set: {path: J.form, value: crinos, reason: a test}",
        KILL,
        "- expect: {G.alive: no, J.ghosts: [G], last.roll.rule: garou.conscience, J.fed: no}",
    )


def test_only_a_human_killed_by_a_werewolf_haunts():
    play(
        CAST,
        """
        - garou.character: K
        - garou.character: {name: H, kind: human}
        - garou.kill: {who: J, victim: K}
          expect: {J.ghosts: [], last.roll_count: 1}
        - garou.kill: {who: G, victim: H}
          expect: {G.ghosts: []}
        - {garou.haunt: {ghost: H, how: taunt}, refused: garou.haunt}
        - {garou.haunt: {ghost: G, how: taunt}, refused: garou.haunt}
        - {garou.kill: {who: J, victim: J}, refused: garou.ghost}
        """,
    )


@pytest.mark.parametrize(
    "step",
    [
        "garou.die: J",
        "garou.kill: {who: K, victim: J}",
        "set: {path: J.alive, value: no, reason: a test}",
        "set: {path: G.alive, value: yes, reason: a test}",
        "set: {path: J.ghosts, value: none, reason: a test}",
        "retire: J",
        "retire: G",
    ],
)
def test_a_haunting_ends_with_either_party(step):
    play(
        CAST,
        KILL,
        f"""
        - garou.character: K
        - garou.haunt: {{ghost: G, how: attack, alone: yes}}
        - {step}
          expect: {{J.ghosts: [], K.ghosts: []}}
        - advance: 3 days
        - {{garou.haunt: {{ghost: G, how: taunt}}, refused: garou.haunt}}
        """,
    )


def test_a_ghost_attacks_only_one_alone_and_is_then_gone_for_three_days():
    play(
        CAST,
        KILL,
        """
        - garou.haunt: {ghost: G, how: taunt}
        - {garou.haunt: {ghost: G, how: attack}, refused: garou.haunt}
        - garou.haunt: {ghost: G, how: attack, alone: yes}
          expect: {J.alive: yes, J.ghosts: [G], last.roll_count: 0}
        - rule: {name: garou.haunt.absence, value: 1 hour}
        - advance: 2d 23h 59m 59s
        - {garou.haunt: {ghost: G, how: taunt}, refused: garou.haunt}
        - advance: 1 second
        - garou.haunt: {ghost: G, how: attack, alone: yes}
        - advance: 1 hour
        - garou.haunt: {ghost: G, how: taunt}
        """,
    )


def test_nothing_falls_due_for_the_dead():
    campaign = play(CAST, "- garou.provoke: {who: J, difficulty: 5, dice: [1, 1, 1]}")
    assert campaign.due()
    campaign.do("garou.die", who="J")
    assert campaign.due() == []


def test_players_never_hear_of_a_secret_ghost():
    steps = """
        - garou.character: {name: Stranger, kind: human, secret: yes}
        - garou.kill: {who: J, victim: Stranger}
        - garou.haunt: {ghost: Stranger, how: attack, alone: yes}
        - advance: 3 days
        - garou.haunt: {ghost: Stranger, how: attack, alone: yes}
        """
    play(CAST, steps, log="log")
    assert "Stranger" in moonledger("state log J")
    for command in ("state", "replay", "due"):
        seen = moonledger(f"{command} log --players")
        assert "Stranger" not in seen
        assert "a ghost" not in seen
