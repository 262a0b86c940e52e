"""The deaths that a pack owes for want of land."""

from ...events.pack import Culled
from ...projections.pack import Pack, Wolf
from ..actions import Action, action, field
from ..ruling import Ruling
from .rules import TOLL
from .wounds import take_leave

SAFE_WITH = 2
EXEMPT = ("ice", "lightning")


def deaths_due(pack: Pack) -> int:
    """What a pack with wolves in it would owe if the moon ended now."""
    return 0 if pack.element in EXEMPT else max(0, SAFE_WITH - pack.territories)


def take_toll(ruling: Ruling, pack: Pack) -> None:
    while pack.deaths_owed:
        living = pack.living(ruling.state)
        unplayed = [wolf for wolf in living if wolf.player is None]
        if not unplayed:
            ruling.warn(
                f"{pack.name} owes a death that only a player's wolf can pay, and the die would "
                "pick it. To name it yourself, use pack.cull first."
            )
        _pay(ruling, pack, ruling.pick(TOLL, pack, unplayed or living), named=False)


@action("pack.cull", TOLL, example="who=Dusk")
class Cull(Action):
    """Name a wolf to die, paying one death that its pack owes."""

    who: Wolf = field("The wolf.")

    def decide(self, ruling: Ruling) -> None:
        pack = ruling.state.get(Pack, self.who.pack) if self.who.pack else None
        if not pack or not pack.deaths_owed:
            cause = f"{pack.name} owes no death." if pack else f"{self.who.name} has no pack."
            raise TOLL.refusal(cause, "Deaths are owed after a moon that ends short of land.")
        _pay(ruling, pack, self.who, named=True)


def _pay(ruling: Ruling, pack: Pack, wolf: Wolf, named: bool) -> None:
    ruling.emit(Culled(who=wolf.id, pack=pack.id, named=named))
    take_leave(ruling, wolf)
