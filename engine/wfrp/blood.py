"""Blood magic: the sacrifice, the call on Chaos, and the price."""

from typing import get_args

from ...events.base import Modifier
from ...events.wfrp import ChaosInvoked, Corrupted, Cut, Outcome, Tainted
from ...projections.state import State
from ...projections.wfrp import Character
from ...projections.words import counting
from ..chances import Chances, by_face, chances
from ..rules import counted
from ..ruling import Ruling
from .amounts import roll_amount
from .d100 import Difficulty, ease, roll_test
from .rules import BLOOD, BLOOD_PRICE, CHAOS
from .wounds import change_bleeding

OWN_WOUNDS_PER_SL = 2
VICTIMS_WOUNDS_PER_SL = 4
PRICE: dict[int, Difficulty] = {
    2: "average",
    4: "challenging",
    6: "difficult",
    8: "hard",
    10: "very_hard",
}

PAYER = BLOOD_PRICE.choice(
    "wfrp.price_payer",
    "the_cut",
    "caster",
    why="The source is silent on who tests: each who was cut, or the caster on all the Wounds.",
)
CHAOS_DIE = CHAOS.choice(
    "wfrp.chaos_die",
    "100",
    "10",
    why="The source is silent on which die is set against Corruption.",
)


def blood_bonus(own: int, victims: int) -> tuple[Modifier, ...]:
    return counted(
        BLOOD.modifier(own // OWN_WOUNDS_PER_SL, "own blood"),
        BLOOD.modifier(victims // VICTIMS_WOUNDS_PER_SL, "a victim's blood"),
    )


def cut(ruling: Ruling, caster: Character, who: Character, wounds: int) -> None:
    if wounds > who.wounds:
        cause = f"{who.name} has {counting(who.wounds, 'Wound')}, and cannot give {wounds:,}."
        raise BLOOD.refusal(cause, f"Take {who.wounds:,} at most.")
    if wounds:
        ruling.emit(Cut(who=who.id, caster=caster.id, lost=wounds, wounds=who.wounds - wounds))
        if not caster.dhar:
            ruling.emit(Tainted(who=caster.id))


def invoke_chaos(ruling: Ruling, caster: Character) -> bool:
    """Whether Chaos answers. It corrupts her either way."""
    throw = ruling.throw(CHAOS, caster, int(ruling.setting(CHAOS_DIE)))
    outcome = heeded(throw.roll()[0], caster.corruption)
    ruling.emit(ChaosInvoked(**throw.fall(), corruption=caster.corruption, outcome=outcome))
    gained = roll_amount(ruling, CHAOS, caster, 10)
    ruling.emit(Corrupted(who=caster.id, corruption=caster.corruption + gained))
    return outcome == "success"


def heeded(face: int, corruption: int) -> Outcome:
    return "success" if face < corruption else "failure"


@chances
def chaos_chances(roll: ChaosInvoked) -> Chances:
    return by_face(roll.sides, lambda face: heeded(face, roll.corruption), get_args(Outcome))


def debts(state: State, caster: Character, payer: str) -> list[tuple[Character, int]]:
    """Who answers for how many Wounds when her channelling ends, in the order that they test."""
    if payer == "caster":
        return [(caster, sum(caster.cuts.values()))]
    caster_first = sorted(caster.cuts, key=lambda id: id != caster.id)
    return [(state.get(Character, id), caster.cuts[id]) for id in caster_first]


def pay_price(ruling: Ruling, who: Character, wounds: int) -> None:
    if reached := [least for least in PRICE if wounds >= least]:
        roll = roll_test(ruling, BLOOD_PRICE, who, "toughness", ease(PRICE[max(reached)]))
        if roll.outcome == "failure":
            change_bleeding(ruling, who, +1)
