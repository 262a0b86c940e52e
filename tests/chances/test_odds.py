"""The `odds` command, against enumeration by the rules' own words and against the seeded dice."""

import json
from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement, product
from math import comb, prod
from pathlib import Path

import pytest

from moonledger import scenarios
from support import moonledger, moonledger_json, play

PACK = """
- pack.found: {name: Fire, element: earth}
- pack.wolf: {name: Ash, pack: Fire}
- pack.wolf: {name: Birch, pack: Fire}
- pack.wolf: {name: Clay, pack: Fire}
"""
BITE = """
- garou.character: {name: Jason, breed: metis}
- garou.character: {name: Ann, kind: human, stamina: 2, skills: {survival: 1}}
"""
SEER = """
- wfrp.character: {name: Elsa, seer: yes}
- wfrp.prepare: Elsa
"""
WRAITH = "- rot.character: Mort"
NOBODY = "- note: Nobody is here."


def odds(steps, words):
    """The outcomes that can happen, as fractions."""
    play(steps, log="game.log")
    found = moonledger_json(f"odds game.log {words}")
    exact = {outcome: Fraction(text) for outcome, text in found["exact"].items()}
    assert found["outcomes"] == {outcome: float(chance) for outcome, chance in exact.items()}
    assert sum(exact.values()) == 1
    return {outcome: chance for outcome, chance in exact.items() if chance}


def enumerated(count, sides, score):
    found = Counter(map(score, product(range(1, sides + 1), repeat=count)))
    return {outcome: Fraction(ways, sides**count) for outcome, ways in found.items()}


def classic_pool(difficulty, botching="classic"):
    def score(faces):
        hits, ones = sum(face >= min(difficulty, 10) for face in faces), faces.count(1)
        if ones > hits and (botching == "classic" or not hits):
            return "botch"
        return "success" if hits - ones >= max(1, difficulty - 10) else "failure"

    return score


def chronicles_pool(count, again, rote):
    """Die by die. Five successes are exceptional, so no more need follow."""
    found = Counter()

    def roll(fresh, added, successes, chance):
        if successes >= 5 or not fresh + added:
            found["exceptional" if successes >= 5 else "success" if successes else "failure"] += (
                chance
            )
            return
        left = (fresh - 1, added) if fresh else (0, added - 1)
        for face, ways in ((1, 7), (8, 1), (9, 1), (10, 1)):
            more = face >= again or bool(rote and fresh and face < 8)
            roll(left[0], left[1] + more, successes + (face >= 8), chance * Fraction(ways, 10))

    roll(count, 0, 0, Fraction(1))
    return found


def test_a_hunt_is_itemised_and_drawn():
    play(PACK, log="game.log")
    said = moonledger("odds game.log pack.hunt prey=bison hunters=Fire tactics=yes modifier=-1")
    lines = [" ".join(line.split()) for line in said.splitlines()]
    assert lines[0] == "The odds of pack.hunt for Fire target 6"
    assert {"+1 good tactics pack.hunt", "+1 an Earth pack pack.hunt", "+1 in all"} < set(lines)
    assert lines[-2:] == [f"failure 66.7% 2/3 {'█' * 20}", f"success 33.3% 1/3 {'█' * 10}"]


@pytest.mark.parametrize(("reading", "chance"), [("may_catch", 1), ("misses", Fraction(5, 6))])
def test_house_rules_count(reading, chance):
    steps = f"{PACK}- rule: {{name: pack.natural_one, value: {reading}}}"
    assert odds(steps, "pack.hunt prey=salmon hunters=Fire")["success"] == chance


def test_a_plain_roll():
    assert odds(NOBODY, "roll 3d4-2") == enumerated(3, 4, lambda faces: str(sum(faces) - 2))


def test_a_pick_is_told_by_name():
    owing = f"{PACK}- advance: 1 moon"
    assert odds(owing, "advance 1 moon") == dict.fromkeys(["Ash", "Birch", "Clay"], Fraction(1, 3))


@pytest.mark.parametrize("botching", ["classic", "revised"])
@pytest.mark.parametrize("difficulty", [6, 10, 12])
def test_the_classic_pool(botching, difficulty):
    steps = f"- rule: {{name: garou.botch, value: {botching}}}"
    found = odds(steps, f"garou.roll pool=4 difficulty={difficulty}")
    assert found == enumerated(4, 10, classic_pool(difficulty, botching))


def test_the_rots_pool():
    found = odds(WRAITH, "rot.roll who=Mort pool=3 difficulty=7")
    assert found == enumerated(3, 10, classic_pool(7, "revised"))


def test_the_whole_bite():
    first, second = (enumerated(3, 10, classic_pool(against)) for against in (8, 9))
    assert odds(BITE, "garou.bite who=Jason victim=Ann medicine=2") == {
        "recovered": first["success"],
        "lycanthrope": first["botch"],
        "quiet_death": first["failure"] * second["success"],
        "madness": first["failure"] * second["failure"],
        "violent_death": first["failure"] * second["botch"],
    }


