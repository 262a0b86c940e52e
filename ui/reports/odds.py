"""The odds of an action. Its rehearsed roll has blank faces, so nothing here reads them."""

from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from typing import Any

from ...engine.forms import Draft
from ...engine.view import View
from ...events.base import Id, Roll
from ...events.core import Picked
from ..blocks import Bar, Bars, Block, Heading, Line
from ..wording import spaced, wording_of
from . import Report
from .why import itemised

TERMS = ("pool", "target", "difficulty")
"""What a roll may have that is settled before its dice fall."""
LONGEST_FRACTION = 21


def odds_report(view: View, draft: Draft) -> Report:
    roll, chances = view.odds(draft)
    name = view.names
    picking = isinstance(roll, Picked)
    outcomes = {name(Id(each)) if picking else each: chance for each, chance in chances.items()}
    working = wording_of(roll.type).working(roll)
    who = name(roll.who) if roll.who else None

    def blocks() -> Iterator[Block]:
        terms = [f"{term} {value}" for term, value in _terms(roll).items()]
        whose = f" for {who}" if who else ""
        yield Heading(f"The odds of {draft.form.cls.type}{whose}", ", ".join(terms))
        yield from itemised(working)
        yield Heading("Who the die picks" if picking else "Outcomes", minor=True)
        # A long list of totals has only slivers, so there the likeliest fills the width.
        full = max(outcomes.values()) if len(outcomes) > 6 else 1
        yield Bars(
            [
                Bar(each if picking else spaced(each), float(chance / full), _figure(chance))
                for each, chance in outcomes.items()
            ]
        )
        if any(len(_exact(chance)) > LONGEST_FRACTION for chance in outcomes.values()):
            yield Line("--json has the fractions that are too long to show.", "faint")

    def data() -> dict[str, Any]:
        return {
            "action": draft.form.cls.type,
            "rule": roll.rule,
            "who": who,
            **_terms(roll),
            "modifiers": [
                {"of": title, **each._asdict()} for title, listed in working.sums for each in listed
            ],
            "outcomes": {each: float(chance) for each, chance in outcomes.items()},
            "exact": {each: _exact(chance) for each, chance in outcomes.items()},
        }

    return Report(blocks, data)


def percent(share: Fraction | float) -> str:
    """Only the impossible shows as 0%, and only the certain as 100%."""
    if share in (0, 1):
        return f"{float(share):.0%}"
    shown = f"{float(share):.1%}"
    return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(shown, shown)


def _terms(roll: Roll) -> dict[str, int]:
    return {term: value for term in TERMS if type(value := getattr(roll, term, None)) is int}


def _figure(chance: Fraction) -> str:
    exact = _exact(chance)
    worth_showing = 0 < chance < 1 and len(exact) <= LONGEST_FRACTION
    return f"{percent(chance):>6}  {exact if worth_showing else ''}".rstrip()


def _exact(chance: Fraction) -> str:
    # By way of Decimal, because Python will not print an int of over 4,300 digits.
    return f"{Decimal(chance.numerator)}/{Decimal(chance.denominator)}"
