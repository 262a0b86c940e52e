"""Tests, spells, cards and beasts, in sentences."""

from ....events import wfrp
from ....events.base import Event, Modifier
from ....projections.clock import show_time
from ....projections.words import counting
from ...blocks import Line
from .. import Names, signed, spaced
from .rolls import hand, levels

ENDINGS = {
    "complete": Line("{}'s spell is ready to cast.", "good"),
    "lost": Line("{}'s spell is lost.", "bad"),
    "released": Line("{} lets the gathered magic go."),
    "none": Line("{} is no longer channelling."),
}
PARTINGS = {
    "expired": "{who}'s {beast} has served its time, and returns to the wild.",
    "too_late": "The miracle ends before the {beast} can reach {who}.",
    "fled": "The {beast} flees, and the miracle is over.",
    "replaced": "{who}'s {beast} makes way for another.",
    "dismissed": "The {beast} answers to {who} no more.",
}


def tell(event: Event, name: Names) -> str | Line | list[Line] | None:
    return (
        _of_characters(event, name)
        or _of_wounds(event, name)
        or _of_magic(event, name)
        or _of_cards(event, name)
        or _of_beasts(event, name)
    )


def wounds(count: int) -> str:
    return counting(count, "Wound") if count else "no Wounds"


def _of_characters(event: Event, name: Names) -> str | Line | None:
    match event:
        case wfrp.Entered():
            gifts = {"Channelling": event.channelling, "Pray": event.pray}
            skills = "".join(f", {skill} {rating}" for skill, rating in gifts.items() if rating)
            seer = ", a seer," if event.seer else ""
            return f"{name(event.id)}{seer} enters the story with {wounds(event.wounds)}{skills}."
        case wfrp.Tested():
            return _test(event, name(event.who) if event.who else None)
    return None


def _test(roll: wfrp.Tested, who: str | None) -> Line:
    passed = roll.outcome == "success"
    double = ": a critical" if roll.critical else ": a fumble" if roll.fumble else ""
    result = f"with {levels(roll)}{double}."
    if who is None:
        text = f"The test {'succeeds' if passed else 'fails'} {result}"
    elif roll.rule == "wfrp.king":
        text = f"{who} prays for King of the Wild, and {'is heard' if passed else 'fails'} {result}"
    else:
        price = "For the blood spent, " if roll.rule == "wfrp.blood_price" else ""
        test = f"a {roll.rating.title()} test" if roll.rating else "a test"
        text = f"{price}{who} {'passes' if passed else 'fails'} {test} {result}"
    return Line(text, "good" if roll.critical else "bad" if roll.fumble else "plain")


def _of_wounds(event: Event, name: Names) -> str | Line | None:
    match event:
        case wfrp.Struck():
            blow = f"{name(event.attacker)}'s {'spell' if event.spell else 'blow'}"
            if not event.damage:
                return Line(f"{blow} does {name(event.who)} no harm.", aside=_added(event.parts))
            harm = f"does {event.damage} damage to {name(event.who)}"
            left = f"who has {wounds(event.wounds)} left"
            return Line(f"{blow} {harm}, {left}.", "bad", _added(event.parts))
        case wfrp.Treated():
            return _treatment(event, name(event.who))
        case wfrp.BleedingChanged() if event.change:
            now = f"has {event.bleeding} Bleeding" if event.bleeding else "stops bleeding"
            return Line(f"{name(event.who)} now {now}.", "bad" if event.change > 0 else "good")
        case wfrp.Bled():
            left = f"has {event.wounds or 'none'} left"
            return Line(f"{name(event.who)} bleeds for {wounds(event.lost)}, and {left}.", "bad")
        case wfrp.FacedDeath():
            fate = {"dies": "slips away", "lingers": "hangs on", "clots": "hangs on as a cut clots"}
            return f"With no Wounds left, {name(event.who)} {fate[event.outcome]}."
        case wfrp.Died():
            return Line(f"{name(event.who)} has bled to death.", "bad")
    return None


def _treatment(event: wfrp.Treated, who: str) -> Line:
    done = []
    if event.regained:
        done.append(f"regains {wounds(event.regained)}, making {event.wounds}")
    if event.stopped:
        done.append(f"is down to {event.bleeding} Bleeding" if event.bleeding else "stops bleeding")
    if not done:
        return Line(f"{who} is treated, to no effect.")
    return Line(f"Under treatment, {who} {', and '.join(done)}.", "good")


