"""After `set`, deadlines follow and the sheet stays possible."""

import pytest

from support import play

BOB = "- rot.character: {name: Bob, autopay: no}"


def override(field, value):
    return f"- set: {{path: Bob.{field}, value: {value}, reason: a ruling}}"


@pytest.mark.parametrize(
    ("field", "value", "after"),
    [
        ("decay", "rotten", "Bob.health: 4, Bob.upkeep_due: 2000-01-15 09:00"),
        ("decay", "spent", "Bob.body: worthless, Bob.upkeep_due: none, Bob.downtime: true"),
        ("lethal", 6, "Bob.body: incapacitated, Bob.awake: false, Bob.downtime: true"),
        ("corpus", 0, "Bob.fate: target_harrowing"),
        ("angst", 10, "Bob.angst: 0, Bob.permanent_angst: 2"),
        ("permanent_angst", 10, "Bob.spectre: true"),
        ("fate", "void", "Bob.upkeep_due: none"),
        ("pace", "idle", "Bob.downtime: true"),
    ],
)
def test_what_follows_an_override(field, value, after):
    play(BOB, override(field, value), f"- expect: {{{after}}}")


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("bashing", 7),
        ("pathos", 11),
        ("body", "below"),
        ("animated", "[head]"),
        ("upkeep_due", "none"),
    ],
)
def test_an_impossible_sheet_is_refused(field, value):
    play(BOB, f"{override(field, value)}\n  refused: true")


def test_points_set_past_the_permanent_rating_stay_but_do_not_grow():
    play(
        BOB,
        override("willpower", 8),
        override("corpus", 12),
        """
    - rot.regain: {who: Bob, willpower: 1}
      expect: {Bob.willpower: 8, Bob.permanent_willpower: 5}
    - rot.character: {name: Ida, fetters: {ring: 1}}
    - set: {path: Ida.corpus, value: 12, reason: a ruling}
    - rot.slumber: {who: Ida, fetter: ring, heal: corpus}
    - advance: {span: 8 hours, dice: [9, 9]}
      expect: {Ida.corpus: 12}
    - rot.heal: {who: Bob, kind: corpus}
      refused: rot.heal_corpus
    """,
    )


def test_the_days_of_grace_follow_her_stamina():
    play(
        BOB,
        "- advance: 108 hours",
        override("stamina", 4),
        "- expect: {Bob.upkeep_due: 2000-01-04 09:00, Bob.decays_at: 2000-01-08 09:00}",
        override("stamina", 1),
        "- expect: {Bob.decays_at: 2000-01-05 21:00}",
    )


def test_moving_the_upkeep_forgives_the_debt():
    play(
        BOB,
        "- advance: 4 days",
        override("upkeep_due", "2000-02-01 09:00"),
        "- advance: 20 days\n  expect: {Bob.decay: fresh, Bob.decays_at: none}",
    )


def test_she_can_be_put_back_in_a_body_that_would_hold_her():
    play(
        BOB,
        "- rot.damage: {who: Bob, kind: spiritual, amount: 10}",
        "- advance: 10 days",
        f"{override('fate', 'none')}\n  refused: rot.harrowing",
        override("corpus", 3),
        override("fate", "none"),
        "- expect: {Bob.awake: true, Bob.upkeep_due: 2000-01-14 09:00}",
    )


def test_retiring_her_stops_her_clocks():
    campaign = play(
        BOB,
        """
    - rot.pace: {who: Bob, pace: idle}
    - advance: 3 hours
    - retire: Bob
    - advance: 1 moon
      expect: {Bob.downtime_hours: 3, Bob.decay: fresh}
    """,
    )
    assert not campaign.due()
