"""Random corrections."""

from moonledger.engine import MoonledgerError
from moonledger.events.errors import Several


def meddle(campaign, improviser, reach=25):
    """Try one correction of a recent entry, dropping whatever it makes illegal."""
    random = improviser.random
    latest = campaign.head().latest
    entry = random.randint(1, reach)
    entry = max(len(improviser.cast) + 1, int(str(latest).partition("s")[0]) - entry + 1)
    if isinstance(latest, str) and random.random() < 0.5:
        entry = latest
    if (rewinds := campaign.head().rewinds) and random.random() < 0.25:
        entry = random.choice(rewinds[-3:]).number
    name, fields = improviser.propose(campaign.state)
    amendment = random.choice(
        [{"modifier": random.randint(-3, 3)}, {"span": "7 hours"}, {"ref": "x"}]
    )
    attempt = random.choice(
        [
            lambda drop: campaign.undo(entry, reason="a whim", drop=drop, yes=True),
            lambda drop: campaign.amend(entry, reason="a whim", drop=drop, yes=True, **amendment),
            lambda drop: campaign.do_before(entry, name, drop=drop, yes=True, **fields),
        ]
    )
    try:
        try:
            return attempt(())
        except Several as illegal:
            return attempt([each.place.removeprefix("entry ") for each in illegal.errors])
    except MoonledgerError:
        return None
