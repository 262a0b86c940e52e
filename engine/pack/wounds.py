"""Wounds, and what a wolf's going leaves behind."""

from ...events.pack import DebtLapsed, FellOut, Injured, Injury, Killed, Spared, Wounded
from ...projections.pack import Battle, Pack, Wolf
from ..actions import Action, action, field
from ..rules import Rule
from ..ruling import Ruling
from .rules import WOUND
from .victory import end_if_decided

WORSE: dict[Injury, Injury] = {"none": "injured", "slight": "injured", "injured": "severe"}


def wound(ruling: Ruling, wolf: Wolf, rule: Rule) -> None:
    """A bite's wound, away from any round of battle."""
    strike(ruling, wolf, rule, severely=False, spared=False)
    if not wolf.alive:
        take_leave(ruling, wolf)


def strike(ruling: Ruling, wolf: Wolf, rule: Rule, *, severely: bool, spared: bool) -> None:
    if wolf.injury != "severe":
        injury = "severe" if severely else WORSE[wolf.injury]
        ruling.emit(Wounded(who=wolf.id, injury=injury, rule=rule.id))
    elif spared:
        ruling.emit(Spared(who=wolf.id))
    else:
        ruling.emit(Killed(who=wolf.id, rule=rule.id))


def take_leave(ruling: Ruling, wolf: Wolf) -> None:
    """A wolf is dead or retired: its battle may be over, and its pack empty."""
    if wolf.battle:
        battle = ruling.state.get(Battle, wolf.battle)
        ruling.emit(FellOut(battle=battle.id, who=wolf.id))
        end_if_decided(ruling, battle, fought=max(1, battle.round - 1))
    if wolf.pack:
        forgive_if_empty(ruling, ruling.state.get(Pack, wolf.pack), leaving=wolf)


def forgive_if_empty(ruling: Ruling, pack: Pack, leaving: Wolf | None = None) -> None:
    if pack.deaths_owed and all(wolf is leaving for wolf in pack.living(ruling.state)):
        ruling.emit(DebtLapsed(pack=pack.id))


@action("pack.injure", WOUND, example="who=Ash level=slight")
class Injure(Action):
    """Set a wolf's injury, up or down, at its player's wish. It never kills."""

    who: Wolf = field("The wolf.")
    level: Injury = field("Its injury from now on.")

    def decide(self, ruling: Ruling) -> None:
        ruling.emit(Injured(who=self.who.id, injury=self.level))