def _of_magic(event: Event, name: Names) -> str | Line | list[Line] | None:
    match event:
        case wfrp.ChannellingBegan():
            return f"{name(event.who)} begins to channel a spell of Casting Number {event.cn}."
        case wfrp.Cut():
            cuts = "sheds blood" if event.who == event.caster else f"cuts {name(event.who)}"
            spent = f"{wounds(event.lost)}, leaving {event.wounds or 'none'}"
            return Line(f"{name(event.caster)} {cuts} for the spell: {spent}.", "bad")
        case wfrp.Tainted():
            return Line(f"The blood taints {name(event.who)}'s magic with Dhar.", "warning")
        case wfrp.ChaosInvoked():
            heeded = "and it doubles the blood's worth"
            reply = heeded if event.outcome == "success" else "but it does not answer"
            return f"{name(event.who)} invokes Chaos, {reply}."
        case wfrp.Rolled(rule="wfrp.chaos"):
            return Line(f"{name(event.who)} gains {event.total} Corruption.", "bad")
        case wfrp.Corrupted():
            return Line(f"{name(event.who)}'s Corruption stands at {event.corruption}.", "faint")
        case wfrp.Channelled():
            gathered = f"{name(event.who)} has channelled {event.total} of {event.cn}."
            miscast = Line(f"It is a {event.miscast} miscast, for the GM to roll.", "warning")
            return [
                Line(gathered, aside=_added(event.parts)),
                *[miscast] * (event.miscast != "none"),
            ]
        case wfrp.ChannellingEnded():
            text, tone, _ = ENDINGS[event.channel]
            return Line(text.format(name(event.who)), tone)
    return None


def _of_cards(event: Event, name: Names) -> str | None:
    match event:
        case wfrp.Prepared():
            return f"{name(event.who)} prepares to read the cards."
        case wfrp.Dealt():
            return f"{name(event.who) if event.hand == 'seer' else 'The GM'} draws {hand(event)}."
        case wfrp.AnswerPicked():
            return f"The random answer is {event.outcome}."
        case wfrp.HandsCompared(told="truth"):
            return f"{name(event.who)} wins, and hears the truth, which is {event.truth}."
        case wfrp.HandsCompared():
            return (
                f"{name(event.who)} loses, and hears the random answer. The truth is {event.truth}."
            )
        case wfrp.Answered():
            return f"{name(event.who)} asks “{event.question}” and the cards say {event.answer}."
    return None


def _of_beasts(event: Event, name: Names) -> str | Line | None:
    match event:
        case wfrp.Charted():
            rows = ", ".join(f"{label} {spaced(beast)}" for label, beast in event.table.items())
            return f"{name(event.id)} has its own beasts: {rows}."
        case wfrp.Called():
            place = name(event.environment) if event.environment else "The forest"
            return f"{place} sends its {spaced(event.outcome)}."
        case wfrp.Rolled(rule="wfrp.king"):
            return f"It is {counting(event.total, 'minute')} away."
        case wfrp.Summoned() if event.arrives >= event.until:
            late = f"the miracle ends at {show_time(event.until)}"
            return Line(f"The {spaced(event.beast)} will not be in time: {late}.", "warning")
        case wfrp.Summoned():
            return f"The {spaced(event.beast)} is on its way to {name(event.who)}."
        case wfrp.BeastCame():
            serves = f"will obey {name(event.who)} until {show_time(event.until)}"
            return Line(f"The {spaced(event.beast)} arrives, and {serves}.", "good")
        case wfrp.Commanded():
            leave = ", by the GM's leave" if event.allowed else ""
            return f"{name(event.who)} commands the {spaced(event.beast)}{leave}: “{event.order}”"
        case wfrp.BeastWounded(defending=True):
            return f"The {spaced(event.beast)} is wounded defending {name(event.who)}, and stays."
        case wfrp.BeastWounded():
            return Line(f"{name(event.who)}'s {spaced(event.beast)} is wounded.", "bad")
        case wfrp.BeastLeft():
            return PARTINGS[event.parting].format(who=name(event.who), beast=spaced(event.beast))
    return None


def _added(parts: tuple[Modifier, ...]) -> str:
    return ", ".join(f"{part.note} {signed(part.amount)}" for part in parts)
