"""The words for the clock and the table."""

from ...events import core
from ...events.base import Event, Roll
from ...projections.state import State, Thing
from ...projections.words import listing
from ..blocks import Card, Line
from . import Names, Wording, Working, signed, spaced


def tell(event: Event, name: Names) -> str | Line | None:
    match event:
        case core.SceneStarted():
            return f"Scene {event.scene} begins" + (f": {event.title}" if event.title else ".")
        case core.Noted():
            return f"“{event.text}”"
        case core.Rolled():
            return f"A roll of {len(event.faces)}d{event.sides} comes to {event.total}."
        case core.Picked():
            return f"The die picks {name(event.outcome)} from {listing(map(name, event.among))}."
        case core.Overridden():
            field = f"{name(event.thing)}'s {spaced(event.field)}"
            return Line(
                f"Override: the GM sets {field} from {event.old} to {event.new}.", "warning"
            )
        case core.SettingChanged():
            return Line(f"House rule: {event.name} is now {event.new}.", "warning")
        case core.Renamed():
            return f"{event.old} is now called {event.new}."
        case core.Retired():
            return f"{name(event.thing)} is retired from play."
        case core.Unveiled():
            return f"{name(event.thing)} is unveiled."
        case core.Revealed():
            return (
                f"The dice of period {event.period} are revealed. Their key is {event.key}. "
                f"The commitment to period {event.period + 1} is {event.commitment}."
            )
        case core.Forked():
            return (
                "The campaign branches here, with new dice. "
                f"The commitment to period {event.period} is {event.commitment}."
            )
        case core.Corrected():
            return Line(f"Correction: {_corrected(event)}.", "warning")
    return None


def _corrected(event: core.Corrected) -> str:
    late = f"goes in before entry {event.before}" if event.before else "is put back"
    done = [
        f"{'entries' if len(numbers) > 1 else 'entry'} {listing(map(str, numbers))} {verb}"
        for numbers, verb in (
            (event.amended, "are amended" if len(event.amended) > 1 else "is amended"),
            (event.added, "are put back" if len(event.added) > 1 else late),
            (event.removed, "are void" if len(event.removed) > 1 else "is void"),
        )
        if numbers
    ]
    return "; ".join(done) or f"entry {event.target} is decided again"


def working(roll: Roll) -> Working:
    if isinstance(roll, core.Rolled):
        added = "".join(f" {signed(each.amount)}" for each in roll.modifiers)
        gist = f"{' + '.join(map(str, roll.faces))}{added} = {roll.total}"
        return Working(gist, [("Modifiers", roll.modifiers)])
    return Working(f"{roll.faces[0]} on a d{roll.sides}")


def sheet(thing: Thing, state: State) -> Card:
    return Card(thing.name, thing.noun, [])


WORDING = Wording(tell, working, sheet)
