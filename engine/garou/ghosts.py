"""Killing and dying, and the ghosts that come of it."""

from collections.abc import Iterable

from ...events.base import Id, Span
from ...events.garou import Died, GhostFreed, GhostReturned, GhostRose, Haunted, Haunting
from ...projections.clock import DAY, show_time
from ...projections.garou import Character
from ...projections.state import State, Thing
from ..actions import Action, EvenGone, Rolling, action, field
from ..ruling import Ruling
from ..shaping import Interval
from ..systems import timer
from .d10 import require_awake
from .rules import GHOST, HAUNT
from .virtues import search_conscience

ABSENCE = HAUNT.stand_in(
    "absence", Span(3 * DAY), Interval, "The source does not say how long a ghost stays away."
)


@action("garou.kill", GHOST, example="who=Jason victim=Gloria")
class Kill(Rolling):
    """Kill someone, and roll Conscience for it."""

    who: Character = field("The killer.")
    victim: Character = field("Who dies.")

    def decide(self, ruling: Ruling) -> None:
        who, victim = self.who, self.victim
        require_awake(who)
        if victim is who:
            raise GHOST.refusal(f"{who.name} is both killer and victim.", "Use garou.die.")
        die(ruling, victim, who)
        if who.kind == "werewolf" and victim.kind == "human":
            raise_ghost(ruling, victim, who)
        search_conscience(ruling, who, self.adjustment)


@action("garou.die", GHOST, example="who=Jason")
class Die(Action):
    """Record a death that is on nobody's conscience."""

    who: Character = field("Who dies.")

    def decide(self, ruling: Ruling) -> None:
        die(ruling, self.who)


@action("garou.haunt", HAUNT, example="ghost=Gloria how=attack alone=yes")
class Haunt(Action):
    """Have a ghost torment the werewolf that it haunts."""

    ghost: EvenGone[Character] = field("The dead human.")
    how: Haunting = field("What it does.")
    alone: bool = field("Whether the werewolf is alone.", default=False)

    def decide(self, ruling: Ruling) -> None:
        ghost, attacks = self.ghost, self.how == "attack"
        if not (hosts := haunted_by(ruling.state, ghost.id)):
            remedy = "Name a human whom a living werewolf killed, and who has not been freed."
            raise HAUNT.refusal(f"{ghost.name} haunts nobody.", remedy)
        (who,) = hosts
        if ghost.id in who.gone:
            remedy = f"It returns at {show_time(who.gone[ghost.id])}."
            raise HAUNT.refusal(f"The ghost of {ghost.name} is gone.", remedy)
        if attacks and not self.alone:
            remedy = f"Add alone=yes once {who.name} is, or taunt."
            raise HAUNT.refusal("A ghost attacks only one who is alone.", remedy)
        until = ruling.clock.after(ruling.setting(ABSENCE)) if attacks else None
        ruling.emit(Haunted(who=who.id, ghost=ghost.id, how=self.how, gone_until=until))

    def implicates(self, state: State) -> Iterable[Thing]:
        return haunted_by(state, self.ghost.id)


@timer(
    HAUNT, Character, due=lambda who: min(who.gone.values(), default=None), says="a ghost returns"
)
def ghost_returns(ruling: Ruling, who: Character) -> None:
    for ghost, until in list(who.gone.items()):
        if until <= ruling.clock.now:
            ruling.emit(GhostReturned(who=who.id, ghost=ghost))


def haunted_by(state: State, ghost: Id) -> list[Character]:
    """One werewolf, or none."""
    return [who for who in state.all(Character) if ghost in who.ghosts]


def die(ruling: Ruling, who: Character, killer: Character | None = None) -> None:
    ruling.emit(Died(who=who.id, killer=killer.id if killer else None))
    free_ghosts(ruling, who, who.ghosts)


def raise_ghost(ruling: Ruling, victim: Character, killer: Character) -> None:
    ruling.emit(GhostRose(who=killer.id, ghost=victim.id))


def free_ghosts(ruling: Ruling, who: Character, ghosts: Iterable[Id]) -> None:
    for ghost in list(ghosts):
        ruling.emit(GhostFreed(who=who.id, ghost=ghost))
