"""Upkeep, and the decay that it holds off."""

from ...events.base import Time
from ...events.rot import Decay, Decayed, Preserved, UpkeepMissed
from ...projections.clock import DAY, show_time
from ...projections.rot import Rot
from ...projections.state import Count
from ..actions import Action, action, field
from ..rules import total
from ..ruling import Ruling
from ..systems import timer
from .condition import follow_health, knock_out, settle
from .fates import depart_if_ruined
from .flesh import HEALTH_LEVELS, KEEPS, next_upkeep, stamina_dice
from .rules import DECAY, UPKEEP
from .stores import depart_if_drained, require_awake, spend, will_of

WORSE: dict[Decay, Decay] = {"fresh": "rotting", "rotting": "rotten", "rotten": "spent"}
COST = UPKEEP.stand_in("cost", 1, Count, "The Willpower that upkeep takes. Spectres pay double.")


def upkeep_cost(rot: Rot, cost: int) -> int:
    return cost * 2 if rot.spectre else cost


def preserve(ruling: Ruling, rot: Rot) -> None:
    due = ruling.clock.after(ruling.setting(KEEPS[rot.decay]))
    ruling.emit(Preserved(who=rot.id, upkeep_due=due))


def put_off(ruling: Ruling, rot: Rot, since: Time) -> Time:
    grace = total(stamina_dice(ruling, rot, DECAY)) * DAY
    decays_at = max(Time(since + grace), ruling.clock.now)
    ruling.emit(UpkeepMissed(who=rot.id, decays_at=decays_at))
    return decays_at


@timer(
    UPKEEP,
    Rot,
    due=lambda rot: rot.upkeep_due if rot.decays_at is None else None,
    says=lambda rot: "upkeep falls due" + ", on autopay" * rot.autopay,
)
def upkeep_falls_due(ruling: Ruling, rot: Rot) -> None:
    cost = upkeep_cost(rot, ruling.setting(COST))
    if rot.autopay and (rot.willpower > cost or not cost):
        spend(ruling, rot, UPKEEP, will_of(rot), cost)
        preserve(ruling, rot)
    else:
        decays_at = put_off(ruling, rot, ruling.clock.now)
        ruling.offer(f"{rot.name} owes upkeep: rot.pay before {show_time(decays_at)}, or decay.")


@timer(
    DECAY,
    Rot,
    due=lambda rot: rot.decays_at,
    says=lambda rot: f"the body turns {WORSE[rot.decay]}, unless upkeep is paid",
)
def decays(ruling: Ruling, rot: Rot) -> None:
    sink(ruling, rot, WORSE[rot.decay])


def sink(ruling: Ruling, rot: Rot, decay: Decay) -> None:
    had_health, levels = rot.health > 0, HEALTH_LEVELS[decay]
    aggravated = min(rot.aggravated, levels)
    lethal = min(rot.lethal, levels - aggravated)
    ruling.emit(
        Decayed(
            who=rot.id,
            decay=decay,
            levels=levels,
            bashing=min(rot.bashing, levels - aggravated - lethal),
            lethal=lethal,
            aggravated=aggravated,
            upkeep_due=next_upkeep(ruling, decay),
        )
    )
    follow_health(ruling, rot)
    depart_if_ruined(ruling, rot)
    if had_health and not rot.health:
        knock_out(ruling, rot)
    settle(ruling, rot)


@action("rot.pay", UPKEEP, example="who=Bob")
class Pay(Action):
    """Pay the upkeep that is owed, even with her last point."""

    who: Rot = field("The Rot.")

    def decide(self, ruling: Ruling) -> None:
        rot = self.who
        if rot.upkeep_due is None:
            raise DECAY.refusal(f"{rot.name}'s body is spent, and no upkeep can save it.")
        if rot.decays_at is None:
            remedy = f"It falls due at {show_time(rot.upkeep_due)}."
            raise UPKEEP.refusal(f"{rot.name} owes no upkeep yet.", remedy)
        require_awake(rot)
        cost = upkeep_cost(rot, ruling.setting(COST))
        spend(ruling, rot, UPKEEP, will_of(rot), cost)
        preserve(ruling, rot)
        if cost:
            depart_if_drained(ruling, rot)
