from moonledger import scenarios


def test_blood_and_cards_runs_on_any_seed(long):
    spells = set()
    for seed in range(500 if long else 30):
        run = scenarios.run("blood-and-cards", seed=str(seed))
        assert run.ok, run.failures
        spells.add(run.campaign.get("Elsa.channel"))
    assert spells >= {"complete", "lost"}
