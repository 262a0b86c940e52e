import pytest

from support import play

CAST = """
    - garou.character: {name: J, rage: 2}
    - garou.character: {name: G, kind: human}
    """


def override(path, value, refused=None):
    step = f"- set: {{path: {path}, value: {value}, reason: a test}}"
    return f"{step}\n  refused: {refused}" if refused else step


def test_strain_that_is_set_eases():
    play(CAST, override("J.strain", 2), "- advance: 1 day\n  expect: {J.strain: 1}")


def test_control_that_is_set_lasts_until_sunrise():
    play(
        CAST,
        override("J.control", "yes"),
        "- advance: sunrise\n  expect: {last.roll_count: 0, J.control: no}",
    )


def test_a_form_that_is_set_cancels_a_change_under_way():
    play(
        CAST,
        "- garou.change: {who: J, form: lupus, dice: [6, 2, 2]}",
        override("J.form", "glabro"),
        "- advance: 1 minute\n  expect: {J.form: glabro}",
    )


def test_the_curse_can_be_given_and_lifted():
    play(
        CAST,
        "- advance: {span: 3 days, dice: [2, 2, 2]}",
        override("J.kind", "human"),
        override("G.kind", "werewolf"),
        "- advance: 1 day\n  expect: {last.roll_count: 1, last.roll.who: G, J.form: homid}",
    )


def test_one_brought_back_to_life_owes_no_old_sunsets():
    play(
        CAST,
        "- garou.die: J\n- advance: 3 days",
        override("J.alive", "yes"),
        "- advance: 8 hours\n  expect: {last.roll_count: 0}",
        "- advance: 1 hour\n  expect: {last.roll_count: 1}",
    )


def test_one_set_awake_by_night_faces_the_moon():
    play(
        CAST,
        override("J.asleep", "yes"),
        "- advance: 12 hours\n  expect: {last.roll_count: 0}",
        override("J.asleep", "no"),
        "- expect: {last.roll.rule: garou.moonrise}",
    )


def test_a_ghost_can_be_given_to_one_werewolf():
    play(
        CAST,
        "- garou.character: K\n- garou.die: G",
        override("J.ghosts", "G"),
        "- garou.haunt: {ghost: G, how: taunt}",
        override("K.ghosts", "G", refused="garou.ghost"),
    )


@pytest.mark.parametrize(
    ("path", "value", "rule"),
    [
        ("J.rage", 11, "garou.rage"),
        ("J.courage", 6, "true"),
        ("J.fed", "yes", "garou.flesh"),
        ("G.form", "lupus", "garou.change"),
        ("J.ghosts", "G", "garou.ghost"),
    ],
)
def test_an_override_cannot_make_nonsense(path, value, rule):
    play(CAST, override(path, value, refused=rule))
