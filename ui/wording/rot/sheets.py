"""A Rot as she stands."""

from collections.abc import Iterator, Mapping

from ....engine.ratings import label
from ....engine.rot.flesh import withering
from ....engine.rot.stores import will_of
from ....projections.clock import show_time
from ....projections.ratings import PHYSICAL
from ....projections.rot import GONE, MOST_ANGST, MOST_PATHOS, Rot
from ....projections.state import State
from ....projections.words import counting
from ...blocks import Block, Box, Card, Facts, Heading, Table, Track, meter
from ..ratings import dotted, rating_facts
from .story import BODY, limbs

WORST_FIRST: tuple[Box, ...] = ("aggravated", "lethal", "bashing")


def sheet(rot: Rot, state: State) -> Card:
    hours = rot.downtime_hours(state)
    facts = [
        ("Upkeep", _upkeep(rot)),
        ("Lost limbs", limbs(rot.lost_limbs)),
        ("Animated", limbs(rot.animated)),
        *rating_facts(rot),
        ("After decay", _withered(rot, state)),
        ("Merits", "Medium" * rot.medium),
        ("Fetters", _ties(rot.fetters)),
        ("Passions", _ties(rot.passions)),
        ("Dark Passions", _ties(rot.dark_passions)),
        ("Downtime", f"{counting(hours, 'hour')} so far" * bool(hours or rot.downtime)),
    ]
    tracks = [
        _health(rot),
        meter("Corpus", rot.corpus, rot.permanent_corpus),
        meter(label(will_of(rot)), rot.willpower, rot.permanent_willpower),
        meter("Pathos", rot.pathos, MOST_PATHOS),
        meter("Angst", rot.angst, MOST_ANGST),
        meter("Permanent Angst", rot.permanent_angst, MOST_ANGST),
    ]
    kind = f"a {'Spectre' if rot.spectre else 'wraith'} in a {rot.decay} corpse"
    subtitle = GONE.get(rot.fate) or ", ".join([kind, *_conditions(rot)])
    return Card(rot.name, subtitle, [*tracks, Facts(facts)])


def summary(state: State) -> Iterator[Block]:
    rows = [
        [
            rot.name,
            rot.decay,
            f"{rot.health}/{rot.levels}",
            str(rot.corpus),
            str(rot.willpower),
            str(rot.pathos),
            f"{rot.angst} ({rot.permanent_angst})",
            GONE.get(rot.fate)
            or ", ".join(["Spectre"] * rot.spectre + _conditions(rot))
            or "active",
        ]
        for rot in state.all(Rot)
    ]
    if rows:
        yield Heading("The Rots", "permanent Angst in brackets")
        yield Table(["Rot", "Body", "Health", "Corpus", "Will", "Pathos", "Angst", "State"], rows)


def _health(rot: Rot) -> Track:
    wounds = {kind: count for kind in WORST_FIRST if (count := getattr(rot, kind))}
    boxes: list[Box] = [kind for kind, count in wounds.items() for _ in range(count)]
    boxes += ["empty" for _ in range(rot.health)]
    hurts = [f"{count} {kind}" for kind, count in wounds.items()]
    return Track("Health", boxes, ", ".join([f"{rot.health} of {rot.levels} left", *hurts]))


def _conditions(rot: Rot) -> list[str]:
    conditions = [BODY[rot.body]] if rot.immobile else ["idle"] * rot.downtime
    if rot.knocked_out_until is not None:
        conditions.append(f"knocked out until {show_time(rot.knocked_out_until)}")
    if rot.slumber_until is not None:
        conditions.append(f"in Slumber until {show_time(rot.slumber_until)}")
    return conditions + ["ruled by the Shadow"] * rot.dominant


def _upkeep(rot: Rot) -> str:
    if rot.upkeep_due is None or rot.retired:
        return ""
    if rot.decays_at is not None:
        return f"owed; the body decays at {show_time(rot.decays_at)}"
    return f"due at {show_time(rot.upkeep_due)}" + ", on autopay" * rot.autopay


def _withered(rot: Rot, state: State) -> str:
    return dotted(
        {
            attribute: dots + change
            for attribute, dots in rot.dots(*PHYSICAL).items()
            if (change := withering(rot, attribute, lambda setting: setting.of(state)))
        }
    )


def _ties(ties: Mapping[str, int]) -> str:
    return ", ".join(f"{tie} {dots}" for tie, dots in ties.items())
