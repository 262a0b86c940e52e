"""The blood trail."""

from ...events.base import Time
from ...events.forsaken import BloodFaded, Placed, Tasted
from ...projections.clock import MOON
from ...projections.forsaken import Character
from ..actions import Action, EvenGone, action, field
from ..ruling import Ruling
from ..systems import timer
from .rules import BLOOD
from .senses import require_sense
from .traits import require_werewolf


@action("forsaken.taste", BLOOD, example="who=Mara prey=Poacher")
class Taste(Action):
    """Taste someone's blood, to know for a moon which way he lies."""

    who: Character = field("The werewolf.")
    prey: EvenGone[Character] = field("Whose blood it is. A corpse's only ends her trail.")

    def decide(self, ruling: Ruling) -> None:
        require_sense(self.who, "taste")
        taste(ruling, self.who, self.prey)


def taste(ruling: Ruling, who: Character, prey: Character) -> None:
    require_werewolf(who, BLOOD, "follow blood")
    if prey.kind == "spirit":
        raise BLOOD.refusal(f"{prey.name} is a spirit, with no blood.", "Use forsaken.track.")
    if prey is who or prey.retired:
        cause = f"{who.name} cannot hunt {prey.name}."
        raise BLOOD.refusal(cause, "Name someone else, who is still in play.")
    living = prey.alive and prey.kind != "vampire"
    if who.quarry and not (living and who.quarry == prey.id):
        end_blood_trail(ruling, who)
    until = ruling.clock.after(MOON) if living else None
    ruling.emit(Tasted(who=who.id, prey=prey.id, until=until))
    if living and prey.secret and not who.secret:
        ruling.notice(
            f"Players can read {who.name}.quarry_until, but neither the name nor the bearing of "
            f"{prey.name} until you unveil them."
        )


def end_blood_trail(ruling: Ruling, who: Character) -> None:
    if who.quarry:
        ruling.emit(BloodFaded(who=who.id, quarry=who.quarry))


def end_blood_trails(ruling: Ruling, gone: Character) -> None:
    """Both her own, and those that lead to her."""
    for who in ruling.state.all(Character):
        if who is gone or who.quarry == gone.id:
            end_blood_trail(ruling, who)


def _trail_ends(who: Character) -> Time | None:
    return who.quarry_until if who.quarry else None


blood_fades = timer(BLOOD, Character, due=_trail_ends, says="loses the blood trail")(
    end_blood_trail
)


@action("forsaken.place", BLOOD, example="who=Poacher east=-4 north=1.5")
class Place(Action):
    """Say where a character is, for the bearing of a blood trail. All start at 0, 0."""

    who: Character = field("The character.")
    east: float = field("Miles east. West is negative.")
    north: float = field("Miles north. South is negative.")

    def decide(self, ruling: Ruling) -> None:
        ruling.emit(Placed(who=self.who.id, east=self.east, north=self.north))
