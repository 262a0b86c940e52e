"""Territories and preserves."""

from ...events.pack import Charted, Leased, Marked, Tenure
from ...projections.pack import Claim, Pack, Territory
from ..actions import Action, action, field
from ..ruling import Ruling
from .bands import Band, of_one_pack
from .rules import LEASE, MARK

FEWEST_TO_MARK = 3


@action("pack.territory", example="name=Ford")
class Chart(Action):
    """Put a territory on the map."""

    name: str = field("What it is called.")
    kind: Tenure = field("Disputed land is marked; a royal preserve is leased.", default="disputed")
    holder: Pack | None = field("Who holds it. For a preserve, this is a lease.", default=None)

    def decide(self, ruling: Ruling) -> None:
        holder = self.holder.id if self.holder else None
        ruling.emit(Charted(**ruling.new(self.name), kind=self.kind, holder=holder))


@action("pack.mark", MARK, example="territory=Ford wolves=Earth")
class MarkLand(Action):
    """Take a disputed territory."""

    territory: Territory = field("Which.")
    wolves: Band = field("Wolves of one pack, or the pack for all its living members but pups.")
    undefended: bool = field("The GM rules that its holder does not defend it.", default=False)

    def decide(self, ruling: Ruling) -> None:
        state, land = ruling.state, self.territory
        if land.kind == "preserve":
            raise LEASE.refusal(f"{land.name} is a royal preserve.", "Lease it with pack.lease.")
        pack, wolves = of_one_pack(state, self.wolves, MARK)
        if len(wolves) < FEWEST_TO_MARK:
            cause = f"Marking takes {FEWEST_TO_MARK} wolves, not {len(wolves)}."
            raise MARK.refusal(cause, "Name more of the pack.")
        rival = land.holder if land.holder != pack.id else None
        won = rival and Claim(ruling.clock.moon, pack.id, rival) in land.claims
        if rival and not (won or self.undefended):
            raise MARK.refusal(
                f"{state.name_of(rival)} holds {land.name}.",
                f"{pack.name} must win a battle over it this moon, or you may rule undefended=yes.",
            )
        ruling.emit(
            Marked(
                territory=land.id,
                holder=pack.id,
                former=land.holder,
                wolves=tuple(wolf.id for wolf in wolves),
                undefended=bool(rival and not won),
            )
        )


@action("pack.lease", LEASE, example="territory=Kingswood pack=Earth price='one elk'")
class Lease(Action):
    """Lease a royal preserve until the moon ends."""

    territory: Territory = field("The preserve.")
    pack: Pack = field("Who leases it.")
    price: str = field("The High Alpha's price, in words.")

    def decide(self, ruling: Ruling) -> None:
        land = self.territory
        if land.kind != "preserve":
            raise LEASE.refusal(f"{land.name} is disputed land.", "Take it with pack.mark.")
        if land.holder:
            cause = f"{land.name} is leased to {ruling.state.name_of(land.holder)}."
            raise LEASE.refusal(cause, "That lease ends with the moon.")
        ruling.emit(Leased(territory=land.id, holder=self.pack.id, price=self.price))
