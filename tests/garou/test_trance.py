import pytest

from support import play

CAST = """
    - garou.character: {name: J, conscience: 2, instincts: 2, traits: {claws: 1}}
    - garou.character: {name: G, kind: human}
    - garou.kill: {who: J, victim: G, dice: [7, 7]}
    """


def trance(purpose):
    return f"- garou.trance: {{who: J, caern: Tor, span: 2 days, purpose: {purpose}}}"


def emerge(ending):
    return f"- advance: 2 days\n- garou.emerge: {{who: J, ending: {ending}}}"


@pytest.mark.parametrize(
    ("purpose", "gain"),
    [
        ("absolve", {"ghosts": []}),
        ("gnosis", {"gnosis": 4}),
        ("trait, trait: Mist, level: 4", {"traits": {"claws": 1, "mist": 4}}),
        ("trait, trait: claws, level: 2", {"traits": {"claws": 2}}),
    ],
)
def test_triumph_gains_the_purpose_and_retreat_nothing(purpose, gain):
    before = play(CAST).get("J")
    assert play(CAST, trance(purpose), emerge("triumph")).get("J") == before | gain
    assert play(CAST, trance(purpose), emerge("retreat")).get("J") == before


def test_guilt_can_kill_him_and_so_free_his_ghosts():
    play(
        CAST,
        trance("gnosis"),
        "- advance: 12 hours",
        emerge("death"),
        "- expect: {J.alive: no, J.ghosts: [], J.gnosis: 3, last.roll_count: 0}",
    )


def test_it_lasts_its_span_and_then_until_he_emerges():
    play(
        CAST,
        "- {garou.emerge: {who: J, ending: retreat}, refused: garou.trance}",
        trance("absolve"),
        """
        - advance: 1d 23h 59m 59s
        - {garou.emerge: {who: J, ending: retreat}, refused: garou.trance}
        - advance: 1 week
          expect: {last.roll_count: 0, J.asleep: no}
        - garou.emerge: {who: J, ending: retreat}
        """,
    )


def test_gnosis_cannot_be_sought_past_the_virtues():
    play(CAST, trance("gnosis"), emerge("triumph"), trance("gnosis") + "\n  refused: garou.virtues")


def test_gnosis_stops_at_a_cap_that_has_since_fallen():
    lower = "- set: {path: J.instincts, value: 1, reason: a test}"
    play(CAST, trance("gnosis"), lower, emerge("triumph"), "- expect: {J.gnosis: 3}")


@pytest.mark.parametrize(
    "purpose",
    ["trait", "trait, trait: mist", "trait, trait: claws, level: 1", "gnosis, trait: mist"],
)
def test_a_lesson_must_be_whole_and_new(purpose):
    play(CAST, trance(purpose) + "\n  refused: garou.trance")
