from support import play

PACKS = """
- pack.found: {name: Red, element: other}
- pack.found: {name: Grey, element: ice}
- pack.wolf: {name: Ash, pack: Red}
"""


def test_things_start_with_their_defaults():
    play(
        PACKS,
        """
        - pack.wolf: Loner
        - pack.territory: Moor
        - expect: {Red.food: 0, Red.hunger: stable, Red.territories: 0, Red.deaths_owed: 0}
        - expect: {Loner.alive: yes, Loner.injury: none, Loner.age: 24, Loner.rank: wolf}
        - expect: {Loner.pack: none, Loner.powers: [], Moor.holder: none, Moor.kind: disputed}
        """,
    )


def test_a_promotion_may_move_a_wolf():
    play(
        PACKS,
        """
        - pack.promote: {who: Ash, rank: beta}
          expect: {Ash.rank: beta, Ash.pack: Red}
        - pack.promote: {who: Ash, rank: omega, pack: Grey}
          expect: {Ash.rank: omega, Ash.pack: Grey, Red.size: 0, Grey.size: 1}
        """,
    )


def test_rosters_and_land_follow_an_override():
    play(
        PACKS,
        """
        - pack.territory: {name: Ford, holder: Red}
        - set: {path: Ford.holder, value: Grey, reason: a treaty}
          expect: {Red.territories: 0, Grey.territories: 1}
        - set: {path: Ford.holder, value: none, reason: a flood}
          expect: {Grey.territories: 0}
        - set: {path: Ash.pack, value: Grey, reason: a treaty}
          expect: {Red.size: 0, Grey.size: 1}
        - set: {path: Ash.alive, value: no, reason: a fall}
          expect: {Grey.size: 0}
        - set: {path: Ash.alive, value: yes, reason: a miracle}
        - advance: 1 moon
          expect: {Grey.size: 1, Ash.age: 25}
        - set: {path: Red.deaths_owed, value: 1, reason: a curse}
          refused: pack.land
        - set: {path: Ash.pack, value: Ford, reason: a slip}
          refused: true
        """,
    )


def test_wolves_who_die_or_retire_between_rounds_leave_their_battle(in_round_two):
    in_round_two(
        """
        - pack.declare: {who: Ash, move: bite, target: Ember}
        - pack.declare: {who: Ember, move: bite, target: Ash}
        - set: {path: Ember.alive, value: no, reason: a fall}
          expect: {Fray.waiting: [Birch, Soot]}
        - pack.round: Fray
          expect: {last.roll_count: 0, Fray.round: 3}
        - retire: Soot
          expect: {Fray.winner: attackers, Fray.round: 2, Grey.size: 1}
        """
    )


def test_a_retired_pack_leaves_loners_and_free_land():
    play(
        PACKS,
        """
        - pack.territory: {name: Ford, holder: Red}
        - retire: Red
          expect: {Ash.pack: none, Ford.holder: none}
        - pack.wolf: {name: Birch, pack: Red}
          refused: true
        - advance: 3 moons
          expect: {Ash.alive: yes, Ash.age: 27}
        """,
    )


def test_a_wolf_revived_after_its_pack_retired_lives_on_as_a_loner():
    play(
        PACKS,
        """
        - set: {path: Ash.alive, value: no, reason: a fall}
        - retire: Red
        - set: {path: Ash.alive, value: yes, reason: a miracle}
        - advance: 1 moon
          expect: {Ash.pack: none, Ash.age: 25}
        """,
    )


def test_retired_land_and_battles_hold_nobody(at_the_ford):
    at_the_ford(
        """
        - retire: Ford
          expect: {Grey.territories: 0}
        - pack.mark: {territory: Ford, wolves: Red}
          refused: true
        - retire: Fray
          expect: {Fray.over: yes, Fray.winner: none}
        - pack.battle: {name: Again, attackers: Red, defenders: Grey}
        """
    )
