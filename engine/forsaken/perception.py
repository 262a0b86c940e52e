"""Noticing things: the Perception roll, and a wolf's nose."""

from collections.abc import Iterator
from typing import Literal

from ...events.base import Modifier
from ...events.errors import BadValue
from ...events.forsaken import Purpose, Scented, Sense
from ...projections.forsaken import Character, Miles
from ...projections.state import Count
from ...projections.words import counting
from ..actions import EvenGone, Rolling, action, field
from ..ruling import Ruling
from .d10 import roll
from .pool import DIVIDED, dice_for, is_split, wound_penalty
from .rules import FORM, HEARING, PERCEPTION, SCENT, SHADOW, TWILIGHT
from .senses import default_senses, require_sense
from .traits import FORMS, require_werewolf, titled

Gauntlet = Literal["urban", "suburb", "village", "wilderness", "locus"]
GAUNTLET = {"urban": -3, "suburb": -2, "village": -1, "wilderness": 0, "locus": +2}
KM_PER_DOT = 2
KIN = ("werewolf", "wolf_blooded")


@action("forsaken.perceive", PERCEPTION, example="who=Mara sense=hearing faint=2 miles=1")
class Perceive(Rolling):
    """Roll Perception with one sense."""

    who: Character = field("Who perceives.")
    sense: Sense = field("With what.", default="sight")
    darkness: Count = field("The dice that darkness costs.", default=0)
    deprivation: Count = field("The dice that being deprived of a sense costs.", default=0)
    faint: Count = field("The dice that a faint or distant sound costs.", default=0)
    motion: Count = field("The dice that fast motion costs.", default=0)
    miles: Miles | None = field("How far off the sound is.", default=None)
    km: Miles | None = field("Or the same in kilometres.", default=None)
    city: bool = field("Whether she is in a city.", default=False)
    gauntlet: Gauntlet | None = field("The Gauntlet here, to perceive across it.", default=None)
    twilight: bool = field("Whether she seeks a spirit in Twilight.", default=False)
    hiding: bool = field("Whether that spirit is hiding.", default=False)

    def decide(self, ruling: Ruling) -> None:
        who, gauntlet = self.who, None if self.twilight else self.gauntlet
        require_sense(who, self.sense, across=gauntlet is not None)
        allowed_by = [SHADOW] if gauntlet else []
        wolfish = (default_senses(ruling, who.form) if gauntlet else who.senses) == "wolf"
        if self.twilight:
            self._check_twilight()
            allowed_by.append(TWILIGHT)
        if self.miles is not None or self.km is not None:
            self._check_earshot(wolfish)
            allowed_by.append(HEARING)
        bonus = FORMS[who.form].perception if wolfish else 0
        dice = [
            *dice_for(who, PERCEPTION, "wits", "composure"),
            FORM.modifier(bonus, f"wolf senses in {titled(who.form)}"),
            *self._penalties(eased=wolfish and not is_split(who)),
            SHADOW.modifier(GAUNTLET[gauntlet], f"the Gauntlet: {gauntlet}") if gauntlet else None,
            DIVIDED if is_split(who) else None,
            wound_penalty(who),
            self.adjustment,
        ]
        roll(ruling, PERCEPTION, who, dice, feat=self.sense, allowed_by=allowed_by)

    def _penalties(self, eased: bool) -> Iterator[Modifier]:
        for cause, cost, to_a_wolf in (
            ("darkness", self.darkness, self.darkness // 2),
            ("deprivation", self.deprivation, 0),
            ("faint sound", self.faint, 0),
            ("fast motion", self.motion, 0),
        ):
            yield PERCEPTION.modifier(-cost, cause)
            if eased:
                yield PERCEPTION.modifier(cost - to_a_wolf, f"wolf senses against {cause}")

    def _check_twilight(self) -> None:
        require_werewolf(self.who, TWILIGHT, "sense into Twilight")
        if self.hiding:
            cause = "A spirit that hides in Twilight is not simply noticed."
            raise TWILIGHT.refusal(cause, "Roll the contest, each side with forsaken.roll.")

    def _check_earshot(self, wolfish: bool) -> None:
        who, dots = self.who, self.who.primal_urge
        if self.miles is not None and self.km is not None:
            raise BadValue("The distance is given twice.", "Give either miles or km.")
        if not wolfish:
            remedy = "Leave out the distance, or give a werewolf wolf senses with forsaken.senses."
            raise HEARING.refusal(f"{who.name} has human ears, which reach no distance.", remedy)
        if self.city:
            cause = f"In a city, {who.name} hears only the surroundings."
            raise HEARING.refusal(cause, "Leave out the distance for a sound close by.")
        if (self.miles or 0) > dots or (self.km or 0) > dots * KM_PER_DOT:
            reach = f"{counting(dots, 'mile')}, or {dots * KM_PER_DOT} km"
            raise HEARING.refusal(f"{who.name} hears no farther than {reach}.", "Get closer.")


@action("forsaken.scent", SCENT, example="who=Mara target=Eli purpose=kin close=yes")
class Scent(Rolling):
    """Learn something of someone by smell. `last.successes` says how well."""

    who: Character = field("The werewolf.")
    target: EvenGone[Character] = field("Whose scent it is.")
    purpose: Purpose = field("To recognise him, to tie him to a scene, or to tell if he is kin.")
    marked: bool = field("Whether he marked the scene.", default=False)
    close: bool = field("Whether she is close to him.", default=False)

    def decide(self, ruling: Ruling) -> None:
        self._check_nose()
        who, marked = self.who, self.marked and self.purpose == "scene"
        if self.purpose == "known":
            successes = who.primal_urge
        elif marked:
            successes = 1
        else:
            dice = *dice_for(who, SCENT, "wits", "primal_urge"), wound_penalty(who), self.adjustment
            successes = roll(ruling, SCENT, who, dice, about=self.target).successes
        ruling.emit(
            Scented(
                who=who.id,
                target=self.target.id,
                purpose=self.purpose,
                successes=successes,
                marked=marked,
                kin=self.target.kind in KIN if self.purpose == "kin" and successes else None,
            )
        )

    def _check_nose(self) -> None:
        who = self.who
        require_werewolf(who, SCENT, "read a scent")
        if who.senses != "wolf":
            cause = f"{who.name} is using human senses."
            raise SCENT.refusal(cause, "Switch with forsaken.senses use=wolf.")
        require_sense(who, "smell")
        if self.purpose == "kin" and not self.close:
            raise SCENT.refusal("Kin cannot be told from afar.", "Get near, and add close=yes.")
