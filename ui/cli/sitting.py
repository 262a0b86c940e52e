"""A sitting at the prompt: line after line, from a keyboard or a pipe, whatever goes wrong."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Protocol

from ...engine.campaign import Campaign, Consent
from ...events.errors import MoonledgerError, Refused, quoted
from ...projections.words import key
from ..blocks import Line
from ..console import VERBS, answer
from ..lines import LONGEST_LINE
from ..onlooker import Onlooker
from ..reports import Report
from ..reports.corrections import preview
from ..words import action_words
from .output import complain, confirmed, say
from .real_dice import RealDice

FAREWELLS = ("quit", "exit")


class Source(Protocol):
    """Both raise `EOFError` when nothing will come."""

    def line(self) -> str: ...

    def reply(self, question: str) -> str: ...


class Pipe:
    """Lines with no prompt. A question takes the next one, unless that asks for something new."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._held: list[str] = []

    def line(self) -> str:
        if self._held:
            return self._held.pop()
        read = partial(sys.stdin.buffer.readline, 4 * LONGEST_LINE + 8)
        line = rest = read()
        if not line:
            raise EOFError
        while rest and not rest.endswith(b"\n"):  # It is too long, and will be refused.
            rest = read()
        return line.decode("utf-8-sig", "surrogateescape").rstrip("\r\n")

    def reply(self, question: str) -> str:
        say([Line(question)], err=True)
        line = self.line()
        word = key("".join(line.split()[:1]))
        if word in (*VERBS, *FAREWELLS, "do", *action_words(self._campaign.state)):
            self._held.append(line)
            raise EOFError
        return line


class Sitting:
    def __init__(self, campaign: Campaign, real_dice: bool) -> None:
        self._campaign, self._real_dice = campaign, real_dice
        self._onlooker = Onlooker(campaign)
        self._source: Source = Pipe(campaign)
        if sys.stdin.isatty() and sys.stdout.isatty():
            from ..keyboard import Keyboard

            self._source = Keyboard(campaign, self._onlooker, say)
            say([Line("Tab completes, help lists the words, and quit or Ctrl-D leaves.", "faint")])

    def run(self) -> None:
        while True:
            with suppress(KeyboardInterrupt):
                try:
                    line = self._source.line().strip()
                except EOFError:
                    return
                if line.lower() in FAREWELLS:
                    return
                if line and not line.startswith("#"):
                    self._take(line)

    def _take(self, line: str) -> None:
        ask = self._source.reply
        dice = RealDice(ask)
        try:
            report = confirmed(
                lambda consent: dice.rolled(partial(self._answer, line, consent)),
                yes=False,
                preview=partial(preview, self._campaign),
                ask=ask,
            )
            say(report.blocks())
        except MoonledgerError as error:
            complain(error)
        except EOFError:
            complain(Refused(f"{quoted(line)} got no answer.", "Nothing was written."))

    def _answer(self, line: str, consent: Consent, faces: Sequence[Sequence[str]]) -> Report:
        say(self._onlooker.news())
        report = answer(self._campaign, line, consent, faces, self._real_dice)
        self._onlooker.catch_up()
        return report
