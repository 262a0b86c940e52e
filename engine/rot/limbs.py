"""Losing limbs, moving them from afar, and putting them back."""

from collections.abc import Sequence

from ...events.errors import BadValue
from ...events.rot import Animated, Attached, Decay, Dismembered, Limb
from ...projections.rot import Rot
from ...projections.words import listing
from ..actions import Action, action, field
from ..rules import Rule
from ..ruling import Ruling
from .rules import ANIMATE, DECAY, LIMBS, PARTS
from .stores import require_awake, spend

IN_TURN: tuple[Limb, ...] = ("left_arm", "right_arm", "left_leg", "right_leg")
LIMB_COUNT = LIMBS.choice(
    "rot.limb_count",
    "per_blow",
    "cumulative",
    why="The source may spare the first lethal level of each blow, or only the first on the track.",
)


def sever(ruling: Ruling, rot: Rot, levels: int, named: Sequence[Limb]) -> None:
    """After a blow has put so many lethal levels on her track."""
    spared = 0 if ruling.setting(LIMB_COUNT) == "cumulative" and rot.lethal > levels else 1
    attached = [limb for limb in dict.fromkeys([*named, *IN_TURN]) if limb not in rot.lost_limbs]
    if lost := attached[: max(0, levels - spared)]:
        ruling.emit(Dismembered(who=rot.id, limbs=tuple(lost)))


def require_reach(rot: Rot) -> None:
    if rot.body == "below":
        cause = f"{rot.name} is below incapacitated, and cannot move a severed limb."
        raise ANIMATE.refusal(cause, "Heal a level first.")


def require_healable(rot: Rot) -> None:
    if rot.body == "worthless":
        cause = f"{rot.name}'s body is worthless, and beyond healing."
        raise DECAY.refusal(cause, "Only Corpus can still be healed.")


def _require_lost(rot: Rot, limb: Limb, rule: Rule) -> None:
    if limb not in rot.lost_limbs:
        remedy = f"Lost: {listing(rot.lost_limbs)}." if rot.lost_limbs else "No limb is missing."
        raise rule.refusal(f"{rot.name}'s {limb} is still attached.", remedy)


@action("rot.animate", ANIMATE, example="who=Bob limbs=left_arm")
class Animate(Action):
    """Move severed limbs until the scene ends, for a Pathos each."""

    who: Rot = field("The Rot.")
    limbs: tuple[Limb, ...] = field("The limbs.")
    in_sight: bool = field("Whether she can see them.", default=True)
    intact: bool = field("Whether each is in one piece.", default=True)

    def decide(self, ruling: Ruling) -> None:
        rot = self.who
        if not self.limbs:
            raise BadValue("rot.animate needs a limb.", "For example: limbs=left_arm")
        require_awake(rot)
        require_reach(rot)
        if not (self.in_sight and self.intact):
            flaw = "in pieces" if self.in_sight else "out of sight"
            raise ANIMATE.refusal(f"A limb {flaw} cannot move.", "It must be whole and in view.")
        for limb in self.limbs:
            _require_lost(rot, limb, ANIMATE)
            if limb in rot.animated:
                remedy = f"It moves until the scene ends: use rot.roll with limb={limb}."
                raise ANIMATE.refusal(f"{rot.name}'s {limb} is already animated.", remedy)
        spend(ruling, rot, ANIMATE, "pathos", len(self.limbs))
        ruling.emit(Animated(who=rot.id, limbs=self.limbs))


@action("rot.attach", PARTS, example="who=Bob limb=left_arm donor=fresh")
class Attach(Action):
    """Put back a lost limb: her own, or one from another corpse."""

    who: Rot = field("The Rot.")
    limb: Limb = field("The limb.")
    donor: Decay | None = field("The state of the corpse that it comes from.", default=None)

    def decide(self, ruling: Ruling) -> None:
        rot = self.who
        require_awake(rot)
        require_healable(rot)
        _require_lost(rot, self.limb, PARTS)
        if self.donor not in (None, rot.decay):
            cause = f"A {self.donor} limb will not take on {rot.name}'s {rot.decay} body."
            raise PARTS.refusal(cause, f"Find a {rot.decay} corpse, or the limb that was lost.")
        ruling.emit(Attached(who=rot.id, limb=self.limb, borrowed=self.donor is not None))
