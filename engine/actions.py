"""Declaring an action. Parsing, help, completion and the reference all derive from its class."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, TypeVar, dataclass_transform

import attrs

from ..events.base import Modifier, Roll, RuleId
from ..events.records import Described, record
from ..projections.state import State, Thing
from .chances import Chances, chances_of
from .rules import Rule

if TYPE_CHECKING:
    from .ruling import Ruling

T = TypeVar("T")

Secret = Annotated[T, "secret"]
"""Marks a field that players never see, even in an open entry."""

EvenGone = Annotated[T, "even gone"]
"""Marks a thing that may be dead, departed or retired. Otherwise naming one is refused."""

ADJUSTMENT = RuleId("modifier")


def field(doc: str, *, default: Any = attrs.NOTHING) -> Any:
    return Described(doc, default)


@dataclass_transform(kw_only_default=True, frozen_default=True, field_specifiers=(field,))
def fields(cls: type[T]) -> type[T]:
    """Declare a base class of fields that several actions share."""
    return record(cls)


@fields
class Action:
    """What the GM asks for. Its docstring is its help."""

    type: ClassVar[str]
    rule: ClassVar[Rule | None]
    example: ClassVar[str]
    always_open: ClassVar[bool] = False
    without_a_roll: ClassVar[str] = "Its result is certain."
    """What `odds` adds if the action turns out to make no roll."""
    alternatives: ClassVar[tuple[str, ...]] = ()
    """Fields of which it takes only one, so that amending to one drops the others."""

    reason: str | None = field("Why, for the record.", default=None)
    ref: str | None = field("The address of the forum post that asked for it.", default=None)
    secret: bool = field("Hide the entry from players.", default=False)
    dice: tuple[int, ...] = field("Faces rolled at a real table, in order, or `ask`.", default=())

    def decide(self, ruling: "Ruling") -> None:
        """Emit what happens, or raise a refusal. Either way, change the state only by events."""
        raise NotImplementedError

    def odds(self, first: Roll, ruling: "Ruling") -> Chances:
        """The chance of each outcome, given the first roll as it would be made."""
        return chances_of(first)

    def implicates(self, state: State) -> Iterable[Thing]:
        """Things that it speaks of in text. If one is secret, so is the action."""
        return ()

    @classmethod
    def field_for(cls, bare: str) -> str | None:
        """The field that a bare value fills, if not the first."""
        return None


@fields
class Rolling(Action):
    modifier: int = field("The GM's own adjustment to the roll.", default=0)

    @property
    def adjustment(self) -> Modifier | None:
        return Modifier(ADJUSTMENT, self.modifier, "the GM's adjustment") if self.modifier else None


A = TypeVar("A", bound=Action)


@dataclass_transform(kw_only_default=True, frozen_default=True, field_specifiers=(field,))
def action(name: str, rule: Rule | None = None, *, example: str) -> Callable[[type[A]], type[A]]:
    """Declare an action. Its `rule` is the one that refuses a dead character or a repeated name."""

    def declare(cls: type[A]) -> type[A]:
        cls.type, cls.rule, cls.example = name, rule, example
        return record(cls)

    return declare


Stored = Mapping[str, Any]
"""An action as the log holds it."""
