"""Cartomancy.

To players, every reading has the same shape: the seer's hand, then an answer. All that lies
between is secret, and is rolled whether it matters or not.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Literal, get_args

from ...events.base import Roll
from ...events.wfrp import Answer, Answered, AnswerPicked, Dealt, HandsCompared, Prepared, Told
from ...projections.wfrp import Character
from ..actions import Action, Secret, action, field
from ..chances import Chances, by_face, chances, shares
from ..ruling import Ruling
from .characters import midnight, require_a_new_day, require_wounds
from .rules import CARDS, READING

DECK = tuple(value for value in range(2, 15) for _suit in range(4))
HAND = 3

FALSE_ANSWER = CARDS.choice(
    "wfrp.false_answer",
    "any",
    "never_true",
    why="The source can be read either way on whether the random answer may be the true one.",
)


@action("wfrp.prepare", READING, example="who=Elsa")
class Prepare(Action):
    """Prepare for the next reading of the cards."""

    who: Character = field("The seer.")

    def decide(self, ruling: Ruling) -> None:
        ruling.emit(Prepared(who=self.who.id))


@action("wfrp.reading", READING, example="who=Elsa question='Is the baron lying?' truth=yes")
class ReadCards(Action):
    """Put a question to the cards. Players see only the seer's hand and the answer she hears."""

    who: Character = field("The seer.")
    question: str = field("What she asks.")
    truth: Secret[Answer] = field("The true answer. Players never see this.")
    propitious: bool = field("Whether the place is a fitting one.", default=True)

    def decide(self, ruling: Ruling) -> None:
        self._check(ruling)
        seer = self.who.id
        hers, left = self._deal(ruling, "seer", DECK)
        gms, _ = self._deal(ruling, "gm", left)
        random = self._pick(ruling)
        told = telling(hers, gms)
        answer = self.truth if told == "truth" else random
        ruling.emit(HandsCompared(who=seer, truth=self.truth, told=told, secret=True))
        again = midnight(ruling.clock)
        ruling.emit(Answered(who=seer, question=self.question, answer=answer, again=again))

    def odds(self, first: Roll, ruling: Ruling) -> Chances:
        return _telling_chances()

    def _check(self, ruling: Ruling) -> None:
        seer = self.who
        if not seer.seer:
            cause = f"{seer.name} is no seer."
            raise READING.refusal(cause, f"To grant the gift, set {seer.name}.seer to yes.")
        require_wounds(seer, "read the cards", READING)
        require_a_new_day(ruling.clock, seer.reads_again, f"{seer.name} has had a reading", READING)
        if not seer.prepared:
            raise READING.refusal(f"{seer.name} has not prepared.", "Use wfrp.prepare first.")
        if not self.propitious:
            raise READING.refusal("This is no place for a reading.", "Find a fitting one first.")

    def _deal(
        self, ruling: Ruling, hand: Literal["seer", "gm"], deck: Sequence[int]
    ) -> tuple[int, list[int]]:
        """A hand's total, and the cards that are left."""
        deal = ruling.deal(CARDS, self.who, deck, secret=hand == "gm")
        total = sum(deal.roll(HAND))
        ruling.emit(
            Dealt(**deal.fall(), deck=deal.deck, hand=hand, total=total, outcome=str(total))
        )
        return total, deal.left

    def _pick(self, ruling: Ruling) -> Answer:
        barred = self.truth if ruling.setting(FALSE_ANSWER) == "never_true" else None
        among: tuple[Answer, ...] = tuple(each for each in get_args(Answer) if each != barred)
        throw = ruling.throw(CARDS, self.who, len(among), secret=True)
        answer = among[throw.roll()[0] - 1]
        ruling.emit(AnswerPicked(**throw.fall(), among=among, outcome=answer))
        return answer


def telling(seers_total: int, gms_total: int) -> Told:
    return "truth" if seers_total > gms_total else "random"


@chances
def hand_chances(roll: Dealt) -> Chances:
    return _total_chances(roll.deck, len(roll.faces))


@chances
def answer_chances(roll: AnswerPicked) -> Chances:
    return by_face(roll.sides, lambda face: roll.among[face - 1])


@lru_cache(maxsize=512)
def _total_chances(deck: tuple[int, ...], cards: int) -> Chances:
    from icepool import Deck

    return shares(Deck(deck).deal(cards).sum())


@cache
def _telling_chances() -> Chances:
    from icepool import Deck, multiset_function

    totals = multiset_function(lambda hands: (hands[0].sum(), hands[1].sum()))
    return shares(totals(Deck(DECK).deal((HAND, HAND))).map(telling), get_args(Told))
