"""What happens to the cursed, in sentences."""

from ....engine.ratings import label
from ....events import garou
from ....events.base import Event, Key
from ....projections.clock import show_time
from ....projections.words import counting
from ...blocks import Line, Tone
from .. import Names

# What each roll is for, then how it reads when it succeeds and when it does not.
TRIALS: dict[garou.Trial, tuple[str, str, str]] = {
    "deed": ("rolls {}", " and succeeds", " and fails"),
    "moonrise": ("faces the {} moon", " and masters it", ", and the moon wins"),
    "provocation": ("is provoked", ", but keeps the beast down", ", and the beast rises"),
    "backlash": ("feels the beast stir", ", but keeps it down", ", and it rises"),
    "change": ("reaches for {} form", " and bears the pain", ", but cannot face the pain"),
    "frenzy": ("is on the edge of frenzy", ", and goes over", ", but does not go over"),
    "conscience": ("looks back on the deed", " with remorse", " without remorse"),
    "courage": ("is put in fear", ", and stands firm", ", and flinches"),
    "trait": ("calls on {}", ", and it answers", ", but it does not answer"),
    "fade": ("tries the Gauntlet", ", and it parts", ", but it holds"),
    "bite": ("fights the infection", " and throws it off", ", but sinks into a fever"),
    "fever": ("lies in the fever", " and grows still", " and raves"),
}
BOTCHES: dict[garou.Trial, str] = {
    "deed": " and botches",
    "change": ", and it tears loose",
    "trait": ", and it backfires",
    "bite": ", but it takes root",
}
FATES: dict[garou.Fate, tuple[str, Tone]] = {
    "recovered": ("recovers from the bite", "good"),
    "lycanthrope": ("takes the curse, and is a werewolf from now on", "warning"),
    "madness": ("lives, but is mad for life: now gentle as a pup, now furious", "bad"),
    "quiet_death": ("comes to a quiet end", "bad"),
    "violent_death": ("comes to a violent end", "bad"),
}
ENDINGS: dict[garou.Ending, tuple[str, Tone]] = {
    "triumph": ("comes out of the trance in triumph", "good"),
    "retreat": ("retreats from the trance, and gains nothing", "plain"),
    "death": ("is overwhelmed by guilt in the trance", "bad"),
}
LAPSES = {
    "control": "The night is over, and with it {}'s control.",
    "ward": "The ward on {} ends.",
    "trance": "{}'s trance has run its span.",
}


def tell(event: Event, name: Names) -> str | Line | None:
    return (
        _of_the_sheet(event, name)
        or _of_the_moon(event, name)
        or _of_forms(event, name)
        or _of_the_dead(event, name)
        or _of_the_caern(event, name)
    )


def standing(kind: garou.Kind, breed: garou.Breed, species: str) -> str:
    if kind == "human":
        return "a human"
    return f"a {breed} werewolf" if species == "wolf" else f"a {breed} shifter ({species})"


def sought(purpose: garou.Purpose, trait: Key | None, level: int | None) -> str:
    if trait:
        return f"to learn {label(trait)} at level {level}"
    return "to be absolved" if purpose == "absolve" else "to raise Gnosis"


def _of_the_sheet(event: Event, name: Names) -> str | Line | None:
    match event:
        case garou.Arrived():
            what = standing(event.kind, event.breed, event.species)
            return f"{name(event.id)}, {what}, enters the story."
        case garou.Rolled():
            return f"{name(event.who) if event.who else 'The GM'} {_trial(event)}."
        case garou.RatingChanged():
            return _rating(event, name(event.who))
        case garou.Lapsed():
            return LAPSES[event.what].format(name(event.who))
    return None


def _trial(roll: garou.Rolled) -> str:
    attempt, success, failure = TRIALS[roll.trial]
    result = {"success": success, "botch": BOTCHES.get(roll.trial)}.get(roll.outcome) or failure
    about = label(roll.about) if roll.trial in ("deed", "trait") else roll.about
    if roll.trial == "deed" and about.isdecimal():
        about = counting(int(about), "die", "dice")
    return attempt.format(about) + result


def _rating(event: garou.RatingChanged, who: str) -> str | Line:
    rating, points = label(event.rating), abs(event.by)
    if not event.by:
        return f"{who}'s {rating} stays at {event.to}."
    if event.by > 0:
        return f"{who} gains {points} {rating}, and has {event.to}."
    if event.rating in ("rage", "willpower"):
        verb = "loses" if event.rule == "garou.rage" else "spends"
        return f"{who} {verb} {points} {rating}, and has {event.to} left."
    return Line(f"{who} loses a dot of {rating}, and is down to {event.to}.", "bad")


