import pytest


def test_attacks_go_in_the_order_declared_and_a_replaced_move_keeps_its_place(at_the_ford):
    at_the_ford(
        """
        - expect: {Fray.round: 1, Fray.waiting: [Ash, Birch, Ember, Soot], Fray.winner: none}
        - pack.declare: {who: Soot, move: retreat}
        - pack.declare: {who: Ash, move: bite, target: Ember}
        - pack.declare: {who: Soot, move: bite, target: Birch}
          expect: {Fray.waiting: [Birch, Ember]}
        - pack.round: {battle: Fray, dice: [6, 1]}
          expect:
            last.rolls.0.who: Soot
            last.rolls.1.who: Ash
            last.roll_count: 2
            Birch.injury: injured
            Ember.injury: none
            Fray.round: 2
            Fray.waiting: [Ash, Birch, Ember, Soot]
        - pack.round: Fray
          refused: pack.round
        """
    )


def test_a_wolf_killed_in_the_round_still_strikes_and_is_still_attacked(in_round_two):
    in_round_two(
        """
        - pack.declare: {who: Ash, move: vicious_bite, target: Ember}
        - pack.declare: {who: Birch, move: bite, target: Ember}
        - pack.declare: {who: Ember, move: bite, target: Ash}
        - pack.round: {battle: Fray, dice: [6, 4, 4]}
          expect: {Ember.alive: no, last.rolls.2.modifier: 0, Ash.injury: injured}
        - pack.injure: {who: Soot, level: severe}
        - pack.declare: {who: Birch, move: bite, target: Soot}
        - pack.declare: {who: Ash, move: bite, target: Soot}
          expect: {Fray.waiting: [Soot]}
        - pack.round: {battle: Fray, dice: [6, 6]}
          expect: {last.roll_count: 2, Grey.size: 1, Fray.winner: attackers}
        """
    )


def test_a_retreat_comes_first_and_attacks_on_it_need_no_roll(at_the_ford):
    at_the_ford(
        """
        - pack.declare: {who: Ash, move: bite, target: Ember}
        - pack.declare: {who: Ember, move: retreat}
        - pack.round: Fray
          expect: {last.roll_count: 0, Ember.injury: none, Fray.waiting: [Ash, Birch, Soot]}
        - pack.declare: {who: Ash, move: bite, target: Ember}
          refused: pack.round
        - pack.declare: {who: Ember, move: bite, target: Ash}
          refused: pack.round
        - pack.battle: {name: Ambush, attackers: Clay, defenders: Ember}
        """
    )


def test_the_gms_modifier_goes_to_every_attack(at_the_ford):
    at_the_ford(
        """
        - pack.declare: {who: Ash, move: bite, target: Ember}
        - pack.declare: {who: Ember, move: bite, target: Ash}
        - pack.round: {battle: Fray, modifier: 2, dice: [1, 2]}
          expect: {last.rolls.0.total: 3, last.rolls.1.total: 4, last.roll_count: 2}
        """
    )


@pytest.mark.parametrize("target", ["Ash", "Birch", "Flint", "none"])
def test_a_target_is_on_the_other_side(at_the_ford, target):
    declare = f"- pack.declare: {{who: Ash, move: bite, target: {target}}}"
    at_the_ford(f"{declare}\n  refused: pack.round")


@pytest.mark.parametrize(
    ("fleeing", "winner"),
    [("Ember Soot", "attackers"), ("Ash Birch", "defenders"), ("Ash Birch Ember Soot", "none")],
)
def test_a_battle_ends_when_a_side_is_gone(in_round_two, fleeing, winner):
    in_round_two(
        *(f"- pack.declare: {{who: {wolf}, move: retreat}}" for wolf in fleeing.split()),
        f"""
        - pack.round: Fray
          expect: {{Fray.over: yes, Fray.winner: {winner}, Fray.round: 2, Fray.waiting: []}}
        - pack.round: Fray
          refused: pack.round
        - pack.battle: {{name: Again, attackers: Red, defenders: Grey}}
        """,
    )


def test_nobody_wins_if_the_last_two_kill_each_other(at_the_ford):
    at_the_ford(
        """
        - pack.declare: {who: Birch, move: retreat}
        - pack.declare: {who: Soot, move: retreat}
        - pack.round: Fray
        - pack.injure: {who: Ash, level: severe}
        - pack.injure: {who: Ember, level: severe}
        - pack.declare: {who: Ash, move: bite, target: Ember, tactics: yes}
        - pack.declare: {who: Ember, move: bite, target: Ash, tactics: yes}
        - pack.round: {battle: Fray, dice: [6, 6]}
          expect: {Ash.alive: no, Ember.alive: no, Fray.over: yes, Fray.winner: none}
        """
    )


@pytest.mark.parametrize(
    "sides",
    [
        "attackers: Ash, defenders: Flint",
        "attackers: Clay, defenders: Clay",
        "attackers: [Clay, Clay], defenders: Flint",
        "attackers: [], defenders: Flint",
        "attackers: [Clay, Stray], defenders: Flint, challenge: yes",
    ],
)
def test_a_wolf_fights_once_in_one_battle_and_alone_in_a_challenge(at_the_ford, sides):
    at_the_ford(
        f"""
        - pack.wolf: Stray
        - pack.battle: {{name: Other, {sides}}}
          refused: pack.victory
        """
    )


def test_to_retreat_from_a_challenge_is_to_surrender(at_the_ford):
    campaign = at_the_ford(
        """
        - pack.wolf: {name: Upstart, pack: Red}
        - pack.battle: {name: Duel, attackers: Upstart, defenders: Clay, challenge: yes}
        - pack.declare: {who: Upstart, move: retreat}
        - pack.round: Duel
          expect: {Duel.winner: defenders, Duel.round: 1, Fray.over: no}
        """
    )
    assert campaign.moment().last.events[0].surrender
