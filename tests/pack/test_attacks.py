import pytest

from support import play

RANKS = {
    3: "high_alpha chief",
    2: "alpha thane",
    1: "beta enforcer",
    0: "wolf delta augur shaman_apprentice shaman priestess spiritbinder white_wolf",
    -1: "epsilon",
    -2: "gamma omega",
    -3: "pup",
}
EVERY_RANK = [(rank, bonus) for bonus, ranks in RANKS.items() for rank in ranks.split()]


def duel(wolf="", element="other", battle=""):
    return f"""
    - pack.found: {{name: Red, element: {element}}}
    - pack.found: {{name: Grey, element: other}}
    - pack.wolf: {{name: Ash, pack: Red, {wolf}}}
    - pack.wolf: {{name: Ember, pack: Grey}}
    - pack.battle: {{name: Duel, attackers: Ash, defenders: Ember, {battle}}}
    """


def modifier_of(*parts, move=""):
    roll = play(
        *parts,
        f"- pack.declare: {{who: Ash, move: bite, target: Ember, {move}}}",
        "- pack.round: {battle: Duel, dice: [3]}",
    ).get("last.roll")
    assert roll["total"] == 3 + roll["modifier"]
    return roll["modifier"]


@pytest.mark.parametrize(
    ("move", "target", "injury"),
    [("bite", 4, "injured"), ("magic", 5, "severe"), ("vicious_bite", 6, "severe")],
)
def test_an_attack_hits_on_its_target_and_not_below(move, target, injury):
    declare = f"- pack.declare: {{who: Ash, move: {move}, target: Ember}}"
    play(
        duel("rank: shaman"),
        declare,
        f"- pack.round: {{battle: Duel, dice: [{target - 1}]}}",
        "- expect: {Ember.injury: none, last.roll.outcome: failure}",
        declare,
        f"- pack.round: {{battle: Duel, dice: [{target}]}}",
        f"- expect: {{Ember.injury: {injury}, last.roll.target: {target}, last.roll.who: Ash}}",
    )


@pytest.mark.parametrize(("rank", "bonus"), EVERY_RANK)
def test_rank_counts_and_says_who_has_magic(rank, bonus):
    gifted = rank in ("shaman", "priestess", "spiritbinder", "white_wolf")
    magic = f"""
    - pack.declare: {{who: Ash, move: magic, target: Ember}}
      refused: {"no" if gifted else "pack.magic"}
    """
    assert modifier_of(duel(f"rank: {rank}"), magic) == bonus


def test_the_gm_may_approve_anyones_magic():
    play(duel("rank: omega, magic: yes"), "- pack.declare: {who: Ash, move: magic, target: Ember}")


@pytest.mark.parametrize(
    ("breed", "element", "bonus"),
    [
        ("grizzly", "earth", 3),
        ("mountain_lion", "ice", 2),
        ("coyote", "lightning", -1),
        ("fox", "other", -2),
        ("wolf", "ice", 1),
        ("wolf", "lightning", 1),
        ("wolf", "earth", -1),
        ("wolf", "other", 0),
    ],
)
def test_breed_counts(breed, element, bonus):
    assert modifier_of(duel(f"breed: {breed}", element)) == bonus


@pytest.mark.parametrize(
    ("path", "value", "bonus"),
    [
        ("Red.hunger", "fed", 1),
        ("Red.hunger", "starving", -1),
        ("Ash.injury", "slight", -1),
        ("Ash.injury", "injured", -2),
        ("Ash.injury", "severe", -3),
        ("Ember.injury", "severe", 0),
    ],
)
def test_hunger_and_injury_count(path, value, bonus):
    assert modifier_of(duel(), f"- set: {{path: {path}, value: {value}, reason: a test}}") == bonus


def test_tactics_and_the_home_camp_count():
    assert modifier_of(duel(), move="tactics: yes") == 1
    assert modifier_of(duel(battle="camp: Red")) == 1
    assert modifier_of(duel(battle="camp: Grey")) == 0


def test_a_loner_has_no_camp_no_element_and_no_hunger():
    assert modifier_of(duel(element="ice"), "- set: {path: Ash.pack, value: none, reason: x}") == 0


def test_each_modifier_names_its_rule():
    campaign = play(
        duel("rank: alpha", "earth", "camp: Red"),
        "- pack.declare: {who: Ash, move: bite, target: Ember}",
        "- pack.round: Duel",
    )
    modifiers = [(each["rule"], each["amount"]) for each in campaign.get("last.roll.modifiers")]
    assert modifiers == [("pack.rank", 2), ("pack.breed", -1), ("pack.edge", 1)]


def test_the_rows_of_the_rank_and_breed_tables_are_settings():
    rules = """
    - rule: {name: pack.rank.pup, value: 1}
    - rule: {name: pack.breed.fox, value: 4}
    """
    assert modifier_of(duel("rank: pup, breed: fox"), rules) == 5
