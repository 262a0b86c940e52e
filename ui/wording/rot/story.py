"""What happens to a Rot, in sentences."""

from collections.abc import Iterable

from ....engine.ratings import label
from ....events import rot
from ....events.base import Event
from ....projections.clock import show_time
from ....projections.words import counting, listing
from ...blocks import Line
from .. import Names, spaced

BODY = {
    "incapacitated": "incapacitated",
    "below": "below incapacitated",
    "worthless": "worthless",
}
SPENT_ON = {
    "rot.upkeep": " on upkeep",
    "rot.pool": " for a sure success",
    "rot.animate": " to reach severed flesh",
    **dict.fromkeys(
        ["rot.heal_bashing", "rot.heal_lethal", "rot.heal_corpus", "rot.slumber"], " to heal"
    ),
}
CAUSES = {
    "corpus": "With no Corpus left",
    "brain": "With the brain destroyed",
    "aggravated": "With every Health level aggravated",
    "willpower": "With the last of the will spent",
    "fetter": "With a Fetter gone",
    "passion": "With a Passion gone",
    "angst": "Trapped in a worthless body",
    None: "At the GM's word",
}
FATES = {
    "target_harrowing": "is dragged into a Harrowing",
    "destruction_harrowing": "is dragged into a Destruction Harrowing",
    "void": "is lost to the Void",
    "shambler": "rises as a Shambler",
}


def limbs(lost: Iterable[rot.Limb]) -> str:
    return listing(map(spaced, lost))


def tell(event: Event, name: Names) -> str | Line | None:
    if isinstance(event, rot.Rolled):
        return _of_rolls(event, name(event.who))
    return (
        _of_the_wraith(event, name)
        or _of_decay(event, name)
        or _of_wounds(event, name)
        or _of_healing(event, name)
        or _of_the_shadow(event, name)
    )


def _of_rolls(roll: rot.Rolled, who: str) -> str:
    won = roll.outcome == "success"
    match roll.rule:
        case "rot.head":
            aimed = "'s head" * any(each.rule == "rot.head" for each in roll.hardships)
            return f"An attack on {who}{aimed} {'hits' if won else 'misses'}."
        case "rot.damage":
            return f"The blow at {who} comes to {counting(roll.successes, 'level')}."
        case "rot.soak":
            return f"{who} rolls to soak."
        case "rot.exertion":
            return f"{who}'s dead muscles {'bear' if won else 'give under'} the strain."
        case "rot.slumber":
            return f"{who}'s Slumber {'was sound' if won else 'has done no good'}."
        case "rot.catharsis":
            return f"{who} fights back."
    ratings = [each.note for each in roll.modifiers if each.rule == "rot.pool"]
    pool = " + ".join(note for note in ratings if note != "dice")
    means = "".join(f" with {each.note}" for each in roll.hardships if each.rule != "rot.pool")
    result = {"success": "succeeds", "failure": "fails", "botch": "botches"}[roll.outcome]
    return f"{who} rolls {pool or counting(roll.pool, 'die', 'dice')}{means}, and {result}."


def _of_the_wraith(event: Event, name: Names) -> str | Line | None:
    match event:
        case rot.Risen():
            kind = ", a Spectre," if event.spectre else ""
            return f"{name(event.id)}{kind} rises in a {event.decay} corpse."
        case rot.Spent():
            points = f"{event.points} {label(event.store)}{SPENT_ON.get(event.rule, '')}"
            return f"{name(event.who)} spends {points}, and has {event.left} left."
        case rot.Regained() if event.points:
            points = f"{event.points} {label(event.store)}"
            return Line(f"{name(event.who)} regains {points}, and has {event.left}.", "good")
        case rot.Regained():
            return f"{name(event.who)} can hold no more {label(event.store)}."
        case rot.TieWeakened():
            tie = f"{name(event.who)}'s {label(event.tie)} “{event.label}”"
            fate = f"weakens to {counting(event.dots, 'dot')}" if event.dots else "is lost"
            return Line(f"{tie} {fate}.", "warning")
        case rot.Departed():
            return Line(_departure(event, name(event.who)), "bad")
    return None


def _departure(event: rot.Departed, who: str) -> str:
    text = f"{CAUSES[event.cause]}, {who} {FATES[event.fate]}."
    if event.fate.endswith("harrowing"):
        where = "the Shadowlands, by a Fetter" if event.fettered else "the Tempest"
        text += f" The corpse drops, and the way back leads to {where}."
    return text


def _of_decay(event: Event, name: Names) -> str | Line | None:
    match event:
        case rot.Preserved():
            until = show_time(event.upkeep_due)
            return Line(f"{name(event.who)}'s body will keep until {until}.", "faint")
        case rot.UpkeepMissed():
            when = show_time(event.decays_at)
            return Line(f"{name(event.who)} owes upkeep, and will decay at {when}.", "warning")
        case rot.Decayed() if event.upkeep_due is not None:
            now = f"is now {event.decay}, with {event.levels} Health levels"
            due = f"Upkeep falls due at {show_time(event.upkeep_due)}."
            return Line(f"{name(event.who)}'s body {now}. {due}", "bad")
        case rot.Decayed():
            return Line(f"{name(event.who)}'s body is spent.", "bad")
    return None


