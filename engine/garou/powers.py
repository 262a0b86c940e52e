"""What Gnosis can do: Fetch Traits, and fading into the Umbra."""

from ...events.base import Key
from ...events.errors import quoted, suggest
from ...events.garou import Faded
from ...projections.garou import Character
from ...projections.state import Count
from ...projections.words import matching
from ..actions import Rolling, action, field
from ..ratings import label
from ..ruling import Ruling
from .characters import enrage
from .d10 import rating, require_waking_werewolf, roll_d10s
from .frenzy import roll_for_frenzy
from .moonrise import pull_of_the_moon, resist
from .rules import FADE, MOONRISE, TRAIT

TRAIT_BOTCH = TRAIT.choice(
    "garou.trait_botch",
    "chart",
    "prose",
    why="The source's chart and prose disagree. In the prose a botch adds no Rage, and risks only "
    "the change in homid, and only frenzy in any other form.",
)
FADE_AGAINST = FADE.choice(
    "garou.fade_against",
    "gauntlet",
    "rage",
    why="The source's chart and prose disagree on what sets the difficulty.",
)


@action("garou.trait", TRAIT, example="who=Jason trait=claws")
class UseTrait(Rolling):
    """Call on a Fetch Trait."""

    who: Character = field("Who calls on it.")
    trait: Key = field("One of the traits on the sheet.")

    def decide(self, ruling: Ruling) -> None:
        who = self.who
        require_waking_werewolf(who, TRAIT)
        trait = self._usable()
        level = TRAIT.modifier(who.traits[trait], "the trait's level")
        roll = roll_d10s(
            ruling,
            "trait",
            TRAIT,
            who,
            dice=[rating(TRAIT, who, "gnosis"), self.adjustment],
            against=[level, rating(TRAIT, who, "rage")],
            about=trait,
        )
        if roll.outcome == "failure":
            enrage(ruling, who, 1, TRAIT)
        elif roll.outcome == "botch":
            _backlash(ruling, who)

    def _usable(self) -> Key:
        who = self.who
        trait = matching(self.trait, who.traits)
        if trait is None:
            remedy = suggest(self.trait, who.traits) or "A trait is learned in garou.trance."
            raise TRAIT.refusal(f"{who.name} has no trait {quoted(self.trait)}.", remedy)
        if (level := who.traits[trait]) > who.gnosis:
            cause = f"{label(trait)} is of level {level}, and {who.name} has Gnosis {who.gnosis}."
            raise TRAIT.refusal(cause, f"It takes Gnosis {level}.")
        return trait


@action("garou.fade", FADE, example="who=Jason gauntlet=7")
class Fade(Rolling):
    """Step into the Umbra, or back out of it."""

    who: Character = field("Who fades.")
    gauntlet: Count = field("The Gauntlet in this place.")

    def decide(self, ruling: Ruling) -> None:
        who = self.who
        require_waking_werewolf(who, FADE)
        by_rage = ruling.setting(FADE_AGAINST) == "rage"
        veil = (
            rating(FADE, who, "rage") if by_rage else FADE.modifier(self.gauntlet, "the Gauntlet")
        )
        dice = [rating(FADE, who, "gnosis"), self.adjustment]
        if roll_d10s(ruling, "fade", FADE, who, dice=dice, against=[veil]).outcome == "success":
            ruling.emit(Faded(who=who.id, in_umbra=not who.in_umbra))


def _backlash(ruling: Ruling, who: Character) -> None:
    by_chart, in_homid = ruling.setting(TRAIT_BOTCH) == "chart", who.form == "homid"
    if by_chart:
        enrage(ruling, who, 1, TRAIT)
    if (by_chart or in_homid) and not who.control:
        resist(ruling, who, "backlash", MOONRISE, pull_of_the_moon(ruling.clock))
    if (by_chart or not in_homid) and not who.frenzy:
        roll_for_frenzy(ruling, who)
