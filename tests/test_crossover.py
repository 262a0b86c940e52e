"""All five systems keep one clock, and their deadlines fall in one stated order."""

from itertools import groupby

from moonledger import scenarios
from moonledger.events.core import Moved
from moonledger.events.registry import BUNDLED, system_of
from moonledger.projections.clock import MOON
from support import play

# The first moon ends at a sunset. The systems are made in reverse order, and so are the names
# within each, so neither the order of making alone nor the alphabet alone gives the right result.
ONE_SUNSET = """
start: 2027-01-08 05:15:57
steps:
  - wfrp.character: {name: Otto, pray: 60}
  - rot.character: {name: Zed, decay: rotten}
  - rot.character: {name: Amy, decay: rotten}
  - pack.found: {name: Riverside, element: ice}
  - pack.wolf: {name: Alder, pack: Riverside}
  - garou.character: Yann
  - garou.character: Bea
  - garou.ward: {who: Yann, span: 29 days}
  - garou.ward: {who: Bea, span: 29 days}
  - forsaken.character: Signe
  - forsaken.character: {name: Garrick, kind: human}
  - forsaken.taste: {who: Signe, prey: Garrick}
  - advance: {to: 2027-02-05 18:00}
  - rot.pace: {who: Amy, pace: idle}
  - rot.pace: {who: Zed, pace: idle}
  - set: {path: Amy.upkeep_due, value: 2027-02-06 18:00, reason: to meet the others}
  - set: {path: Zed.upkeep_due, value: 2027-02-06 18:00, reason: to meet the others}
  - advance: {to: 2027-02-06 17:00}
  - wfrp.summon: {who: Otto, dice: [31, 30, 4]}
  - advance: 59 minutes
"""


def without_runs(items):
    return [item for item, _ in groupby(items)]


def test_ties_go_by_system_then_by_subject_then_by_rule():
    campaign = play(ONE_SUNSET)
    moved, *events = campaign.do("advance", to="moon_end").events
    assert moved == Moved(to=campaign.state.clock.start + MOON)
    subjects = (getattr(event, "who", None) or getattr(event, "pack", None) for event in events)
    assert without_runs(campaign.state.name_of(id) for id in subjects if id) == [
        *("Signe", "Yann", "Bea", "Riverside", "Zed", "Amy", "Otto")
    ]
    rules = [event.rule for event in events if event.type in ("rot.spent", "rot.angst_changed")]
    assert rules == ["rot.upkeep", "rot.downtime"] * 2


def test_due_foretells_the_same_order():
    campaign = play(ONE_SUNSET)
    sunset = campaign.state.clock.moon_end
    named = [due.subject for due in campaign.due() if due.at == sunset and due.subject]
    assert without_runs(map(campaign.state.name_of, named)) == [
        *("Signe", "Yann", "Bea", "Riverside", "Zed", "Amy", "Otto")
    ]


def test_the_bundled_story_has_all_five_meet_at_one_instant(seed):
    campaign = scenarios.run("crossover", seed=seed).campaign
    start = now = campaign.state.clock.start
    systems = []
    for event in (event for passage in campaign.story() for event in passage.entry.events):
        if isinstance(event, Moved):
            now = event.to
        elif now == start + MOON:
            systems.append(system_of(event.type))
    assert without_runs(systems)[:5] == sorted(BUNDLED)
    assert now == start + 3 * MOON
    assert campaign.verify().ok
