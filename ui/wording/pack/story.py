"""What happens to wolves, in sentences."""

from ....events import pack
from ....events.base import Event
from ....projections.words import counting
from ...blocks import Line
from .. import Names, Working, named, signed, spaced

INJURY = {
    "none": "unhurt",
    "slight": "slightly injured",
    "injured": "injured",
    "severe": "severely injured",
}
ATTACKS = {"bite": "a bite", "vicious_bite": "a vicious bite", "magic": "magic"}
TITLES = {"high_alpha": "High Alpha", "shaman_apprentice": "shaman's apprentice"}


def title(rank: str) -> str:
    return TITLES.get(rank) or spaced(rank)


def wolves(count: int) -> str:
    return counting(count, "wolf", "wolves")


def _land(count: int) -> str:
    return counting(count, "territory", "territories") if count else "no land"


def tell(event: Event, name: Names) -> str | Line | list[Line] | None:
    return (
        _of_hunts(event, name)
        or _of_the_moon(event, name)
        or _of_battle(event, name)
        or _of_land(event, name)
        or _of_wolves(event, name)
        or _of_the_summit(event, name)
    )


def working(roll: pack.D6) -> Working:
    face = roll.faces[0]
    total = f"{face}{signed(roll.modifier)} = {roll.total}" if roll.modifier else str(face)
    missed = (
        ", but a natural 1 misses"
        if roll.outcome == "failure" and roll.total >= roll.target
        else ""
    )
    return Working(f"rolled {total} against {roll.target}{missed}", [("Modifiers", roll.modifiers)])


def _of_hunts(event: Event, name: Names) -> str | Line | None:
    match event:
        case pack.Hunted():
            hunters = f" with {named(event.hunters, name)}" if event.hunters else ""
            escapes = ", but it gets away" if event.outcome == "failure" else ""
            return f"{name(event.who)} hunts {event.prey}{hunters}{escapes}."
        case pack.Caught():
            gain = f"gains {event.gained:g} food, and has {event.food:g} this moon"
            return Line(f"The {event.prey} is caught: {name(event.pack)} {gain}.", "good")
        case pack.Wounded():
            how = " in the hunt" if event.rule == "pack.mishap" else ""
            return Line(f"{name(event.who)} is {INJURY[event.injury]}{how}.", "bad")
        case pack.Killed():
            how = "in the hunt" if event.rule == "pack.mishap" else "in battle"
            return Line(f"{name(event.who)} is killed {how}.", "bad")
    return None


def _of_the_moon(event: Event, name: Names) -> str | Line | None:
    match event:
        case pack.Reckoned():
            held = _land(len(event.land))
            owed = f", and owes {counting(event.deaths_owed, 'death')}" if event.deaths_owed else ""
            text = f"{name(event.pack)} ends the moon {event.hunger} on {event.eaten:g} food."
            grim = event.deaths_owed or event.hunger == "starving"
            return Line(f"{text} It holds {held}{owed}.", "warning" if grim else "plain")
        case pack.Culled():
            how = "is named to die, paying" if event.named else "dies, paying"
            return Line(f"{name(event.who)} {how} a death that {name(event.pack)} owed.", "bad")
        case pack.DebtLapsed():
            return f"{name(event.pack)} has no wolves left, and so owes nothing."
        case pack.Healed():
            now = (
                "is whole again"
                if event.injury == "none"
                else f"mends, but is still {INJURY[event.injury]}"
            )
            return Line(f"{name(event.who)} {now}.", "good")
        case pack.Aged() if event.due_a_rank:
            are = "are" if len(event.due_a_rank) > 1 else "is"
            return f"{named(event.due_a_rank, name)} {are} old enough for a new rank."
    return None


