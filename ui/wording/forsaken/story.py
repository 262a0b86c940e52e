"""What happens to the Forsaken and their prey, in sentences."""

from typing import get_args

from ....engine.forsaken.traits import titled
from ....events import forsaken
from ....events.base import Event
from ....projections.clock import show_span, show_time
from ....projections.words import counting, listing
from ...blocks import Line
from .. import Names, named, signed, spaced
from .rolls import tell_roll

KINDS = {
    "werewolf": "a werewolf",
    "human": "a human",
    "wolf_blooded": "one of the Wolf-Blooded",
    "animal": "an animal",
    "vampire": "a vampire",
    "spirit": "a spirit",
}
SHAPES = {
    "hishu": "the human form",
    "dalu": "the near-human",
    "gauru": "the killing form",
    "urshul": "the near-wolf",
    "urhan": "the wolf",
}
GROUND = {"wild": "the wild", "city": "the city"}
SKIES = {"mild": "mild weather", "dry": "dry weather"}
MENDING = {"forsaken.gauru": " in Gauru", "forsaken.essence": " by Essence"}


def tell(event: Event, name: Names) -> str | Line | None:
    if isinstance(event, forsaken.Rolled):
        return tell_roll(event, name)
    return (
        _of_wounds(event, name)
        or _of_characters(event, name)
        or _of_senses(event, name)
        or _of_chases(event, name)
    )


def wounds(marked: forsaken.Wounds) -> str:
    """`2 bashing and 1 lethal`."""
    kinds = zip(marked, get_args(forsaken.Damage), strict=True)
    return listing(f"{points} {kind}" for points, kind in kinds if points)


def sky(weather: str) -> str:
    return SKIES.get(weather) or spaced(weather)


def position(east: float, north: float) -> str:
    axes = (east, "east", "west"), (north, "north", "south")
    return listing(
        f"{counting(abs(n), 'mile')} {up if n > 0 else down}" for n, up, down in axes if n
    )


def _track(marked: forsaken.Wounds) -> str:
    return f"now {wounds(marked) or 'unhurt'}"


def _of_wounds(event: Event, name: Names) -> str | Line | None:
    match event:
        case forsaken.Wounded():
            return Line(_wounding(event, name), "bad", _track(event.wounds))
        case forsaken.Refitted() if event.retaken:
            text = f"{name(event.who)}'s track shrinks to {counting(event.boxes, 'box', 'boxes')}"
            spill = f"{counting(event.retaken, 'wound is', 'wounds are')} suffered again"
            return Line(f"{text}, and {spill}.", "bad", _track(event.wounds))
        case forsaken.Healed() if any(event.mended):
            text = f"{name(event.who)} heals {wounds(event.mended)}{MENDING.get(event.rule, '')}."
            return Line(text, "good", _track(event.wounds))
        case forsaken.Healed():
            return f"{name(event.who)}'s Essence finds no lethal wound to close."
        case forsaken.Quickened():
            return f"This turn {name(event.who)} will heal lethal wounds instead of bashing."
        case forsaken.TiltGained():
            return Line(f"{name(event.who)} suffers a Tilt: {event.tilt}.", "bad")
        case forsaken.TiltEnded():
            how = "heals with its wound" if event.healed else "ends"
            return Line(f"{name(event.who)}'s Tilt {how}: {event.tilt}.", "good")
        case forsaken.Poisoned():
            text = f"{name(event.who)} takes a dose of Toxicity {event.dose}"
            if event.toxicity == event.dose:
                return f"{text}."
            return f"{text}, which Primal Urge burns down to {event.toxicity or 'nothing'}."
        case forsaken.Died():
            return Line(f"{name(event.who)} dies.", "bad")
    return None


def _wounding(event: forsaken.Wounded, name: Names) -> str:
    source = {"silver": " from silver", "supernatural": " from a supernatural power"}
    text = f"{name(event.who)} takes {event.amount} {event.dealt}{source.get(event.source, '')}"
    if event.taken != event.dealt:
        text += f", which is {'only ' * (event.taken == 'lethal')}{event.taken} to a werewolf"
    if event.rolled_over:
        spill = counting(event.rolled_over, "point rolls", "points roll")
        text += f". The track is full, so {spill} over"
    return f"{text}."


def _of_characters(event: Event, name: Names) -> str | Line | None:
    match event:
        case forsaken.Arrived():
            lacking = f", without {listing(event.lost_senses)}" if event.lost_senses else ""
            return f"{name(event.id)}, {KINDS[event.kind]}, enters the story{lacking}."
        case forsaken.FirstChanged():
            text = f"The First Change takes {name(event.who)}, who is a werewolf now."
            if event.senses_due is None:
                return text
            return f"{text} Lost senses will return at {show_time(event.senses_due)}."
        case forsaken.Shifted():
            return f"{name(event.who)} shifts to {titled(event.form)}, {SHAPES[event.form]}."
        case forsaken.Spent():
            verb = "can no longer hold" if event.rule == "forsaken.urge" else "spends"
            text = f"{name(event.who)} {verb} {event.amount} {titled(event.resource)}."
            return Line(text, aside=f"{event.left} left")
        case forsaken.Regained() if event.amount:
            gain = f"{event.amount} {titled(event.resource)}"
            return Line(f"{name(event.who)} regains {gain}, and has {event.left}.", "good")
        case forsaken.Regained():
            return f"{name(event.who)} can hold no more {titled(event.resource)}."
        case forsaken.ConditionGained():
            text = f"{name(event.who)} gains the Condition {titled(event.condition)}."
            return Line(text, "warning")
        case forsaken.Resolved():
            return f"{name(event.who)} resolves the Condition {titled(event.condition)}."
    return None


