"""Whether the record and the dice can be trusted."""

from collections.abc import Iterator
from typing import Any

from ...engine.audit.luck import Fortune, Luck
from ...engine.audit.verdicts import Verdict
from ...engine.view import View
from ...projections.history import Passage
from ...projections.words import counting, listing
from ..blocks import Block, Facts, Heading, Line, Table
from . import Report
from .telling import tale

KINDS = {"link": "broken chain", "dice": "false dice", "ruling": "different ruling"}
FEW_DICE = 20


def verdict_report(verdict: Verdict) -> Report:
    def blocks() -> Iterator[Block]:
        for kind, entry, line, cause in verdict.problems:
            what = f"Entry {entry}" if entry else "The header"
            yield Line(f"{what}, line {line}: {KINDS[kind]}. {cause}", "bad")
        if verdict.unfinished:
            yield Line(verdict.unfinished, "warning")
        yield from _conclusion(verdict)

    def data() -> dict[str, Any]:
        failure = {"entry": verdict.problems[0].entry} if verdict.problems else {}
        dice = {"rolls_checked": verdict.rolls, "rolls_unrevealed": verdict.unrevealed}
        return {
            "ok": verdict.ok,
            **failure,
            "checked": ["links", "revealed dice"]
            if verdict.ledger
            else ["links", "dice", "rulings"],
            **(dice if verdict.ledger else {}),
            "link": verdict.link,
            "problems": [problem._asdict() for problem in verdict.problems],
        }

    return Report(blocks, data)


def _conclusion(verdict: Verdict) -> Iterator[Block]:
    if not verdict.ok:
        yield Line(
            f"FAILED: {counting(len(verdict.problems) + verdict.unlisted, 'problem')}.", "bad"
        )
    elif verdict.ledger:
        rolls = counting(verdict.rolls, "roll")
        yield Line(
            f"Verified to entry {verdict.latest}: every link, and {rolls} by revealed keys.", "good"
        )
    else:
        yield Line(f"Verified to entry {verdict.latest}: every link, die and ruling.", "good")
    if verdict.ledger:
        waiting = (
            f" Rolls that await a reveal: {verdict.unrevealed:,}." if verdict.unrevealed else ""
        )
        yield Line(
            f"This is the players' ledger: its rulings and typed dice are not checked.{waiting}"
        )
    if verdict.ok:
        yield Facts([("Link", verdict.link)])


def luck_report(view: View) -> Report:
    luck, name = view.luck(), view.names

    def roller(fortune: Fortune) -> str:
        return name(fortune.who) if fortune.who else "The table"

    def blocks() -> Iterator[Block]:
        for typed, title in ((False, "Seeded dice"), (True, "Typed dice")):
            if fortunes := [each for each in luck.fortunes if each.typed == typed]:
                yield Heading(title, "seen, and in brackets what fair dice give on average")
                columns = ["Roller", "Rolls", "Successes", "Ones", "Average die", "Verdict"]
                yield Table(columns, [[roller(each), *_row(each)] for each in fortunes])
        yield Heading("In short", minor=True)
        yield _in_short(luck, [roller(each) for each in luck.fortunes if each.unusual])
        for title, entries in zip(
            ("Overrides", "Typed rolls", "Corrections"), luck[1:], strict=True
        ):
            yield Heading(title, "" if entries else "none", minor=True)
            yield from (tale(Passage(entry), name) for entry in entries)

    def data() -> dict[str, Any]:
        return {
            "rollers": [{"who": roller(each)} | _fortune_data(each) for each in luck.fortunes],
            "overrides": [entry.number for entry in luck.overrides],
            "typed": [entry.number for entry in luck.typed],
            "corrections": [entry.number for entry in luck.corrections],
        }

    return Report(blocks, data)


def _row(fortune: Fortune) -> list[str]:
    dice = fortune.dice
    verdict = "unusual" if fortune.unusual else "too few to tell" if dice < FEW_DICE else "ordinary"
    return [
        str(fortune.rolls),
        f"{fortune.successes} ({fortune.expected_successes:.1f})" if fortune.tries else "–",
        f"{fortune.ones} ({fortune.expected_ones:.1f})" if dice else "–",
        f"{fortune.pips / dice:.2f} ({fortune.expected_pips / dice:.2f})" if dice else "–",
        verdict,
    ]


def _in_short(luck: Luck, unusual: list[str]) -> Line:
    if unusual:
        rarity = "Fair dice stray that far in fewer than one campaign in a thousand."
        return Line(f"Look again at the dice of {listing(dict.fromkeys(unusual))}. {rarity}", "bad")
    if luck.fortunes:
        return Line("Nothing here is beyond what fair dice do.", "good")
    return Line("No dice have been rolled.")


def _fortune_data(fortune: Fortune) -> dict[str, Any]:
    return {
        "source": "typed" if fortune.typed else "seeded",
        "rolls": fortune.rolls,
        "dice": fortune.dice,
        "successes": {"seen": fortune.successes, "expected": fortune.expected_successes},
        "ones": {"seen": fortune.ones, "expected": fortune.expected_ones},
        "total": {"seen": fortune.pips, "expected": fortune.expected_pips},
        "faces": {
            f"d{sides}": {str(face): seen[face] for face in sorted(seen)}
            for sides, seen in fortune.faces.items()
        },
        "unusual": fortune.unusual,
    }
