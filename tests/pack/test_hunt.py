import pytest

from support import play

PREY = {
    "salmon": (0.25, 2),
    "squirrel": (0.25, 2),
    "beaver": (0.5, 3),
    "rabbit": (0.5, 3),
    "deer": (1, 4),
    "boar": (1, 4),
    "elk": (2, 5),
    "bison": (3, 6),
}


def pack_of(size, element="other"):
    wolves = (f"- pack.wolf: {{name: {name}, pack: Red}}" for name in "ABCDE"[:size])
    return "\n".join([f"- pack.found: {{name: Red, element: {element}}}", *wolves])


def modifier_of(*parts, fields=""):
    hunt = f"- pack.hunt: {{prey: deer, hunters: Red, dice: [3], {fields}}}"
    roll = play(*parts, hunt).get("last.roll")
    assert roll["total"] == 3 + roll["modifier"]
    assert sum(each["amount"] for each in roll["modifiers"]) == roll["modifier"]
    return roll["modifier"]


@pytest.mark.parametrize("prey", PREY)
def test_prey_is_caught_on_its_target_and_not_below(prey):
    food, target = PREY[prey]
    play(
        pack_of(3),
        f"""
        - pack.hunt: {{prey: {prey}, hunters: Red, modifier: -1, dice: [{target}]}}
          expect: {{last.roll.outcome: failure, last.roll.target: {target}, Red.food: 0}}
        - pack.hunt: {{prey: {prey}, hunters: Red, dice: [{target}]}}
          expect: {{last.roll.outcome: success, Red.food: {food}, last.roll_count: 1}}
        """,
    )


@pytest.mark.parametrize(("hunters", "modifier"), [(1, -1), (2, -1), (3, 0), (4, 1), (5, 1)])
def test_numbers_count(hunters, modifier):
    assert modifier_of(pack_of(hunters)) == modifier


@pytest.mark.parametrize(("element", "modifier"), [("earth", 1), ("lightning", -1), ("ice", 0)])
def test_the_element_counts(element, modifier):
    assert modifier_of(pack_of(3, element)) == modifier


@pytest.mark.parametrize(("hunger", "modifier"), [("fed", 1), ("stable", 0), ("starving", -1)])
def test_hunger_counts(hunger, modifier):
    belly = f"- set: {{path: Red.hunger, value: {hunger}, reason: a test}}"
    assert modifier_of(pack_of(3), belly) == modifier


def test_tactics_and_the_gms_adjustment_add_up_with_the_rest():
    assert modifier_of(pack_of(3), fields="tactics: yes") == 1
    assert modifier_of(pack_of(4, "earth"), fields="tactics: yes, modifier: -5") == -2


def test_injury_and_rank_do_not_count():
    hurt = "- pack.injure: {who: A, level: severe}\n- pack.promote: {who: B, rank: chief}"
    assert modifier_of(pack_of(3), hurt) == 0


def test_a_pack_stands_for_its_living_members_but_pups():
    play(
        pack_of(4),
        """
        - pack.wolf: {name: Pup, pack: Red, rank: pup}
        - set: {path: B.alive, value: no, reason: a fall}
        - pack.hunt: {prey: deer, hunters: Red, dice: [2]}
          expect: {last.roll.hunters: [A, C, D], last.roll.who: Red, last.roll.rule: pack.hunt}
        - pack.hunt: {prey: deer, hunters: [A, C, D, Pup], dice: [2]}
          expect: {last.roll.modifier: 1}
        """,
    )


@pytest.mark.parametrize(
    "hunters", ["[A, Stranger]", "[Loner]", "[A, Loner]", "[A, a]", "[Red, A]", "[B]", "Den", "[]"]
)
def test_hunters_are_living_wolves_of_one_pack_named_once(hunters):
    play(
        pack_of(3),
        f"""
        - pack.found: {{name: Den, element: ice}}
        - pack.wolf: {{name: Stranger, pack: Den, rank: pup}}
        - pack.wolf: Loner
        - set: {{path: B.alive, value: no, reason: a fall}}
        - pack.hunt: {{prey: deer, hunters: {hunters}}}
          refused: pack.hunt
        """,
    )


def test_hunts_are_not_limited():
    hunts = "- repeat: {times: 30, steps: [pack.hunt: {prey: salmon, hunters: Red, dice: 2}]}"
    assert play(pack_of(3), hunts).get("Red.food") == 7.5


def test_a_natural_one_wounds_a_hunter_picked_in_the_order_given():
    play(
        pack_of(3),
        """
        - pack.hunt: {prey: deer, hunters: [C, A, B], dice: [1, 1]}
          expect: {C.injury: injured, A.injury: none, last.rolls.1.outcome: C, Red.food: 0}
        - pack.hunt: {prey: deer, hunters: [A, B, C], dice: [1, 3]}
          expect: {C.injury: severe, last.rolls.1.rule: pack.mishap}
        - pack.hunt: {prey: deer, hunters: [A, B, C], dice: [1, 4]}
          refused: true
        - pack.hunt: {prey: deer, hunters: [C], dice: [1]}
          expect: {C.alive: no, Red.size: 2, last.roll_count: 1}
        """,
    )


def test_a_total_of_one_is_no_mishap():
    play(
        pack_of(1),
        """
        - pack.hunt: {prey: deer, hunters: A, dice: [2]}
          expect: {last.roll.total: 1, A.injury: none}
        """,
    )


@pytest.mark.parametrize(
    ("reading", "outcome", "food"), [("may_catch", "success", 0.25), ("misses", "failure", 0)]
)
def test_whether_a_natural_one_may_catch_is_a_setting(reading, outcome, food):
    play(
        pack_of(4),
        f"""
        - rule: {{name: pack.natural_one, value: {reading}}}
        - pack.hunt: {{prey: salmon, hunters: Red, dice: [1, 4]}}
          expect: {{last.roll.outcome: {outcome}, Red.food: {food}, D.injury: injured}}
        """,
    )


@pytest.mark.parametrize("row", ["{food: 4, target: 3}", "[4, 3]", "4 on 3"])
def test_a_row_of_the_prey_table_is_a_setting(row):
    play(
        pack_of(3),
        f"""
        - rule: {{name: pack.prey.elk, value: {row}}}
        - pack.hunt: {{prey: elk, hunters: Red, dice: [3]}}
          expect: {{Red.food: 4}}
        - pack.hunt: {{prey: bison, hunters: Red, dice: [5]}}
          expect: {{Red.food: 4}}
        """,
    )


def test_tenths_of_food_add_up_exactly():
    play(
        pack_of(3),
        """
        - rule: {name: pack.prey.salmon.food, value: 0.1}
        - repeat: {times: 20, steps: [pack.hunt: {prey: salmon, hunters: Red, dice: 2}]}
        - advance: 1 moon
          expect: {Red.hunger: stable}
        """,
    )
