"""Rolling the pool under this game's rules, and who is fit to roll."""

from collections.abc import Iterable

from ...events.base import Modifier
from ...events.garou import Rating, Rolled, Trial
from ...events.pools import Botching, Edition
from ...projections.garou import Character
from ..pools import HARDEST, roll_pool
from ..ratings import label
from ..rules import Rule, Setting, total
from ..ruling import Ruling
from .rules import OVERFLOW, POOL, SLEEP, TRANCE

BOTCH: Setting[Botching] = POOL.setting(
    "garou.botch",
    "classic",
    Edition,
    "The editions differ, and the source names none. A revised botch is a 1 with no die a success.",
)


def roll_d10s(
    ruling: Ruling,
    trial: Trial,
    rule: Rule,
    who: Character | None,
    *,
    dice: Iterable[Modifier | None],
    against: Iterable[Modifier | None],
    about: str = "",
    willpower: bool = False,
    needed: int = 1,
) -> Rolled:
    hardships = tuple(filter(None, against))
    return roll_pool(
        ruling,
        Rolled,
        rule,
        who,
        dice=tuple(filter(None, dice)),
        against=hardships,
        botching=ruling.setting(BOTCH),
        willpower=willpower,
        needed=needed,
        trial=trial,
        about=about,
        overflow=OVERFLOW.id if total(hardships) > HARDEST else None,
    )


def rating(rule: Rule, who: Character, name: Rating) -> Modifier:
    return rule.modifier(getattr(who, name), label(name))


def require_awake(who: Character) -> None:
    if who.asleep:
        raise SLEEP.refusal(f"{who.name} is asleep.", "Use garou.wake first.")
    if who.trance:
        raise TRANCE.refusal(f"{who.name} is in a trance.", "It lasts until garou.emerge.")


def require_waking_werewolf(who: Character, rule: Rule) -> None:
    if who.kind != "werewolf":
        raise rule.refusal(f"{who.name} is human.", "Name a werewolf.")
    require_awake(who)
