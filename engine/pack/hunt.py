"""Hunting."""

from functools import lru_cache
from typing import Annotated

from ...events.base import Modifier
from ...events.pack import Caught, Element, Hunger, Hunted, Prey
from ...projections.state import Between
from ..actions import Rolling, action, field
from ..rules import counted
from ..ruling import Ruling
from .bands import Band, of_one_pack
from .d6 import roll_d6
from .rules import HUNT, MISHAP, PREY
from .wounds import wound

QUARRY = {
    "salmon": (0.25, 2),
    "squirrel": (0.25, 2),
    "beaver": (0.5, 3),
    "rabbit": (0.5, 3),
    "deer": (1.0, 4),
    "boar": (1.0, 4),
    "elk": (2.0, 5),
    "bison": (3.0, 6),
}
FOOD_AND_TARGET = {
    prey: (
        PREY.row(f"{prey}.food", food, Annotated[float, Between(0)], "The food that it gives."),
        PREY.row(f"{prey}.target", target, int, "The total that catches it."),
    )
    for prey, (food, target) in QUARRY.items()
}
MORSELS = 1e9

MANY = HUNT.modifier(+1, "more than three hunters")
FEW = HUNT.modifier(-1, "fewer than three hunters")
TACTICS = HUNT.modifier(+1, "good tactics")
ELEMENT = {
    "earth": HUNT.modifier(+1, "an Earth pack"),
    "lightning": HUNT.modifier(-1, "a Lightning pack"),
}
BELLY = {"fed": HUNT.modifier(+1, "fed"), "starving": HUNT.modifier(-1, "starving")}

NATURAL_ONE = MISHAP.choice(
    "pack.natural_one", "may_catch", "misses", why="The source is silent on whether a 1 can catch."
)


@lru_cache
def _modifiers(
    hunters: int, tactics: bool, element: Element, hunger: Hunger, adjustment: Modifier | None
) -> tuple[Modifier, ...]:
    return counted(
        MANY if hunters > 3 else FEW if hunters < 3 else None,
        TACTICS if tactics else None,
        ELEMENT.get(element),
        BELLY.get(hunger),
        adjustment,
    )


@action("pack.hunt", HUNT, example="prey=elk hunters=Ash,Birch,Cinder tactics=yes")
class Hunt(Rolling):
    """Hunt one prey, with one roll."""

    prey: Prey = field("What they hunt.")
    hunters: Band = field("Wolves of one pack, or the pack for all its living members but pups.")
    tactics: bool = field("Whether their tactics are good.", default=False)

    def decide(self, ruling: Ruling) -> None:
        pack, hunters = of_one_pack(ruling.state, self.hunters, HUNT)
        food, target = FOOD_AND_TARGET[self.prey]
        roll = roll_d6(
            ruling,
            Hunted,
            HUNT,
            pack,
            _modifiers(len(hunters), self.tactics, pack.element, pack.hunger, self.adjustment),
            ruling.setting(target),
            one_misses=ruling.setting(NATURAL_ONE) == "misses",
            prey=self.prey,
            hunters=tuple([wolf.id for wolf in hunters]),
        )
        if roll.outcome == "success":
            gained = ruling.setting(food)
            # Rounded, so that a house rule's tenths still add up to exactly 2.
            larder = round((pack.food + gained) * MORSELS) / MORSELS
            ruling.emit(Caught(pack=pack.id, prey=self.prey, gained=gained, food=larder))
        if roll.faces[0] == 1:
            wound(ruling, ruling.pick(MISHAP, pack, hunters), MISHAP)