def _of_senses(event: Event, name: Names) -> str | Line | None:
    match event:
        case forsaken.SensesReturned() if event.senses:
            return Line(f"{name(event.who)} regains {listing(event.senses)}.", "good")
        case forsaken.SensesChosen():
            return f"{name(event.who)} turns to {event.senses} senses."
        case forsaken.SensesSent() if event.across:
            where = (
                "on both sides of the Gauntlet, by a Gift" if event.gift else "across the Gauntlet"
            )
            return f"{name(event.who)} has {listing(event.across)} {where}."
        case forsaken.SensesSent():
            return f"{name(event.who)} brings every sense back from across the Gauntlet."
        case forsaken.Scented():
            return _scenting(event, name(event.who), name(event.target))
        case forsaken.Tasted():
            text = f"{name(event.who)} tastes {name(event.prey)}'s blood"
            if event.until is None:
                return f"{text}, but it is dead and leads nowhere."
            return f"{text}, and can follow it until {show_time(event.until)}."
        case forsaken.BloodFaded():
            return f"{name(event.who)} loses the taste of {name(event.quarry)}'s blood."
        case forsaken.Placed():
            where = position(event.east, event.north)
            return f"{name(event.who)} is {f'{where} of' if where else 'at'} the starting point."
    return None


def _scenting(event: forsaken.Scented, who: str, target: str) -> str | Line:
    if event.purpose == "known":
        successes = counting(event.successes, "success", "successes")
        return Line(f"{who} knows {target} by scent.", aside=f"{successes}, with no roll")
    if not event.successes:
        return f"The scent tells {who} nothing."
    if event.purpose == "scene":
        return f"{who} ties {target} to the scene{', by the mark left there' * event.marked}."
    return f"{who} can tell that {target} is {'kin' if event.kin else 'no kin'}."


def _of_chases(event: Event, name: Names) -> str | Line | None:
    match event:
        case forsaken.ChaseBegan():
            where = f"through {GROUND[event.terrain]}, {counting(event.miles, 'mile')} behind"
            return (
                f"{name(event.id)} begins: {name(event.hunter)} tracks {name(event.prey)} {where}."
            )
        case forsaken.TrailHeld():
            when = show_time(event.find_due) + ", in half the time" * event.halved
            return Line(f"The trail holds, and will lead to the prey at {when}.", "good")
        case forsaken.ContestBegan():
            count = f"The hunter has {event.spoor} spoor, and needs {event.needed}."
            return f"{name(event.chase)} is contested. {count}"
        case forsaken.Scored():
            return _scoring(event, name)
        case forsaken.Dramatized():
            return f"{name(event.who)} turns that failure into a dramatic one, and takes a Beat."
        case forsaken.ChaseChanged():
            return f"{name(event.chase)} goes on {_changes(event)}."
        case forsaken.SpoorFaded():
            return f"The trail cools in {name(event.chase)}: spoor fades to {event.spoor}."
        case forsaken.ChaseEnded():
            return _ending(event, name(event.chase), name(event.hunter), name(event.prey))
    return None


def _scoring(event: forsaken.Scored, name: Names) -> Line:
    lead = "The hunter gains" if event.change > 0 else "The prey gains"
    text = f"{lead if event.change else 'Neither side gains'} ground in {name(event.chase)}."
    if event.may_dramatize:
        text += f" {named(event.may_dramatize, name)} may fail dramatically for a Beat."
    change = f"{signed(event.change)}, so " if event.change else ""
    return Line(text, aside=f"{change}{event.spoor} spoor of {event.needed} needed")


def _changes(event: forsaken.ChaseChanged) -> str:
    changes = [
        event.terrain and f"through {GROUND[event.terrain]}",
        event.weather and f"in {sky(event.weather)}",
        event.miles and f"with {counting(event.miles, 'mile')} between the two",
        event.fades and f"losing a spoor every {show_span(event.fades)}",
    ]
    return ", ".join(str(change) for change in changes if change)


def _ending(event: forsaken.ChaseEnded, chase: str, hunter: str, prey: str) -> Line:
    if event.status == "found":
        return Line(f"{chase} is over: {hunter} finds {prey}.", "good")
    how = {
        "forsaken.cold": f"{prey}'s trail has gone cold",
        "forsaken.uncontested": f"{hunter} loses {prey}'s trail",
    }.get(event.rule, "the hunt cannot go on")
    escape = f"{prey} escapes {hunter}"
    return Line(f"{chase} is over: {escape if event.status == 'escaped' else how}.", "warning")