def _of_battle(event: Event, name: Names) -> str | Line | None:
    match event:
        case pack.BattleBegan():
            sides = f"{named(event.attackers, name)} against {named(event.defenders, name)}"
            kind = ", a Challenge" if event.challenge else ""
            over = f", over {name(event.territory)}" if event.territory else ""
            home = f", at {name(event.camp)}'s camp" if event.camp else ""
            return f"{name(event.id)} begins{kind}: {sides}{over}{home}."
        case pack.Declared():
            if not event.foe:
                return Line(f"{name(event.who)} means to retreat.", "faint")
            attack = f"attack {name(event.foe)} with {ATTACKS[event.move]}"
            cleverly = ", using good tactics" if event.tactics else ""
            return Line(f"{name(event.who)} means to {attack}{cleverly}.", "faint")
        case pack.Retreated():
            return f"{name(event.who)} {'surrenders' if event.surrender else 'retreats'}."
        case pack.Attacked():
            lands = "hits" if event.outcome == "success" else "misses"
            return f"{name(event.who)} {lands} {name(event.foe)} with {ATTACKS[event.move]}."
        case pack.Evaded():
            return f"{name(event.who)} goes for {name(event.foe)}, who has left the battle."
        case pack.Spared():
            return f"{name(event.who)} clings to life, for it is the first round."
        case pack.RoundEnded():
            return Line(f"Round {event.round} of {name(event.battle)} is over.", "faint")
        case pack.BattleEnded():
            won = "nobody wins" if event.winner == "none" else f"the {event.winner} win"
            packs = f", for {named(event.victors, name)}" if event.victors else ""
            return f"{name(event.battle)} ends in round {event.round}: {won}{packs}."
    return None


def _of_land(event: Event, name: Names) -> str | None:
    match event:
        case pack.Charted():
            kind = "a royal preserve" if event.kind == "preserve" else "disputed land"
            held = f"held by {name(event.holder)}" if event.holder else "held by no pack"
            return f"{name(event.id)} is {kind}, {held}."
        case pack.Marked():
            taken = event.former and event.former != event.holder
            loser = f", taking it from {name(event.former)}" if event.former and taken else ""
            ruled = " The GM rules it undefended." if event.undefended else ""
            return f"{name(event.holder)} marks {name(event.territory)}{loser}.{ruled}"
        case pack.Leased():
            return f"{name(event.holder)} leases {name(event.territory)}. The price: {event.price}."
        case pack.LeaseEnded():
            return f"{name(event.former)}'s lease of {name(event.territory)} runs out."
        case pack.Ceded():
            holder = name(event.holder) if event.holder else "no pack"
            return f"{name(event.territory)} passes to {holder}."
    return None


def _of_wolves(event: Event, name: Names) -> str | Line | None:
    match event:
        case pack.Founded():
            element = "" if event.element == "other" else f", with {event.element} as its element"
            return f"The pack {name(event.id)} is founded{element}."
        case pack.Arrived():
            breed = "" if event.breed == "wolf" else f" the {spaced(event.breed)}"
            where = f"joins {name(event.pack)}" if event.pack else "comes alone"
            player = f", played by {event.player}" if event.player else ""
            age = counting(event.age, "moon")
            return f"{name(event.id)}{breed} {where}: {title(event.rank)}, {age} old{player}."
        case pack.Joined():
            where = f"joins {name(event.pack)}" if event.pack else "is a loner now"
            left = f" leaves {name(event.former)} and" if event.former else ""
            return f"{name(event.who)}{left} {where}."
        case pack.Promoted():
            return f"{name(event.who)} takes the rank of {title(event.rank)}."
        case pack.Injured():
            return f"{name(event.who)} is {INJURY[event.injury]}, by the player's wish."
        case pack.Empowered():
            return f"{name(event.who)} gains a power: {event.power}."
        case pack.OmenFound():
            return f"{name(event.who)} finds an omen: “{event.text}”"
        case pack.OmenFaked():
            return f"{name(event.who)}'s omen is a fake."
    return None


def _of_the_summit(event: Event, name: Names) -> list[Line] | None:
    match event:
        case pack.Howled():
            come = wolves(len(event.attending))
            alphas = f" Reports come from {named(event.alphas, name)}." if event.alphas else ""
            speaker = named(event.high_alphas, name)
            lines = [
                f"A howling opens the moon ahead, and brings {come} to the Summit.{alphas}",
                *(
                    f"{name(each.pack)}: {wolves(each.size)}, {each.hunger} on "
                    f"{each.eaten:g} food, {_land(each.territories)}."
                    for each in event.tidings
                ),
                f"The High Alpha, {speaker}, speaks, and all howl." if speaker else "All howl.",
            ]
        case pack.Divined():
            come = named(event.attending, name) or "no shaman"
            new = f" Inducted: {named(event.inducted, name)}." if event.inducted else ""
            lines = [
                f"A divining opens the moon ahead, and brings {come} to the Summit.{new}",
                *(
                    f"{name(each.pack)}: {wolves(each.size)}, {each.hurt or 'none'} hurt, "
                    f"{counting(each.visions, 'vision') if each.visions else 'no visions'}."
                    for each in event.reviews
                ),
                *(
                    f"{name(augur)} shares an augur's insight, and leads the prayer."
                    for augur in event.augurs
                ),
            ]
        case _:
            return None
    return [Line(line) for line in lines]
