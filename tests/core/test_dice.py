from collections import Counter
from hashlib import sha256
from itertools import count, islice

import pytest

from moonledger.engine import Campaign, MoonledgerError
from support import moonledger, play

PACKS = """
- pack.found: {name: Red, element: other}
- pack.found: {name: Grey, element: other}
- pack.wolf: {name: Ash, pack: Red}
- pack.wolf: {name: Ember, pack: Grey}
"""


def by_hand(seed, address, sides):
    """The generator sha256-v1, written without Moonledger."""
    period, secrecy, _ = address.split("/", 2)
    key = sha256(f"moonledger/key/{period}/{secrecy}/{seed}".encode()).hexdigest()
    for block in count():
        digest = sha256(f"{key}/{address}/{block}".encode()).digest()
        for word in (int.from_bytes(digest[i : i + 4]) for i in range(0, 32, 4)):
            if word < 2**32 - 2**32 % sides:
                yield word % sides + 1


def faces(campaign, notation, **fields):
    return list(campaign.do("roll", notation=notation, **fields).rolls[0].faces)


def test_the_pinned_vectors_never_change():
    campaign = Campaign.create(seed="moonledger")
    assert faces(campaign, "10d6") == [3, 4, 4, 1, 5, 3, 6, 6, 4, 4]
    assert faces(campaign, "3d100") == [8, 22, 64]
    assert faces(campaign, "4d10", secret=True) == [3, 8, 9, 10]
    campaign.do("reveal")
    assert faces(campaign, "4d20") == [1, 9, 6, 18]


def test_anyone_can_recompute_a_roll_rejections_and_all():
    # About one word in 4,400 is rejected for this die.
    campaign = Campaign.create(seed="graine d'été")
    for n in range(20):
        expected = by_hand("graine d'été", f"1/open/roll/-/{n}", 1_000_000)
        assert faces(campaign, "1000d1000000") == list(islice(expected, 1_000))


def test_a_die_does_not_depend_on_how_many_are_rolled(seed):
    few, many = (faces(Campaign.create(seed=seed), each) for each in ("3d10", "20d10"))
    assert few == many[:3]


def test_faces_come_up_evenly():
    campaign = Campaign.create(seed="fair")
    seen = Counter(face for _ in range(12) for face in faces(campaign, "1000d6"))
    assert sum((seen[face] - 2_000) ** 2 / 2_000 for face in range(1, 7)) < 20.5  # p = 0.001


@pytest.mark.parametrize(
    "noise",
    [
        "note: Rain",
        "roll: 3d6",
        "advance: 1 day",
        "pack.hunt: {prey: elk, hunters: Grey, dice: 2}",
        "pack.round: Fray",
        "pack.hunt: {prey: elk, hunters: Red, dice: 2}",
        "pack.hunt: {prey: elk, hunters: Red, dice: 2, secret: yes}",
        "{pack.hunt: {prey: elk, hunters: Red, dice: 7}, refused: true}",
        "rename: {name: Red, to: RED}",
    ],
)
def test_nothing_else_shifts_a_packs_dice(noise):
    fray = """
    - pack.battle: {name: Fray, attackers: Ash, defenders: Ember}
    - pack.declare: {who: Ash, move: bite, target: Ember}
    """
    campaign = play(PACKS, fray, f"- {noise}", seed="s")
    roll = campaign.do("pack.hunt", prey="elk", hunters="Red").rolls[0]
    assert roll.address == "1/open/pack.hunt/Red/0"
    assert roll.faces == (next(by_hand("s", roll.address, 6)),)


@pytest.mark.parametrize(
    "noise",
    [
        "pack.hunt: {prey: elk, hunters: Grey}",
        "pack.hunt: {prey: elk, hunters: Ash, secret: yes}",
        "rename: {name: Red, to: Rust}",
    ],
)
def test_nor_do_seeded_rolls_of_others_or_in_secret_or_a_new_name(noise):
    roll = play(PACKS, f"- {noise}").do("pack.hunt", prey="elk", hunters="Ash").rolls[0]
    assert roll.address == "1/open/pack.hunt/Red/0"


def test_one_jump_rolls_what_many_steps_roll(seed):
    wolves = [f"- pack.wolf: {{name: W{i}, pack: Red}}" for i in range(9)]
    jump = play(PACKS, *wolves, "- advance: 90 days", seed=seed)
    steps = play(PACKS, *wolves, "- repeat: {times: 90, steps: [advance: 1 day]}", seed=seed)
    assert jump.get("Red.size") == 6
    assert jump.state.things == steps.state.things


def test_two_new_campaigns_differ():
    first, second = Campaign.create(), Campaign.create()
    assert first.seed != second.seed
    assert len(bytes.fromhex(first.seed)) == 16


@pytest.mark.parametrize(("given", "safe"), [("", True), ("x" * 16, True), ("x" * 15, False)])
def test_new_advises_posting_only_a_commitment_that_hides_the_seed(given, safe):
    told = moonledger("new log.jsonl" + f" --seed {given}" * bool(given))
    assert ("Post the commitment" in told, "could guess" in told) == (safe, not safe)


def test_a_reveal_discloses_the_key_that_was_committed_to():
    campaign = Campaign.create(seed="s")
    promised = campaign.commitment
    (revealed,) = campaign.do("reveal").events
    assert revealed.key == sha256(b"moonledger/key/1/open/s").hexdigest()
    assert sha256(revealed.key.encode()).hexdigest() == promised
    assert revealed.commitment == campaign.commitment != promised


@pytest.mark.parametrize(
    ("notation", "dice", "total"),
    [("2d6+1", "3,6", 10), ("d10", "0", 10), ("d100", "00", 100), ("2D6 - 3", "[1, 1]", -1)],
)
def test_typed_faces_are_used_and_marked(notation, dice, total):
    (roll,) = Campaign.create().do("roll", notation=notation, dice=dice).rolls
    assert (roll.total, roll.typed, roll.address) == (total, True, None)


def test_once_typed_faces_run_out_later_rolls_are_seeded():
    campaign = play(PACKS, "- pack.wolf: {name: Birch, pack: Red}")
    rolls = campaign.do("pack.hunt", prey="elk", hunters="Red", dice=[1]).rolls
    assert [roll.typed for roll in rolls] == [True, False]


@pytest.mark.parametrize(
    ("notation", "dice", "message"),
    [
        ("3d6", "3", "needs 2 more d6"),
        ("d6", "3,4", "4 left over"),
        ("d6", "7", "from 1 to 6"),
        ("d6", "0", "from 1 to 6"),
        ("d10", "-1", "from 1 to 10"),
        ("1001d6", "", "limit of 1,000 dice"),
        ("999999999999d6", "", "limit of 1,000 dice"),
        ("d0", "", "is not a roll"),
    ],
)
def test_dice_that_do_not_fit_are_refused_with_what_is_needed(notation, dice, message):
    with pytest.raises(MoonledgerError, match=message):
        Campaign.create().do("roll", notation=notation, dice=dice)


def test_an_action_that_rolls_nothing_takes_no_dice_and_no_modifier():
    campaign = Campaign.create()
    with pytest.raises(MoonledgerError, match="left over"):
        campaign.do("note", text="Rain", dice=[3])
    with pytest.raises(MoonledgerError, match="no roll"):
        campaign.do("note", text="Rain", modifier=1)
