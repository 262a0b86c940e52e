"""Any roll that the GM calls for."""

from ...events.base import Modifier
from ...projections.garou import Character
from ...projections.ratings import MENTAL, SOCIAL
from ...projections.state import Count
from ..actions import Rolling, action, field
from ..ratings import itemise, label, sheet_of
from ..ruling import Ruling
from ..sums import Sum
from .characters import RATINGS, spend
from .d10 import require_awake, roll_d10s
from .rules import INSTINCTS, POOL, RAGE
from .virtues import lose_dot


@action("garou.roll", POOL, example="pool=wits+survival who=Jason difficulty=7")
class Attempt(Rolling):
    """Roll a pool."""

    pool: Sum = field("Dice, attributes, skills, Virtues, `gnosis`, `rage` or `willpower`.")
    who: Character | None = field("Who rolls.", default=None)
    difficulty: Count = field("What a die must show.", default=6)
    social: bool | None = field(
        "Whether Rage hinders it. By default, if the pool names a social attribute.", default=None
    )
    willpower: bool = field("Spend a point of Willpower on a success.", default=False)

    def decide(self, ruling: Ruling) -> None:
        who = self.who
        if who:
            require_awake(who)
        dice = [*self._dice(), self.adjustment]
        against = [POOL.modifier(self.difficulty, "the GM's difficulty"), self._menace()]
        if self.willpower:
            if not who:
                raise POOL.refusal("There is nobody to spend the Willpower.", "Say who rolls.")
            spend(ruling, who, "willpower", POOL)
        roll = roll_d10s(
            ruling,
            "deed",
            POOL,
            who,
            dice=dice,
            against=against,
            about=str(self.pool),
            willpower=self.willpower,
        )
        if who and roll.outcome == "botch" and self._uses_instincts():
            lose_dot(ruling, who, "instincts", INSTINCTS)

    def _dice(self) -> list[Modifier]:
        who = self.who
        written = itemise(self.pool, POOL, sheet_of(who, *RATINGS) if who else None)
        return [
            INSTINCTS.modifier(sign * who.instincts, f"Instincts, for {label(word)}")
            if who and self._by_instinct(word)
            else term
            for (sign, word), term in zip(self.pool, written, strict=True)
        ]

    def _by_instinct(self, word: str) -> bool:
        return self.who is not None and self.who.form == "lupus" and word in SOCIAL + MENTAL

    def _uses_instincts(self) -> bool:
        return any(word == "instincts" or self._by_instinct(word) for word in self.pool.words)

    def _menace(self) -> Modifier | None:
        names_social = any(word in SOCIAL for word in self.pool.words)
        social = names_social if self.social is None else self.social
        excess = self.who.rage - self.who.willpower if self.who and social else 0
        return RAGE.modifier(excess, "Rage beyond Willpower") if excess > 0 else None
