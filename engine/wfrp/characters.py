"""Characters, and what they need in order to act."""

from ...events.base import Time
from ...events.wfrp import Entered
from ...projections.clock import DAY, Clock, show_time
from ...projections.state import Count, Positive
from ...projections.wfrp import Character
from ..actions import Action, action, field
from ..rules import Rule
from ..ruling import Ruling


@action("wfrp.character", example="name=Elsa wounds=14 channelling=48 seer=yes")
class AddCharacter(Action):
    """Bring a character into the game."""

    name: str = field("What they are called.")
    wounds: Positive = field("Their Wounds, which is also the most they can have.", default=12)
    strength: Count = field("Their Strength.", default=30)
    toughness: Count = field("Their Toughness.", default=30)
    willpower: Count = field("Their Willpower.", default=30)
    channelling: Count = field("Their Channelling skill. With 0 they cannot channel.", default=0)
    pray: Count = field("Their Pray skill. With 0 they cannot pray.", default=0)
    corruption: Count = field("Their Corruption.", default=0)
    seer: bool = field("Whether they can read the cards.", default=False)

    def decide(self, ruling: Ruling) -> None:
        ruling.emit(
            Entered(
                **ruling.new(self.name),
                wounds=self.wounds,
                strength=self.strength,
                toughness=self.toughness,
                willpower=self.willpower,
                channelling=self.channelling,
                pray=self.pray,
                corruption=self.corruption,
                seer=self.seer,
            )
        )


def require_wounds(who: Character, to: str, rule: Rule) -> None:
    if not who.wounds:
        cause = f"{who.name} has no Wounds left, and cannot {to}."
        raise rule.refusal(cause, "Restore at least one with wfrp.treat.")


def require_skill(who: Character, skill: str, rule: Rule) -> None:
    if not getattr(who, skill):
        cause = f"{who.name} has no {skill.title()} skill."
        raise rule.refusal(cause, f"To grant it, set {who.name}.{skill} above 0.")


def require_a_new_day(clock: Clock, again: Time | None, done: str, rule: Rule) -> None:
    if again is not None and clock.now < again:
        raise rule.refusal(f"{done} today already.", f"Wait until {show_time(again)}.")


def midnight(clock: Clock) -> Time:
    return Time((clock.day + 1) * DAY)
