"""The Shadow: its Angst, its bid for control, its Dark Passions and its Thorns."""

import re
from typing import Annotated

from ...events.base import Key, Modifier, Time
from ...events.rot import (
    AngstChanged,
    AngstHardened,
    Contested,
    Departed,
    ShadowRolled,
    ThornUsed,
    Turned,
)
from ...projections.rot import MOST_ANGST, Rot
from ...projections.state import Between, Count
from ..actions import Action, Rolling, action, field
from ..ratings import label
from ..rules import Rule, counted
from ..ruling import Ruling
from .d10 import Terms, roll_test
from .fates import depart, on_sheet
from .rules import ANGST, CATHARSIS, DOWNTIME, PASSION, THORN
from .wounds import strike

DIFFICULTY = 6
EDGE = DOWNTIME.stand_in(
    "difficulty",
    -1,
    Annotated[int, Between(-10, 10)],
    "What downtime adds to the difficulty of the Shadow's rolls.",
)
MAKES_THINGS = ("tainted_relic", "shadowed_face", "deaths_sigil", "pure_relic", "psyche_sigil")


def gain_angst(
    ruling: Ruling, rot: Rot, rule: Rule, points: int, again_at: Time | None = None
) -> None:
    angst = rot.angst + points
    ruling.emit(AngstChanged(who=rot.id, rule=rule.id, by=points, angst=angst, again_at=again_at))
    harden(ruling, rot)


def harden(ruling: Ruling, rot: Rot) -> None:
    """Turn each ten Angst into a permanent one, and her into a Spectre at the tenth."""
    hardened, angst = divmod(rot.angst, MOST_ANGST)
    if hardened:
        permanent = min(rot.permanent_angst + hardened, MOST_ANGST)
        ruling.emit(AngstHardened(who=rot.id, angst=angst, permanent_angst=permanent))
    if rot.permanent_angst == MOST_ANGST and not rot.spectre:
        ruling.emit(Turned(who=rot.id))
        if rot.body == "worthless":
            ruling.emit(Departed(who=rot.id, rule=ANGST.id, fate="shambler", cause="angst"))
        elif not rot.willpower:
            depart(ruling, rot, "willpower")


def can_rise_up(rot: Rot) -> bool:
    return not rot.spectre and rot.angst > rot.permanent_willpower


def _usual(rule: Rule) -> Modifier:
    return rule.modifier(DIFFICULTY, "the usual difficulty")


def _shadow_rolls(ruling: Ruling, rot: Rot, rule: Rule, dice: Terms) -> int:
    against = counted(
        _usual(rule),
        DOWNTIME.modifier(ruling.setting(EDGE), "downtime") if rot.downtime else None,
    )
    return roll_test(ruling, rule, rot, dice, against, event=ShadowRolled).successes


@action("rot.catharsis", CATHARSIS, example="who=Bob")
class Catharsis(Rolling):
    """The Shadow tries to take over. It rolls first, and she second."""

    who: Rot = field("The Rot.")

    def decide(self, ruling: Ruling) -> None:
        rot, will = self.who, self.who.permanent_willpower
        if rot.spectre:
            raise CATHARSIS.refusal(f"{rot.name} is a Spectre: the Shadow has already won.")
        if not can_rise_up(rot):
            cause = f"{rot.name} has {rot.angst} Angst, against a permanent Willpower of {will}."
            raise CATHARSIS.refusal(cause, f"The Shadow needs {will + 1}.")
        gain_angst(ruling, rot, CATHARSIS, -1)
        dice = counted(CATHARSIS.modifier(rot.angst, "Angst"), self.adjustment)
        assault = _shadow_rolls(ruling, rot, CATHARSIS, dice)
        resolve = CATHARSIS.modifier(will, "permanent Willpower")
        defence = roll_test(ruling, CATHARSIS, rot, (resolve,), (_usual(CATHARSIS),))
        ruling.emit(Contested(who=rot.id, shadow_won=assault > defence.successes))


@action("rot.dark_passion", PASSION, example="who=Bob passion=envy")
class DarkPassion(Rolling):
    """The Shadow feeds on one of its Dark Passions."""

    who: Rot = field("The Rot.")
    passion: str = field("The Dark Passion.")

    def decide(self, ruling: Ruling) -> None:
        rot = self.who
        passion = on_sheet(rot, self.passion, rot.dark_passions, "Dark Passion", PASSION)
        dice = counted(PASSION.modifier(rot.dark_passions[passion], passion), self.adjustment)
        successes = _shadow_rolls(ruling, rot, PASSION, dice)
        if successes and not rot.spectre:
            gain_angst(ruling, rot, PASSION, successes)


@action("rot.thorn", THORN, example="who=Bob thorn=mirror damage=1")
class Thorn(Action):
    """The Shadow uses a Thorn, or a Spectre's Psyche a Frond."""

    who: Rot = field("The Rot.")
    thorn: Key = field("Which.")
    damage: Count = field("The spiritual damage that it does her.", default=0)
    shroudrending: bool = field("Whether Dark Allies can rend the Shroud.", default=False)

    def decide(self, ruling: Ruling) -> None:
        thorn = re.sub("['’]", "", self.thorn)
        if thorn in MAKES_THINGS:
            cause = f"{label(thorn)} makes something real, and so fails in a Rot."
            raise THORN.refusal(cause, "Choose a Thorn that works on the mind.")
        if thorn == "shadow_familiar":
            raise THORN.refusal("A Shadow Familiar stays in the Shadowlands.", "Choose another.")
        if thorn == "dark_allies" and not self.shroudrending:
            cause = "Dark Allies cannot reach the Skinlands unaided."
            raise THORN.refusal(cause, "If they have Shroudrending, add shroudrending=yes.")
        ruling.emit(ThornUsed(who=self.who.id, thorn=self.thorn))
        if self.damage:
            strike(ruling, self.who, THORN, "spiritual", self.damage)
