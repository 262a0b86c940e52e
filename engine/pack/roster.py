"""Packs, their wolves and their ranks."""

from ...events.pack import Arrived, Breed, Element, Founded, Joined, Promoted, Rank
from ...projections.pack import Pack, Wolf
from ...projections.state import Count
from ..actions import Action, action, field
from ..ruling import Ruling
from .rules import RANK
from .wounds import forgive_if_empty


@action("pack.found", example="name=Earth element=earth")
class Found(Action):
    """Found a pack."""

    name: str = field("What it is called.")
    element: Element = field("Its element.")

    def decide(self, ruling: Ruling) -> None:
        ruling.emit(Founded(**ruling.new(self.name), element=self.element))


@action("pack.wolf", example="name=Ash pack=Earth rank=alpha")
class AddWolf(Action):
    """Bring a wolf into the game."""

    name: str = field("What it is called.")
    pack: Pack | None = field("Its pack. With none, it is a loner.", default=None)
    rank: Rank = field("Its rank.", default="wolf")
    breed: Breed = field("Its breed.", default="wolf")
    age: Count = field("Its age in moons.", default=24)
    player: str | None = field("Who plays it.", default=None)
    magic: bool = field("Whether the GM lets it attack with magic at any rank.", default=False)
    destined: bool = field("Whether, as a pup, it is destined to be a shaman.", default=False)

    def decide(self, ruling: Ruling) -> None:
        ruling.emit(
            Arrived(
                **ruling.new(self.name),
                pack=self.pack.id if self.pack else None,
                rank=self.rank,
                breed=self.breed,
                age=self.age,
                player=self.player,
                magic=self.magic,
                destined=self.destined,
            )
        )


@action("pack.promote", RANK, example="who=Birch rank=beta")
class Promote(Action):
    """Give a wolf a new rank, in its own pack or another."""

    who: Wolf = field("The wolf.")
    rank: Rank = field("Its rank from now on.")
    pack: Pack | None = field("The pack that it moves to.", default=None)

    def decide(self, ruling: Ruling) -> None:
        wolf, former = self.who, self.who.pack
        if self.pack and self.pack.id != former:
            ruling.emit(Joined(who=wolf.id, pack=self.pack.id, former=former))
            if former:
                forgive_if_empty(ruling, ruling.state.get(Pack, former))
        ruling.emit(Promoted(who=wolf.id, rank=self.rank))
