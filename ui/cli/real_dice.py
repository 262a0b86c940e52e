"""`dice=ask`: getting each roll's faces from the table."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from ...engine.dice import NeedsDice
from ...events.errors import MoonledgerError, Unconfirmed
from ..words import faces_in
from .output import complain

T = TypeVar("T")


class RealDice:
    """One action's faces. They are kept, so a confirmation does not ask for them twice."""

    def __init__(self, ask: Callable[[str], str]) -> None:
        self._ask = ask
        self._replies: list[list[str]] = []

    def rolled(self, attempt: Callable[[Sequence[Sequence[str]]], T]) -> T:
        """Try again with each reply, until the action has all its dice."""
        while True:
            try:
                return attempt(self._replies)
            except NeedsDice as need:
                reply = self._ask(f"{need.cause} Faces, or Enter to roll:")
                self._replies.append(faces_in(reply))
            except Unconfirmed:
                raise
            except MoonledgerError as error:
                if not self._replies:
                    raise
                self._replies.pop()
                complain(error)
