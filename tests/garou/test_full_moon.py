from moonledger import scenarios


def test_the_bundled_story_runs_whatever_the_dice(long):
    scenario = scenarios.load("full-moon")
    runs = [scenarios.run(scenario, seed=str(seed)) for seed in range(500 if long else 30)]
    assert [run.failures for run in runs if not run.ok] == []
    assert {run.campaign.get("Hal.alive") for run in runs} == {True, False}
