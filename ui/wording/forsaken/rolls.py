"""The words for a Storytelling pool."""

from ....engine.forsaken.d10 import TARGET
from ....events.forsaken import Rolled
from ....projections.words import counting
from ...blocks import Line, Tone
from .. import Names, Working

OUTCOMES: dict[str, tuple[str, Tone]] = {
    "dramatic_failure": ("a dramatic failure", "bad"),
    "failure": ("a failure", "plain"),
    "success": ("a success", "plain"),
    "exceptional": ("an exceptional success", "good"),
}
SENSING = {
    "sight": "looks",
    "hearing": "listens",
    "smell": "sniffs",
    "touch": "feels",
    "taste": "tastes the air",
}
BEYOND = {"forsaken.shadow": " across the Gauntlet", "forsaken.twilight": " into Twilight"}


def tell_roll(roll: Rolled, name: Names) -> Line:
    outcome, tone = OUTCOMES[roll.outcome]
    who = name(roll.who) if roll.who else "The GM"
    return Line(f"{who} {_deed(roll, name(roll.about) if roll.about else '')}: {outcome}.", tone)


def working(roll: Rolled) -> Working:
    pool = counting(roll.pool, "die", "dice") if roll.pool else "a chance die"
    again = f", {roll.again}-again" if roll.pool and roll.again < 10 else ""
    successes = counting(roll.successes, "success", "successes")
    gist = f"{pool}{again}: {_faces(roll)}; {successes}"
    return Working(gist, [("Dice in the pool", roll.modifiers)])


def _deed(roll: Rolled, about: str) -> str:
    match roll.rule:
        case "forsaken.toxin":
            return "fights the toxin"
        case "forsaken.lunacy":
            return f"sees {about}'s wounds close, and rolls against Lunacy"
        case "forsaken.perception":
            where = "".join(BEYOND.get(rule, "") for rule in roll.rests_on)
            return f"{SENSING[roll.feat or 'sight']}{where}, rolling Perception"
        case "forsaken.scent":
            return f"casts for {about}'s scent"
        case "forsaken.uncontested" | "forsaken.contested":
            return "covers the trail" if roll.feat == "flight" else "works the trail"
    return f"rolls {roll.feat}" if roll.feat else "rolls"


def _faces(roll: Rolled) -> str:
    """The pool, its rote rerolls and the dice that it earned, each apart."""
    first = roll.pool or 1
    failed = sum(face < TARGET for face in roll.faces[:first]) if roll.pool else 1
    rerolls_end = first + failed * roll.rote
    parts = {
        "": roll.faces[:first],
        "rote ": roll.faces[first:rerolls_end],
        "again ": roll.faces[rerolls_end:],
    }
    return ", ".join(label + " ".join(map(str, faces)) for label, faces in parts.items() if faces)
