"""The screen's one box: it takes the prompt's words, and asks what the prompt would ask."""

from itertools import count, islice
from typing import Literal, NamedTuple

from ...engine.campaign import Campaign, Consent
from ...engine.dice import NeedsDice
from ...events.errors import MoonledgerError, Refused, Unconfirmed
from ..blocks import Block, Line
from ..console import Faces, answer
from ..reports.corrections import preview
from ..words import faces_in

MOST_BLOCKS = 500


class Reply(NamedTuple):
    line: str
    blocks: list[Block]
    status: Literal["done", "failed", "consent", "dice"]
    ticket: int = 0
    """Which question it asks, so that a second click or an old tab cannot answer another."""


class _Attempt(NamedTuple):
    line: str
    yes: Consent = False
    faces: Faces = ()


class Box:
    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._tickets = count(1)
        self._waiting: dict[str, tuple[_Attempt, Refused]] = {}

    def take(self, line: str) -> Reply:
        return self._try(_Attempt(line))

    def resume(self, ticket: str, faces: str) -> Reply:
        """Go on with the line that asked a question: agree to it, or give it the dice."""
        if ticket not in self._waiting:
            return Reply("", [Line("That question has passed. Ask again.", "bad")], "failed")
        attempt, question = self._waiting.pop(ticket)
        if isinstance(question, Unconfirmed):
            return self._try(attempt._replace(yes=question))
        return self._try(attempt._replace(faces=[*attempt.faces, faces_in(faces)]))

    def _try(self, attempt: _Attempt) -> Reply:
        try:
            blocks = list(islice(answer(self._campaign, *attempt).blocks(), MOST_BLOCKS + 1))
        except (Unconfirmed, NeedsDice) as question:
            return self._ask(attempt, question)
        except MoonledgerError as error:
            return Reply(attempt.line, complaint(error), "failed")
        if len(blocks) > MOST_BLOCKS:
            blocks[-1] = Line("There is more. Ask for less, or use the command line.", "warning")
        return Reply(attempt.line, blocks, "done")

    def _ask(self, attempt: _Attempt, question: Refused) -> Reply:
        ticket = next(self._tickets)
        self._waiting = {str(ticket): (attempt, question)}
        asked = Line(question.cause, "warning")
        if isinstance(question, Unconfirmed):
            return Reply(
                attempt.line, [asked, *preview(self._campaign, question)], "consent", ticket
            )
        return Reply(attempt.line, [asked], "dice", ticket)


def complaint(error: MoonledgerError) -> list[Block]:
    return [Line(each, "bad") for each in error.lines()]
