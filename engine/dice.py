"""Where an action's dice come from: the faces that were typed, and after them the seed."""

from collections.abc import Callable, Sequence
from typing import Any, TypedDict

from ..events.base import RuleId
from ..events.errors import Refused
from ..projections.state import State, Thing
from ..projections.tally import Tally
from .seed import Stream, key_of

LARGEST_POOL = 200
LARGEST_ROLL = 1_000


class NeedsDice(Refused):
    """Under `dice=ask`, the next roll is the table's to make."""


class Fall(TypedDict):
    """What every roll event records: `Hunted(**throw.fall(), ...)`."""

    rule: RuleId
    who: Any  # An id, or None. Most kinds of roll always have a roller, and say so.
    sides: int
    faces: tuple[int, ...]
    address: str | None
    secret: bool


class Dice:
    """The supply for one action at a time."""

    __slots__ = ("asking", "state", "typed", "used")

    def __init__(self, state: State) -> None:
        self.begin(state, (), False)

    def begin(self, state: State, typed: Sequence[int], asking: bool) -> None:
        self.state = state
        self.typed = typed
        self.asking = asking
        self.used = 0

    def address(self, throw: "Throw") -> str:
        return self.state.dice.lowest_free(throw.label)

    def source(self, throw: "Throw") -> Callable[[int, int], list[int]]:
        """Settle where all of one roll's dice come from. It gives so many, of so many sides."""
        if self.asking or self.used < len(self.typed):
            return lambda count, sides: self._take(throw, count)
        throw.address = address = self.address(throw)
        return stream_at(self.state.dice, address).roll

    def finish(self) -> None:
        if spare := self.typed[self.used :]:
            raise Refused(
                f"The typed dice have {_listed(spare)} left over.",
                f"This action rolls {self.used or 'none'}.",
            )

    def _take(self, throw: "Throw", count: int) -> list[int]:
        given = [throw.accept(face) for face in self.typed[self.used : self.used + count]]
        if len(given) < count:
            if self.asking:
                raise NeedsDice(throw.request(count - len(given), bool(throw.faces or given)))
            raise Refused(
                f"The typed dice run out inside a roll. {throw.request(count - len(given), True)}",
                "Give all of a roll's faces, or none.",
            )
        self.used += count
        return given


class Throw:
    """One roll while its dice are falling. Emit its event before making another."""

    __slots__ = ("_dice", "_source", "address", "faces", "label", "rule", "secret", "sides", "who")

    def __init__(
        self, dice: Dice, rule: RuleId, who: Thing | None, sides: int, secret: bool
    ) -> None:
        self._dice = dice
        self.rule = rule
        self.who = who
        self.sides = sides
        self.secret = secret = secret or (who is not None and who.secret)
        roller = "-" if who is None else who.known_as
        self.label = f"secret/{rule}/{roller}" if secret else f"open/{rule}/{roller}"
        self._source: Callable[[int, int], list[int]] | None = None
        self.address: str | None = None
        self.faces: list[int] = []

    def roll(self, count: int = 1) -> list[int]:
        """Roll so many more dice, and give just those."""
        if count < 1:
            return []
        if len(self.faces) + count > LARGEST_ROLL:
            raise Refused(f"That is past the limit of {LARGEST_ROLL:,} dice in a roll.")
        self._source = source = self._source or self._dice.source(self)
        faces = source(count, self.sides)
        self.faces += faces
        return faces

    def pool(self, count: int) -> list[int]:
        if count > LARGEST_POOL:
            raise Refused(f"{count:,} dice are past the limit of {LARGEST_POOL} in a pool.")
        return self.roll(count)

    def fall(self) -> Fall:
        return {
            "rule": self.rule,
            "who": self.who.id if self.who else None,
            "sides": self.sides,
            "faces": tuple(self.faces),
            "address": self.address,
            "secret": self.secret,
        }

    def accept(self, face: int) -> int:
        """A typed face, as the die would show it."""
        if face == 0 and self.sides in (10, 100):
            return self.sides
        if not 1 <= face <= self.sides:
            raise Refused(
                f"A d{self.sides} cannot show {face}.",
                f"{self._name()} needs faces from 1 to {self.sides}.",
            )
        return face

    def request(self, count: int, more: bool) -> str:
        return f"{self._name()} needs {count}{' more ' if more else ''}d{self.sides}."

    def _name(self) -> str:
        roll = f"{self.who.name}'s roll" if self.who else "The roll"
        return roll if self.rule == "roll" else f"{roll} for {self.rule}"


class Deal(Throw):
    """Cards dealt from a deck. The faces are their values, and those are what the table types."""

    __slots__ = ("deck", "left")

    def __init__(
        self, dice: Dice, rule: RuleId, who: Thing | None, deck: Sequence[int], secret: bool
    ) -> None:
        super().__init__(dice, rule, who, len(deck), secret)
        self.deck, self.left = tuple(deck), list(deck)

    def roll(self, count: int = 1) -> list[int]:
        self._source = source = self._source or self._dice.source(self)
        cards = deal(source, self.left, count) if self.address else source(count, self.sides)
        self.faces += cards
        return cards

    def accept(self, face: int) -> int:
        if face not in self.left:
            remedy = f"The cards still in it are worth {_listed(sorted(set(self.left)))}."
            raise Refused(f"The deck has no {face} left.", remedy)
        self.left.remove(face)
        return face

    def request(self, count: int, more: bool) -> str:
        return f"{self._name()} needs the values of {count}{' more' * more} cards."


def stream_at(tally: Tally, address: str) -> Stream:
    digits, secrecy, _ = address.split("/", 2)
    period = int(digits)
    return Stream(key_of(tally.seed(period), period, secrecy == "secret"), address)


def faces_from(stream: Stream, count: int, sides: int, deck: Sequence[int] | None) -> list[int]:
    """What a stored roll should show, whatever rule asked for it."""
    return stream.roll(count, sides) if deck is None else deal(stream.roll, list(deck), count)


def deal(roll: Callable[[int, int], list[int]], left: list[int], count: int) -> list[int]:
    """Each card is picked by a die with as many sides as there are cards left."""
    return [left.pop(roll(1, len(left))[0] - 1) for _ in range(count)]


def _listed(faces: Sequence[int]) -> str:
    return ", ".join(map(str, faces[:20])) + "…" * (len(faces) > 20)