def _of_the_moon(event: Event, name: Names) -> str | Line | None:
    match event:
        case garou.ControlGained():
            return Line(f"{name(event.who)} has control until sunrise.", "good")
        case garou.Spared(by="control"):
            return f"{name(event.who)} has control, and need not roll."
        case garou.Spared():
            return f"{name(event.who)} is holding the change back, so the moon asks no roll."
        case garou.Overcome(changed=False):
            return Line(f"{name(event.who)} stays in {event.form}, and not by choice.", "warning")
        case garou.Overcome():
            held = " can hold it no longer, and" if event.rule == "garou.hold" else ""
            return Line(f"{name(event.who)}{held} is forced into {event.form}.", "bad")
        case garou.HeldBack():
            clings = "is provoked, but still clings" if event.provoked else "clings"
            return f"{name(event.who)} {clings} to homid form until {show_time(event.until)}."
        case garou.Slept():
            how = "is put to sleep" if event.induced else "falls asleep"
            return f"{name(event.who)} {how}."
        case garou.Woke():
            return f"{name(event.who)} wakes."
        case garou.Warded():
            return f"{name(event.who)} is warded from the moon until {show_time(event.until)}."
    return None


def _of_forms(event: Event, name: Names) -> str | Line | None:
    match event:
        case garou.ChangeBegan() if event.turns:
            return f"{name(event.who)}'s change will take {counting(event.turns, 'turn')}."
        case garou.Shifted():
            verb = "returns to" if event.form == "homid" else "takes"
            return f"{name(event.who)} {verb} {event.form} form."
        case garou.Slipped():
            return Line(f"{name(event.who)} is slipping, and may never be human again.", "bad")
        case garou.StrainChanged() if event.by:
            verb = "rises" if event.by > 0 else "eases"
            return f"{name(event.who)}'s strain {verb} to {event.to}."
        case garou.Fed():
            return f"{name(event.who)} feeds on warm, living flesh."
        case garou.FrenzyChanged(frenzy=True):
            return Line(f"{name(event.who)} flies into a frenzy.", "bad")
        case garou.FrenzyChanged():
            return Line(f"{name(event.who)}'s frenzy passes.", "good")
        case garou.Faded():
            where = "fades into" if event.in_umbra else "steps back out of"
            return f"{name(event.who)} {where} the Umbra."
    return None


def _of_the_dead(event: Event, name: Names) -> str | Line | None:
    match event:
        case garou.Bitten():
            return Line(f"{name(event.by)} bites {name(event.who)}.", "warning")
        case garou.FateSealed():
            fate, tone = FATES[event.fate]
            return Line(f"{name(event.who)} {fate}.", tone)
        case garou.Died() if event.killer:
            return Line(f"{name(event.killer)} kills {name(event.who)}.", "bad")
        case garou.Died():
            return Line(f"{name(event.who)} is dead.", "bad")
        case garou.GhostRose():
            rises = f"{name(event.ghost)} rises as a furieux visiere"
            return Line(f"{rises}, to haunt {name(event.who)}.", "warning")
        case garou.Haunted() if event.gone_until is not None:
            attack = f"The ghost of {name(event.ghost)} attacks {name(event.who)}"
            return Line(f"{attack}, and is gone until {show_time(event.gone_until)}.", "bad")
        case garou.Haunted():
            return f"The ghost of {name(event.ghost)} taunts {name(event.who)}."
        case garou.GhostReturned():
            return f"The ghost of {name(event.ghost)} comes back to {name(event.who)}."
        case garou.GhostFreed():
            return Line(f"{name(event.ghost)} haunts {name(event.who)} no more.", "good")
    return None


def _of_the_caern(event: Event, name: Names) -> str | Line | None:
    match event:
        case garou.TranceBegan():
            return (
                f"{name(event.who)} sinks into a trance at {event.caern}, "
                f"{sought(event.purpose, event.trait, event.level)}. "
                f"It lasts until at least {show_time(event.until)}."
            )
        case garou.TranceEnded():
            ending, tone = ENDINGS[event.ending]
            return Line(f"{name(event.who)} {ending}.", tone)
        case garou.TraitLearned():
            trait = f"the Fetch Trait {label(event.trait)}, at level {event.level}"
            return Line(f"{name(event.who)} learns {trait}.", "good")
    return None
