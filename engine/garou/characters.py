"""Characters, and the ratings that rise and fall: Rage, Willpower and Gnosis."""

from collections.abc import Mapping
from typing import get_args

from ...events.base import Key
from ...events.garou import Arrived, Breed, Kind, Rating, RatingChanged
from ...projections.garou import Character, FiveDots
from ...projections.state import Count, Positive
from ..actions import Action, action, field
from ..ratings import NewCharacter, label
from ..rules import Rule
from ..ruling import Ruling
from .rules import RAGE, VIRTUES

RATINGS: tuple[Rating, ...] = get_args(Rating)

MOST_RAGE = RAGE.stand_in("max", 10, Positive, "The source sets no ceiling on Rage.")


@action("garou.character", example="name=Jason breed=metis rage=4 traits.claws=2")
class AddCharacter(NewCharacter):
    """Bring a werewolf or a human into the game."""

    kind: Kind = field("What the character is.", default="werewolf")
    breed: Breed = field("Only the bite of a metis carries the curse.", default="homid")
    conscience: FiveDots = field("A Virtue.", default=3)
    instincts: FiveDots = field("A Virtue.", default=3)
    courage: FiveDots = field("A Virtue.", default=3)
    gnosis: Count = field("At most Conscience and Instincts together.", default=3)
    rage: Count = field("Points of Rage.", default=0)
    willpower: Count = field("Points of Willpower.", default=5)
    traits: Mapping[Key, Positive] | None = field("The level of each Fetch Trait.", default=None)
    species: str = field("The beast, for another changing breed.", default="wolf")
    nature: str | None = field("Nature, for the sheet.", default=None)
    demeanor: str | None = field("Demeanor, for the sheet.", default=None)
    renown: FiveDots = field("Renown, for the sheet.", default=0)
    mark: str | None = field("The Mark of the Curse, for the sheet.", default=None)

    def decide(self, ruling: Ruling) -> None:
        check_gnosis(self.gnosis, self.conscience + self.instincts)
        check_rage(ruling, self.rage)
        ruling.emit(
            Arrived(
                **ruling.new(self.name),
                **self.ratings,
                kind=self.kind,
                breed=self.breed,
                dots={name: getattr(self, name) for name in RATINGS},
                traits=dict(self.traits or {}),
                species=self.species,
                nature=self.nature,
                demeanor=self.demeanor,
                renown=self.renown,
                mark=self.mark,
                moonrise=ruling.clock.next_sunset,
            )
        )


@action("garou.rage", RAGE, example="who=Jason amount=2")
class GiveRage(Action):
    """Give Rage, or take it away."""

    who: Character = field("Whose.")
    amount: int = field("How much. A negative amount takes it away.", default=1)

    def decide(self, ruling: Ruling) -> None:
        enrage(ruling, self.who, self.amount, RAGE)


def check_gnosis(gnosis: int, cap: int) -> None:
    if gnosis > cap:
        raise VIRTUES.refusal(
            f"Gnosis {gnosis} is more than Conscience and Instincts allow.",
            f"They come to {cap}, and would have to come to {gnosis}.",
        )


def check_rage(ruling: Ruling, rage: int) -> None:
    if rage > (most := ruling.setting(MOST_RAGE)):
        remedy = f"Give less, or raise the setting {MOST_RAGE.name}."
        raise RAGE.refusal(f"Rage {rage} is past the limit of {most}.", remedy)


def enrage(ruling: Ruling, who: Character, amount: int, rule: Rule) -> None:
    room = max(0, ruling.setting(MOST_RAGE) - who.rage)
    adjust(ruling, who, "rage", max(-who.rage, min(amount, room)), rule)


def spend(ruling: Ruling, who: Character, rating: Rating, rule: Rule) -> None:
    if not getattr(who, rating):
        how = "garou.rage" if rating == "rage" else "set"
        remedy = f"It costs one, which the GM can give with {how}."
        raise rule.refusal(f"{who.name} has no {label(rating)} left.", remedy)
    adjust(ruling, who, rating, -1, rule)


def adjust(ruling: Ruling, who: Character, rating: Rating, by: int, rule: Rule) -> None:
    to = getattr(who, rating) + by
    ruling.emit(RatingChanged(who=who.id, rating=rating, by=by, to=to, rule=rule.id))