def _of_wounds(event: Event, name: Names) -> str | Line | None:
    match event:
        case rot.Struck():
            return _blow(event, name(event.who))
        case rot.Dismembered():
            return Line(f"{name(event.who)} loses the {limbs(event.limbs)}.", "bad")
        case rot.Fell() if event.body == "worthless":
            return Line(f"{name(event.who)} lies in a worthless corpse, never to move it.", "bad")
        case rot.Fell():
            how = "lies in pieces" if event.in_pieces else "is down"
            return Line(f"{name(event.who)} {how}, {BODY[event.body]}.", "bad")
        case rot.KnockedOut():
            until = show_time(event.until)
            return Line(f"{name(event.who)} is knocked out until {until}.", "warning")
        case rot.CameTo():
            return f"{name(event.who)} comes to."
        case rot.GotUp():
            return Line(f"{name(event.who)} can move again.", "good")
        case rot.Animated():
            stirs = "stir" if len(event.limbs) > 1 else "stirs"
            return f"{name(event.who)}'s severed {limbs(event.limbs)} {stirs}."
        case rot.Attached():
            how = "fits another corpse's" if event.borrowed else "puts back the"
            return f"{name(event.who)} {how} {spaced(event.limb)}."
    return None


def _blow(blow: rot.Struck, who: str) -> Line:
    steps = [f"{blow.dealt} dealt"]
    steps += [f"{blow.soaked} soaked"] * bool(blow.soaked)
    steps += ["the rest halved"] * (blow.kind == "bashing" and blow.dealt > blow.soaked)
    working = ", ".join(steps) if len(steps) > 1 else ""
    if not blow.damage:
        return Line(f"{who} takes no harm.", aside=working)
    left = f"{blow.health} Health and " * (blow.kind != "spiritual") + f"{blow.corpus} Corpus"
    return Line(f"{who} takes {blow.damage} {blow.kind} damage, leaving {left}.", "bad", working)


def _of_healing(event: Event, name: Names) -> str | Line | None:
    match event:
        case rot.Healed() if event.kind == "corpus":
            healed = f"heals {event.levels} Corpus, and has {event.left}"
            return Line(f"{name(event.who)} {healed}.", "good")
        case rot.Healed():
            levels = counting(event.levels, f"{event.kind} level")
            return Line(f"{name(event.who)} heals {levels}, and has {event.left} Health.", "good")
        case rot.SlumberBegan():
            aim = f"to heal {label(event.cure)}, until {show_time(event.until)}"
            return f"{name(event.who)} Slumbers by the Fetter “{event.fetter}” {aim}."
        case rot.SlumberEnded() if event.early:
            return Line(f"{name(event.who)}'s Slumber is broken.", "warning")
        case rot.SlumberEnded():
            return f"{name(event.who)} wakes from Slumber."
        case rot.CorpusMoved():
            between = f"from {name(event.giver)} to {name(event.receiver)}"
            return f"Usury moves {event.amount} Corpus {between}."
    return None


def _of_the_shadow(event: Event, name: Names) -> str | Line | None:
    match event:
        case rot.Paced():
            return (
                f"{name(event.who)} {'sits idle' if event.pace == 'idle' else 'is up and about'}."
            )
        case rot.DowntimeBegan():
            return Line(f"{name(event.who)}'s downtime begins.", "faint")
        case rot.DowntimeEnded():
            return Line(f"{name(event.who)}'s downtime ends.", "faint")
        case rot.ShadowRolled() if event.rule == "rot.catharsis":
            return f"{name(event.who)}'s Shadow reaches for control."
        case rot.ShadowRolled():
            return f"{name(event.who)}'s Shadow stirs up “{event.modifiers[0].note}”."
        case rot.AngstChanged() if event.by:
            change = f"{'gains' if event.by > 0 else 'spends'} {abs(event.by)} Angst"
            when = " in the idle hours" * (event.rule == "rot.downtime")
            return f"{name(event.who)}'s Shadow {change}{when}, and has {event.angst}."
        case rot.AngstHardened():
            now = f"{event.permanent_angst} of it is now permanent"
            return Line(f"{name(event.who)}'s Angst hardens: {now}.", "warning")
        case rot.Turned():
            return Line(f"The Shadow has won: {name(event.who)} is a Spectre.", "bad")
        case rot.Contested() if event.shadow_won:
            return Line(f"{name(event.who)}'s Shadow is dominant for the scene.", "bad")
        case rot.Contested():
            return Line(f"The Catharsis fails against {name(event.who)}.", "good")
        case rot.ThornUsed():
            return f"{name(event.who)}'s Shadow uses the Thorn {spaced(event.thorn)}."
        case rot.Lapsed():
            ends = ["Shadow lets go"] * event.dominance
            if event.limbs:
                ends.append(f"{limbs(event.limbs)} {'fall' if event.limbs[1:] else 'falls'} still")
            return f"With the scene over, {name(event.who)}'s {', and the '.join(ends)}."
    return None
