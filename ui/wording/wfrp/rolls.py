"""The arithmetic of each roll, and the names of the cards."""

from ....events import wfrp
from ....events.base import Modifier, Roll, RuleId
from ....projections.words import listing
from .. import Working, signed

CARDS = {8: "an 8", 11: "a jack", 12: "a queen", 13: "a king", 14: "an ace"}


def working(roll: Roll) -> Working:
    face = roll.faces[0]
    match roll:
        case wfrp.Tested():
            note = roll.rating.title() if roll.rating else "as given"
            base = Modifier(RuleId("wfrp.test"), roll.base, note)
            return Working(_against(roll), [("Target", (base, *roll.modifiers))])
        case wfrp.FacedDeath():
            gist = f"rolled {face}, where {roll.target} or less kills"
            return Working(gist, [("Chance of death", roll.modifiers)])
        case wfrp.ChaosInvoked():
            return Working(f"rolled {face} on a d{roll.sides}, needing under {roll.corruption}")
        case wfrp.Dealt():
            return Working(f"{' + '.join(map(str, roll.faces))} = {roll.total}")
        case wfrp.Called():
            added = f" + {roll.total - face} = {roll.total}" if roll.modifiers else ""
            return Working(f"rolled {face}{added}", [("Modifiers", roll.modifiers)])
    return Working(f"{face} on a d{roll.sides}")


def levels(roll: wfrp.Tested) -> str:
    """A narrow failure is −0, and a narrow success +0."""
    return "−0 SL" if roll.outcome == "failure" and not roll.sl else f"{signed(roll.sl)} SL"


def hand(dealt: wfrp.Dealt) -> str:
    return listing(CARDS.get(value, f"a {value}") for value in dealt.faces)


def _against(roll: wfrp.Tested) -> str:
    face = roll.faces[0]
    gist = f"rolled {face} against {roll.target}".replace("-", "−")
    if (face <= roll.target) == (roll.outcome == "success"):
        return gist
    return f"{gist}, but it always {'succeeds' if roll.outcome == 'success' else 'fails'}"
