"""Upkeep and decay. Every campaign here starts at 2000-01-01 09:00."""

import pytest

from support import play


@pytest.mark.parametrize(("decay", "day"), [("fresh", "04"), ("rotting", "08"), ("rotten", "15")])
def test_autopay_pays_on_the_day(decay, day):
    play(f"""
    - rot.character: {{name: Bob, decay: {decay}}}
    - advance: {{to: 2000-01-{day} 08:59:59}}
      expect: {{Bob.willpower: 5, Bob.upkeep_due: 2000-01-{day} 09:00}}
    - advance: 1 second
      expect: {{Bob.willpower: 4, Bob.decays_at: none}}
    """)


def test_autopay_keeps_her_last_point_but_she_may_spend_it():
    play("""
    - rot.character: {name: Bob, willpower: 1}
    - rot.character: {name: Hollow, spectre: yes, willpower: 2}
    - rot.character: {name: Husk, spectre: yes, willpower: 1}
    - advance: 4 days
      expect:
        Bob.willpower: 1
        Bob.upkeep_due: 2000-01-04 09:00
        Bob.decays_at: 2000-01-06 09:00
        Hollow.willpower: 2
    - rot.pay: Bob
      expect: {Bob.fate: target_harrowing, Bob.upkeep_due: none}
    - rot.pay: Hollow
      expect: {Hollow.fate: void}
    - rot.pay: Husk
      refused: rot.upkeep
    """)


def test_autopay_works_in_slumber_but_paying_by_hand_does_not():
    play("""
    - rot.character: {name: Bob, fetters: {locket: 1}}
    - rot.character: {name: Ida, fetters: {ring: 1}, autopay: no}
    - advance: 70 hours
    - rot.slumber: {who: Bob, fetter: locket, heal: corpus}
    - rot.slumber: {who: Ida, fetter: ring, heal: corpus}
    - advance: 2 hours
      expect: {Bob.willpower: 4}
    - rot.pay: Ida
      refused: rot.slumber
    """)


def test_an_unkept_body_sinks_until_it_is_spent():
    play("""
    - rot.character: {name: Bob, stamina: 3, autopay: no}
    - advance: 6 days
      expect: {Bob.decay: rotting, Bob.health: 5}
    - advance: 10 days
      expect: {Bob.decay: rotten, Bob.health: 4}
    - advance: 14 days
      expect: {Bob.decays_at: 2000-02-02 09:00}
    - advance: 2 days
      expect:
        Bob.decay: spent
        Bob.body: worthless
        Bob.health: 4
        Bob.corpus: 10
        Bob.upkeep_due: none
        Bob.decays_at: none
        Bob.awake: true
        Bob.downtime: true
    - rot.pay: Bob
      refused: rot.decay
    """)


def test_a_worthless_body_neither_moves_nor_heals():
    play("""
    - rot.character: {name: Bob, decay: spent, stamina: 3, fetters: {locket: 1}}
    - rot.roll: {who: Bob, pool: dexterity}
      refused: rot.decay
    - rot.damage: {who: Bob, kind: bashing, pool: 2, dice: [8, 8, 2, 2]}
      expect: {last.roll.difficulty: 8, Bob.bashing: 1, Bob.awake: false}
    - advance: 1 minute
      expect: {Bob.bashing: 1, Bob.body: worthless}
    - rot.heal: {who: Bob, kind: bashing}
      refused: rot.decay
    - rot.slumber: {who: Bob, fetter: locket, heal: health}
      refused: rot.decay
    - rot.heal: {who: Bob, kind: corpus}
      expect: {Bob.corpus: 10}
    """)


def test_decay_sheds_the_mildest_wounds():
    play("""
    - rot.character: {name: Bob, autopay: no}
    - rot.damage: {who: Bob, kind: aggravated, amount: 3}
    - rot.damage: {who: Bob, kind: lethal, amount: 2, dice: [2, 2]}
    - rot.damage: {who: Bob, kind: bashing, amount: 2, dice: [2, 2]}
    - advance: 5 days
      expect: {Bob.aggravated: 3, Bob.lethal: 2, Bob.bashing: 0, Bob.corpus: 4, Bob.awake: true}
    - advance: 9 days
      expect: {Bob.aggravated: 3, Bob.lethal: 1, Bob.body: incapacitated}
    """)


def test_decay_that_fills_her_track_knocks_her_out_or_harrows_her():
    play("""
    - rot.character: {name: Bob, autopay: no}
    - rot.character: {name: Ida, autopay: no}
    - rot.damage: {who: Bob, kind: bashing, amount: 10, dice: [2, 2]}
    - rot.damage: {who: Ida, kind: aggravated, amount: 5}
    - advance: 5 days
      expect:
        Bob.body: incapacitated
        Bob.awake: false
        Bob.corpus: 5
        Ida.fate: destruction_harrowing
    - advance: 3 turns
      expect: {Bob.body: ok, Bob.bashing: 4}
    """)


def test_the_stand_ins_are_settings_that_leave_pending_deadlines_alone():
    play("""
    - rot.character: Bob
    - rule: {name: rot.upkeep.fresh, value: 1 day}
    - rule: {name: rot.upkeep.cost, value: 2}
      expect: {Bob.upkeep_due: 2000-01-04 09:00}
    - advance: 3 days
      expect: {Bob.willpower: 3, Bob.upkeep_due: 2000-01-05 09:00}
    """)


def test_advance_pauses_for_an_upkeep_that_is_hers_to_choose():
    play("""
    - rot.character: {name: Bob, decay: rotting, autopay: no}
    - rot.character: Ida
    - advance: {span: 1 moon, pause: yes}
      expect: {clock.now: 2000-01-08 09:00}
    """)


def test_due_lists_the_debt_and_its_deadline():
    campaign = play("- rot.character: {name: Bob, autopay: no}", "- advance: 3 days")
    now = campaign.state.clock.now
    assert [(due.rule, due.at) for due in campaign.due()] == [
        ("rot.upkeep", None),
        ("rot.decay", now + 2 * 86_400),
    ]


def test_in_the_end_nothing_falls_due():
    campaign = play("""
    - rot.character: Bob
    - advance: 1000 days
      expect: {Bob.fate: shambler}
    """)
    assert not campaign.due()
