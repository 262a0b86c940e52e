from moonledger import scenarios
from support import moonledger, play

HUNT = """
    - forsaken.character: {name: Mara, stamina: 3}
    - forsaken.damage: {who: Mara, amount: 3, kind: bashing}
    - forsaken.damage: {who: Mara, amount: 2, kind: aggravated}
    - forsaken.damage: {who: Mara, amount: 1, kind: lethal, source: silver}
    - forsaken.roll: {who: Mara, pool: wits+brawl+2, rote: yes, dice: [10, 3, 8, 4]}
"""


def test_the_sheet_draws_the_worst_wounds_first():
    play(HUNT, log="hunt.jsonl")
    sheet = moonledger("state hunt.jsonl Mara")
    assert "[*][X][X][/][/][/][ ][ ]" in sheet
    assert "−1 to rolls" in sheet


def test_why_sets_out_the_dice_and_the_pool():
    play(HUNT, log="hunt.jsonl")
    why = moonledger("why hunt.jsonl 5")
    for words in ("2 dice: 10 3, rote 8, again 4", "untrained in Brawl", "wounds, 2 boxes left"):
        assert words in why


def test_the_bundled_hunt_runs_and_has_more_than_one_ending(long):
    runs = [scenarios.run("blood-trail", seed=seed) for seed in range(500 if long else 20)]
    assert all(run.ok for run in runs)
    assert {run.campaign.get("The Long Run.status") for run in runs} == {"found", "lost", "escaped"}