@pytest.mark.parametrize("rote", [False, True])
@pytest.mark.parametrize("again", [10, 9, 8])
def test_exploding_and_rote_dice(again, rote):
    found = odds(NOBODY, f"forsaken.roll pool=3 again={again} rote={rote}")
    assert found == chronicles_pool(3, again, rote)


def test_a_chance_die():
    named = {1: "dramatic_failure", 10: "success"}
    expected = enumerated(1, 10, lambda faces: named.get(faces[0], "failure"))
    assert odds(NOBODY, "forsaken.roll pool=0") == expected


def test_a_large_pool_is_exact():
    assert (
        odds(NOBODY, "forsaken.roll pool=30 again=8 rote=yes")["failure"] == Fraction(7, 10) ** 60
    )
    said = moonledger("odds game.log forsaken.roll pool=30 again=8 rote=yes")
    assert "<0.1%" in said
    assert "100%" not in said


@pytest.mark.parametrize(("target", "percent"), [(0, 5), (45, 45), (120, 95)])
def test_a_d100(target, percent):
    assert odds(NOBODY, f"wfrp.test target={target}")["success"] == Fraction(percent, 100)


def test_the_cards():
    hands = [Counter(hand) for hand in combinations_with_replacement(range(2, 15), 3)]

    def ways(hand, gone):
        return prod(comb(4 - gone[value], count) for value, count in hand.items())

    higher = sum(
        ways(hers, Counter()) * ways(his, hers)
        for hers, his in product(hands, hands)
        if sum(hers.elements()) > sum(his.elements())
    )
    truth = Fraction(higher, comb(52, 3) * comb(49, 3))
    found = odds(SEER, "wfrp.reading who=Elsa question=Why truth=yes")
    assert found == {"truth": truth, "random": 1 - truth}


@pytest.mark.parametrize(
    ("steps", "action", "fields", "path"),
    [
        (PACK, "pack.hunt", {"prey": "elk", "hunters": "Ash"}, "last.roll.outcome"),
        (NOBODY, "forsaken.roll", {"pool": 4, "again": 9, "rote": True}, "last.roll.outcome"),
        (NOBODY, "forsaken.roll", {"pool": 0, "rote": True}, "last.roll.outcome"),
        (NOBODY, "garou.roll", {"pool": 7, "difficulty": 12}, "last.roll.outcome"),
        (BITE, "garou.bite", {"who": "Jason", "victim": "Ann"}, "Ann.fate"),
        (WRAITH, "rot.roll", {"who": "Mort", "pool": 4}, "last.roll.outcome"),
        (NOBODY, "wfrp.test", {"target": 37}, "last.roll.outcome"),
    ],
    ids=["d6", "rote", "chance", "overflow", "bite", "rot", "d100"],
)
def test_the_seeded_dice_agree(steps, action, fields, path):
    exact = odds(steps, " ".join([action, *(f"{name}={each}" for name, each in fields.items())]))
    Path("roll.yaml").write_text(f"{steps}\n- {action}: {json.dumps(fields)}")
    seen = scenarios.simulate("roll.yaml", 2_000, seed=1, watch=path, workers=1).watch[path].counts
    assert seen.keys() <= exact.keys()
    for outcome, chance in exact.items():
        assert abs(seen[outcome] - 2_000 * chance) <= 4 * (2_000 * chance * (1 - chance)) ** 0.5


@pytest.mark.parametrize("flag", ["", "--json"])
def test_nothing_is_rolled_and_no_die_is_given_away(flag):
    said = set()
    for seed in "abcd":
        play(PACK, seed=seed, log=seed)
        before = Path(seed).read_bytes()
        said.add(moonledger(f"odds {seed} pack.hunt prey=elk hunters=Fire {flag}"))
        assert Path(seed).read_bytes() == before
    (only,) = said
    assert not any(word in only for word in ("blank", "face", "address", "rolled"))


def test_players_get_the_odds_as_they_know_them():
    play(PACK, "- pack.wolf: {name: Spy, pack: Fire, secret: yes}", log="game.log")
    hunt = "odds game.log pack.hunt prey=bison hunters="
    assert moonledger_json(f"{hunt}Fire")["exact"]["success"] == "1/2"
    assert moonledger_json(f"{hunt}Fire --players")["exact"]["success"] == "1/3"
    assert "Nothing is named 'Spy'" in moonledger(f"{hunt}Spy --players", status=2)


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        ("note hello", 1, "makes no roll"),
        ("pack.hunt prey=elk hunters=Fire dice=4", 1, "Leave out `dice`"),
        ("pack.hunt prey=elck hunters=Fire", 2, "Did you mean elk?"),
        ("garou.roll pool=201", 1, "limit of 200"),
    ],
)
def test_what_has_no_odds_says_why(words, status, said):
    play(PACK, log="game.log")
    assert said in moonledger(f"odds game.log {words}", status=status)
