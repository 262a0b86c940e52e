"""Healing: a werewolf's three clocks, and everyone else's one."""

from collections.abc import Container
from typing import get_args

from ...events.base import Time
from ...events.forsaken import Damage, Healed, HealingTimed, Quickened, Wounds
from ...projections.clock import DAY, MINUTE, WEEK
from ...projections.forsaken import Character
from ..actions import Action, action, field
from ..rules import Rule
from ..ruling import Ruling
from ..systems import Timer, timer
from .conditions import end_healed_tilts
from .resources import spend
from .rules import ESSENCE, GAURU, HEAL_AGGRAVATED, HEAL_BASHING, HEAL_LETHAL, REST
from .traits import URGES, require_werewolf

RESTING = {"bashing": 15 * MINUTE, "lethal": 2 * DAY, "aggravated": WEEK}
REGENERATING: dict[str, dict[Damage, int]] = {
    "swift": {"lethal": MINUTE, "aggravated": DAY},
    "book": {"lethal": 15 * MINUTE, "aggravated": 4 * DAY},
}
HEALING = HEAL_BASHING.choice(
    "forsaken.healing", "swift", "book", why="The source's werewolves outheal the published ones."
)


def time_healing(ruling: Ruling, who: Character, restart: Container[Damage] = ()) -> None:
    """Start the clocks that her wounds call for, and stop the rest. A running one runs on."""
    running = {kind: due for kind, due in who.healing.items() if kind not in restart}
    due = {
        kind: running[kind] if kind in running else _next_healing(ruling, who, kind)
        for kind in _clocks(ruling, who)
    }
    if due != who.healing:
        ruling.emit(HealingTimed(who=who.id, due=due))


def _clocks(ruling: Ruling, who: Character) -> list[Damage]:
    marked: list[Damage] = [kind for kind in get_args(Damage) if getattr(who, kind) and who.alive]
    if not who.is_werewolf:
        return marked[:1]
    quickened = who.quickened_turn == ruling.clock.next_turn
    if marked[:1] == ["lethal"] and (quickened or who.form == "gauru"):
        return ["bashing", *marked]
    return marked


def _next_healing(ruling: Ruling, who: Character, kind: Damage) -> Time:
    if not who.is_werewolf:
        return ruling.clock.after(RESTING[kind])
    if kind == "bashing":
        return ruling.clock.next_turn
    return ruling.clock.after(REGENERATING[ruling.setting(HEALING)][kind])


def _heal(ruling: Ruling, who: Character, rule: Rule, clock: Damage, **points: int) -> None:
    mended = Wounds(*map(min, who.wounds, Wounds(**points)))
    wounds = Wounds(*(marked - closed for marked, closed in zip(who.wounds, mended, strict=True)))
    ruling.emit(Healed(who=who.id, mended=mended, wounds=wounds, rule=rule.id))
    end_healed_tilts(ruling, who)
    time_healing(ruling, who, restart=[clock])


def _bashing_rate(ruling: Ruling, who: Character) -> int:
    by_the_book = ruling.setting(HEALING) == "book"
    return URGES[who.primal_urge].bashing_by_the_book if by_the_book else who.primal_urge


def _turn_rule(who: Character) -> Rule:
    if who.form == "gauru":
        return GAURU
    return ESSENCE if who.quickened_turn == who.healing.get("bashing") else HEAL_BASHING


def _turn(rule: Rule, who: Character) -> Time | None:
    """The end of the turn, if that is the rule which will heal her then."""
    return _regenerating("bashing", who) if _turn_rule(who) is rule else None


def _regenerating(kind: Damage, who: Character) -> Time | None:
    return who.healing.get(kind) if who.is_werewolf else None


def _resting(who: Character) -> Time | None:
    return None if who.is_werewolf else min(who.healing.values(), default=None)


@timer(REST, Character, due=_resting, says=lambda who: f"heals 1 {next(iter(who.healing))}")
def rest(ruling: Ruling, who: Character) -> None:
    (kind,) = who.healing
    _heal(ruling, who, REST, kind, **{kind: 1})


@timer(HEAL_BASHING, Character, due=lambda who: _turn(HEAL_BASHING, who), says="heals bashing")
def heal_bashing(ruling: Ruling, who: Character) -> None:
    _heal(ruling, who, HEAL_BASHING, "bashing", bashing=_bashing_rate(ruling, who))


@timer(ESSENCE, Character, due=lambda who: _turn(ESSENCE, who), says="heals lethal, by Essence")
def heal_by_essence(ruling: Ruling, who: Character) -> None:
    _heal(ruling, who, ESSENCE, "bashing", lethal=_bashing_rate(ruling, who))


@timer(GAURU, Character, due=lambda who: _turn(GAURU, who), says="heals all bashing and lethal")
def heal_in_gauru(ruling: Ruling, who: Character) -> None:
    _heal(ruling, who, GAURU, "bashing", bashing=who.bashing, lethal=who.lethal)


def _slow_clock(rule: Rule, kind: Damage) -> Timer:
    @timer(rule, Character, due=lambda who: _regenerating(kind, who), says=f"heals 1 {kind}")
    def heal_one(ruling: Ruling, who: Character) -> None:
        _heal(ruling, who, rule, kind, **{kind: 1})

    return heal_one


CLOCKS = (
    *(rest, heal_bashing, heal_by_essence, heal_in_gauru),
    *(_slow_clock(HEAL_LETHAL, "lethal"), _slow_clock(HEAL_AGGRAVATED, "aggravated")),
)


@action("forsaken.regenerate", ESSENCE, example="who=Mara")
class Regenerate(Action):
    """Spend one Essence, so that this turn heals lethal wounds instead of bashing."""

    who: Character = field("The werewolf.")

    def decide(self, ruling: Ruling) -> None:
        who, turn = self.who, ruling.clock.next_turn
        require_werewolf(who, ESSENCE, "regenerate")
        if who.quickened_turn == turn:
            cause = f"{who.name} has already spent Essence to heal this turn."
            raise ESSENCE.refusal(cause, "First advance 1 turn.")
        spend(ruling, who, "essence", ESSENCE)
        ruling.emit(Quickened(who=who.id, turn=turn))
        time_healing(ruling, who)
