"""A blow, from the roll to hit to what it leaves of her."""

from collections.abc import Sequence
from typing import Literal

from ...events.errors import BadValue
from ...events.rot import Harm, Limb, Struck
from ...projections.rot import Rot
from ...projections.state import Count
from ..actions import Rolling, action, field
from ..ratings import itemise
from ..rules import Rule, counted
from ..ruling import Ruling
from ..sums import Sum
from .condition import follow_health, knock_out, rouse, settle
from .d10 import Terms, roll_levels, roll_test
from .fates import depart_if_ruined
from .flesh import stamina_dice
from .limbs import sever
from .rules import DAMAGE, HEAD, POOL, SOAK

Weapon = Literal["bullet", "arrow", "projectile", "shotgun"]
HARM: dict[str, Harm] = {
    "bashing": "bashing",
    "bullet": "bashing",
    "arrow": "bashing",
    "projectile": "bashing",
    "lethal": "lethal",
    "shotgun": "lethal",
    "aggravated": "aggravated",
    "spiritual": "spiritual",
}
DIFFICULTY = {"fresh": 6, "rotting": 7, "rotten": 8, "spent": 8}
AGGRAVATED = DAMAGE.modifier(6, "aggravated damage")
SOAKING = SOAK.modifier(6, "a soak")
AIMED = HEAD.modifier(+2, "aiming at the head")

HALVING = SOAK.choice(
    "rot.halving", "down", "up", why="The source does not say which way halved bashing rounds."
)
HEAD_DAMAGE = HEAD.choice(
    "rot.head_damage",
    "after_halving",
    "before_halving",
    why="The source measures a head hit after the soak, and does not mention the halving.",
)


def strike(
    ruling: Ruling,
    rot: Rot,
    rule: Rule,
    kind: Harm,
    dealt: int,
    *,
    armor: int = 0,
    head: bool = False,
    limbs: Sequence[Limb] = (),
) -> None:
    soaked = _soak(ruling, rot, kind, dealt, armor)
    damage = _halved(ruling, dealt - soaked) if kind == "bashing" else dealt - soaked
    physical = 0 if kind == "spiritual" else damage
    brained = head and kind != "spiritual" and _brains(ruling, rot, dealt - soaked, damage)
    health_lost = min(physical, rot.health)
    corpus_lost = min(health_lost if kind == "bashing" and rot.health else damage, rot.corpus)
    ruling.emit(
        Struck(
            who=rot.id,
            rule=rule.id,
            kind=kind,
            dealt=dealt,
            soaked=soaked,
            damage=damage,
            health_lost=health_lost,
            corpus_lost=corpus_lost,
            health=rot.health - health_lost,
            corpus=rot.corpus - corpus_lost,
        )
    )
    if damage:
        rouse(ruling, rot)
    if kind == "lethal":
        sever(ruling, rot, health_lost, limbs)
    follow_health(ruling, rot, overkill=physical > health_lost, in_pieces=kind != "bashing")
    depart_if_ruined(ruling, rot, aggravated=kind == "aggravated", brained=brained)
    if corpus_lost and rot.immobile:
        knock_out(ruling, rot)
    settle(ruling, rot)


def _soak(ruling: Ruling, rot: Rot, kind: Harm, dealt: int, armor: int) -> int:
    if not dealt or kind == "spiritual":
        return 0
    flesh = () if kind == "aggravated" else stamina_dice(ruling, rot, SOAK)
    dice = counted(*flesh, SOAK.modifier(armor, "armour"))
    return min(dealt, roll_levels(ruling, SOAK, rot, dice, SOAKING))


def _halved(ruling: Ruling, levels: int) -> int:
    return (levels + (ruling.setting(HALVING) == "up")) // 2


def _brains(ruling: Ruling, rot: Rot, unsoaked: int, final: int) -> bool:
    damage = unsoaked if ruling.setting(HEAD_DAMAGE) == "before_halving" else final
    return damage > 0 and 4 * damage >= 3 * rot.health


def _bare_dice(pool: Sum, rule: Rule) -> Terms:
    if pool.words:
        raise BadValue("This pool is the attacker's, not the Rot's.", "Give it as a number.")
    return itemise(pool, rule, None)


@action("rot.attack", HEAD, example="target=Bob pool=6 head=yes")
class Attack(Rolling):
    """Roll to hit a Rot. If it lands, follow it with rot.damage."""

    target: Rot = field("The Rot.")
    pool: Sum = field("The attacker's dice, in numbers.")
    difficulty: Count = field("Before aiming.", default=6)
    head: bool = field("Whether it is aimed at the head.", default=False)

    def decide(self, ruling: Ruling) -> None:
        dice = counted(*_bare_dice(self.pool, POOL), self.adjustment)
        against = counted(
            POOL.modifier(self.difficulty, "the GM's difficulty"),
            AIMED if self.head and not self.target.immobile else None,
        )
        roll_test(ruling, HEAD, self.target, dice, against)


@action("rot.damage", DAMAGE, example="who=Bob kind=shotgun pool=8")
class Damage(Rolling):
    """Damage a Rot: any damage roll first, then her soak."""

    who: Rot = field("The Rot.")
    kind: Literal[Harm, Weapon] = field("The kind of damage, or the weapon.")
    pool: Sum | None = field("The damage dice, in numbers.", default=None)
    amount: Count | None = field("Or the levels dealt, before the soak.", default=None)
    armor: Count = field("Her armour's soak dice.", default=0)
    head: bool = field("Whether it hit the head.", default=False)
    limbs: tuple[Limb, ...] = field("The limbs to go first, if any do.", default=())

    def decide(self, ruling: Ruling) -> None:
        kind = HARM[self.kind]
        dealt = self._dealt(ruling, kind)
        strike(
            ruling,
            self.who,
            DAMAGE,
            kind,
            dealt,
            armor=self.armor,
            head=self.head,
            limbs=self.limbs,
        )

    def _dealt(self, ruling: Ruling, kind: Harm) -> int:
        match self.pool, self.amount:
            case Sum() as pool, None:
                decay = self.who.decay
                flesh = DAMAGE.modifier(DIFFICULTY[decay], f"a {decay} body")
                against = AGGRAVATED if kind == "aggravated" else flesh
                dice = counted(*_bare_dice(pool, DAMAGE), self.adjustment)
                return roll_levels(ruling, DAMAGE, self.who, dice, against)
            case None, int(amount):
                if self.modifier:
                    ruling.notice("The modifier adjusts damage dice, and none were rolled.")
                return amount
        raise BadValue("rot.damage takes either pool or amount.", "For example: pool=6")
