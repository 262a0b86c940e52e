"""Hunting prey that knows it is hunted."""

from ...events.base import Modifier, Time
from ...events.forsaken import ContestBegan, Dramatized, Rolled, Scored
from ...projections.forsaken import Character, Chase
from ...projections.words import listing
from ..actions import Action, action, field
from ..ruling import Ruling
from ..systems import timer
from .chases import SKILL, end_chase, hunters_dice, sides, time_to_cover
from .cold import start_fading
from .conditions import give_condition
from .d10 import roll
from .pool import dice_for, wound_penalty
from .rules import BEAT, CONTESTED, FORM, SPOOR
from .traits import FORMS, titled

WORTH = {"dramatic_failure": 0, "failure": 0, "success": 1, "exceptional": 2}

SCORING = CONTESTED.choice(
    "forsaken.contest",
    "winner_scores",
    "both_score",
    why="The source may mean that each side scores its own roll, and the two are summed.",
)


def begin_contest(ruling: Ruling, chase: Chase) -> None:
    hunter, prey = sides(ruling.state, chase)
    ruling.consult(hunter, prey)
    run_contest(ruling, chase, hunter.wits, prey.resolve + prey.skills.get(SKILL[chase.terrain], 0))


def run_contest(ruling: Ruling, chase: Chase, spoor: int, needed: int) -> None:
    due = _next_rolls(ruling, chase)
    ruling.emit(ContestBegan(chase=chase.id, spoor=spoor, needed=needed, rolls_due=due))
    start_fading(ruling, chase)


@timer(CONTESTED, Chase, due=lambda chase: chase.rolls_due, says="hunter and prey roll")
def both_roll(ruling: Ruling, chase: Chase) -> None:
    hunter, prey = sides(ruling.state, chase)
    hunting = *hunters_dice(ruling.state, chase, CONTESTED), _form_bonus(ruling, chase, hunter)
    fleeing = *dice_for(prey, CONTESTED, "resolve", SKILL[chase.terrain]), wound_penalty(prey)
    hers = roll(ruling, CONTESTED, hunter, hunting, about=chase, feat="hunt")
    his = roll(ruling, CONTESTED, prey, fleeing, about=chase, feat="flight")
    _score(ruling, chase, hers, his)


def _form_bonus(ruling: Ruling, chase: Chase, hunter: Character) -> Modifier | None:
    if not hunter.is_werewolf:
        return None
    held = chase.forms_until(ruling.clock.now, hunter.form)
    longest = max(reversed(held), key=held.__getitem__)
    return FORM.modifier(FORMS[longest].perception, f"most of the way in {titled(longest)}")


def _score(ruling: Ruling, chase: Chase, hers: Rolled, his: Rolled) -> None:
    assert chase.spoor is not None
    assert chase.needed is not None
    rolls = list(zip(sides(ruling.state, chase), (hers, his), strict=True))
    both_failed = not (hers.successes or his.successes)
    tempted = [who for who, rolled in rolls if both_failed and rolled.outcome == "failure"]
    change = _change(ruling, hers, his)
    ruling.emit(
        Scored(
            chase=chase.id,
            change=change,
            spoor=max(0, chase.spoor + change),
            needed=chase.needed,
            rolls_due=_next_rolls(ruling, chase),
            may_dramatize=tuple(who.id for who in tempted),
        )
    )
    for who, rolled in rolls:
        if rolled.outcome == "dramatic_failure":
            _blunder(ruling, chase, who)
    (hunter, _), (prey, _) = rolls
    if change > 0 and chase.spoor >= chase.needed:
        end_chase(ruling, chase, "found", SPOOR)
        if hers.outcome == "exceptional":
            give_condition(ruling, hunter, "invisible_predator", SPOOR)
    elif not chase.spoor:
        end_chase(ruling, chase, "escaped", SPOOR)
        if his.outcome == "exceptional":
            give_condition(ruling, prey, "untraceable", SPOOR)
    elif tempted:
        names = listing(who.name for who in tempted)
        ruling.offer(f"{names} may take a Beat in {chase.name}, with forsaken.dramatize.")


def _change(ruling: Ruling, hers: Rolled, his: Rolled) -> int:
    gain, loss = WORTH[hers.outcome], WORTH[his.outcome]
    if ruling.setting(SCORING) == "both_score":
        return gain - loss
    if hers.successes == his.successes:
        return 0
    return gain if hers.successes > his.successes else -loss


def _next_rolls(ruling: Ruling, chase: Chase) -> Time:
    return ruling.clock.after(time_to_cover(chase.miles))


def _blunder(ruling: Ruling, chase: Chase, who: Character) -> None:
    give_condition(ruling, who, "lost_tracker" if who.id == chase.hunter else "easy_prey", SPOOR)


@action("forsaken.dramatize", BEAT, example="who=Mara chase=Run")
class Dramatize(Action):
    """After both sides of a chase fail, make one's failure dramatic, for a Beat."""

    who: Character = field("The hunter or the prey.")
    chase: Chase = field("The chase.")

    def decide(self, ruling: Ruling) -> None:
        who, chase = self.who, self.chase
        if who.id not in chase.may_dramatize:
            remedy = "Each side may do it once, after rolls in which both fail."
            raise BEAT.refusal(f"{who.name} has no failure to worsen in {chase.name}.", remedy)
        ruling.emit(Dramatized(chase=chase.id, who=who.id))
        _blunder(ruling, chase, who)
