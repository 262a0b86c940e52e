"""The prompt at a terminal: history, completion, and a status line that keeps up with the log."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from prompt_toolkit import PromptSession
from prompt_toolkit.application import run_in_terminal
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import has_completions
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import DummyHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from ..engine.view import View
from .blocks import Block
from .completion import completions
from .onlooker import Onlooker
from .terminal import inert

MARK = "› "
GLANCE = 0.5
"""Seconds between looks at the log."""


class Words(Completer):
    def __init__(self, view: View) -> None:
        self._view = view

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        for text, typed, hint in completions(document.current_line_before_cursor, self._view):
            yield Completion(text, -len(typed), inert(text), hint)


KEYS = KeyBindings()


@KEYS.add("tab", filter=~has_completions)
def _complete(event: KeyPressEvent) -> None:
    """At once. The stock key is lost when it comes while the menu is still being made."""
    buffer = event.current_buffer
    found = list(buffer.completer.get_completions(buffer.document, CompleteEvent()))
    if len(found) == 1:
        buffer.apply_completion(found[0])
    else:
        buffer.start_completion(insert_common_part=True)


class Keyboard:
    """History stays in memory, because the lines hold the GM's secrets."""

    def __init__(
        self, view: View, onlooker: Onlooker, say: Callable[[Iterable[Block]], None]
    ) -> None:
        self._onlooker, self._say, self._status = onlooker, say, ""
        self._lines = PromptSession[str](self._prompt, completer=Words(view), key_bindings=KEYS)
        self._replies = PromptSession[str](history=DummyHistory())
        self._pasted: list[str] = []

    def line(self) -> str:
        """Several lines pasted at once are taken in turn."""
        if not self._pasted:
            self._status = self._onlooker.status()
            self._pasted = self._lines.prompt(pre_run=self._start_watching).split("\n")
        return self._pasted.pop(0)

    def reply(self, question: str) -> str:
        try:
            return self._replies.prompt(f"{inert(question)} ")
        except KeyboardInterrupt:
            self._pasted.clear()
            raise EOFError from None

    def _prompt(self) -> StyleAndTextTuples:
        """The status line leaves the screen once its line is entered."""
        app = self._lines.app
        room = app.output.get_size().columns - 2
        status = inert(self._status)
        status = status if len(status) <= room else f"{status[: room - 1]}…"
        above = [] if app.is_done else [("reverse", f" {status} "), ("", "\n")]
        return [*above, ("bold", MARK)]

    def _start_watching(self) -> None:
        self._lines.app.create_background_task(self._watch())

    async def _watch(self) -> None:
        while True:
            await asyncio.sleep(GLANCE)
            if news := self._onlooker.news():
                self._status = self._onlooker.status()
                await run_in_terminal(partial(self._say, news))
