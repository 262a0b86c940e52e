"""The state of the wolf-pack game, and how each fact changes it."""

from bisect import insort
from typing import Annotated, Any

from attrs import Factory, frozen

from ..events import pack as events
from ..events.base import Id
from ..events.pack import Breed, Element, Hunger, Injury, Move, Rank, Tenure, Winner
from .fold import folds
from .state import Between, Count, Internal, Of, Positive, State, Thing, reading, thing

PackId = Annotated[Id, Of("pack.pack")]


@thing("pack.wolf")
class Wolf(Thing):
    alive: bool = True
    pack: PackId | None
    rank: Rank
    breed: Breed
    age: Count
    injury: Injury = "none"
    player: str | None
    magic: bool
    destined: bool
    powers: list[str] = Factory(list)
    battle: Internal[Id | None] = None
    inducted: Internal[bool] = False

    def absence(self) -> str | None:
        return "retired" if self.retired else None if self.alive else "dead"


@thing("pack.pack")
class Pack(Thing):
    element: Element
    food: Annotated[float, Between(0)] = 0.0
    hunger: Hunger = "stable"
    deaths_owed: Count = 0
    roster: Internal[list[Id]] = Factory(list)
    """In the order they were made, the dead too."""
    land: Internal[list[Id]] = Factory(list)
    visions: Internal[int] = 0
    """Omens told in the open since the last divining."""

    def living(self, state: State, but: Rank | None = None) -> list[Wolf]:
        wolves: dict[Id, Any] = state.things
        living = []
        for id in self.roster:
            wolf = wolves[id]
            if wolf.alive and not wolf.retired and (but is None or wolf.rank != but):
                living.append(wolf)
        return living

    @reading
    def size(self, state: State) -> int:
        return len(self.living(state))

    @property
    def territories(self) -> int:
        return len(self.land)


@frozen
class Claim:
    """A battle won over a territory."""

    moon: int
    victor: Id
    vanquished: Id


@thing("pack.territory")
class Territory(Thing):
    kind: Tenure
    holder: PackId | None
    claims: Internal[list[Claim]] = Factory(list)


@frozen
class Intent:
    move: Move
    foe: Id | None
    tactics: bool


@thing("pack.battle")
class Battle(Thing):
    camp: PackId | None
    territory: Annotated[Id, Of("pack.territory")] | None
    round: Positive = 1
    challenge: Internal[bool]
    attackers: Internal[list[Id]]
    defenders: Internal[list[Id]]
    fighting: Internal[list[Id]]
    """Those of both sides who have neither retreated nor died."""
    moves: Internal[dict[Id, Intent]] = Factory(dict)
    result: Internal[Winner | None] = None

    @property
    def over(self) -> bool:
        return self.result is not None

    @property
    def winner(self) -> Winner:
        return self.result or "none"

    @property
    def waiting(self) -> list[Id]:
        return [id for id in self.fighting if id not in self.moves]


@folds
def founded(state: State, event: events.Founded) -> None:
    state.add(event, Pack(element=event.element))


@folds
def arrived(state: State, event: events.Arrived) -> None:
    wolf = Wolf(
        pack=event.pack,
        rank=event.rank,
        breed=event.breed,
        age=event.age,
        player=event.player,
        magic=event.magic,
        destined=event.destined,
    )
    state.add(event, wolf)
    if event.pack:
        state.get(Pack, event.pack).roster.append(event.id)


@folds
def promoted(state: State, event: events.Promoted) -> None:
    state.get(Wolf, event.who).rank = event.rank


@folds
def joined(state: State, event: events.Joined) -> None:
    state.get(Wolf, event.who).pack = event.pack
    if event.former:
        state.get(Pack, event.former).roster.remove(event.who)
    if event.pack:
        insort(state.get(Pack, event.pack).roster, event.who, key=lambda id: state.things[id].order)


@folds
def caught(state: State, event: events.Caught) -> None:
    state.get(Pack, event.pack).food = float(event.food)


@folds
def hurt(state: State, event: events.Wounded | events.Injured | events.Healed) -> None:
    state.get(Wolf, event.who).injury = event.injury


@folds
def killed(state: State, event: events.Killed) -> None:
    state.get(Wolf, event.who).alive = False


@folds
def charted(state: State, event: events.Charted) -> None:
    state.add(event, Territory(kind=event.kind, holder=event.holder))
    if event.holder:
        state.get(Pack, event.holder).land.append(event.id)


@folds
def handed_over(
    state: State, event: events.Marked | events.Leased | events.LeaseEnded | events.Ceded
) -> None:
    state.get(Territory, event.territory).holder = event.holder
    if event.former:
        state.get(Pack, event.former).land.remove(event.territory)
    if event.holder:
        state.get(Pack, event.holder).land.append(event.territory)


@folds
def battle_began(state: State, event: events.BattleBegan) -> None:
    battle = Battle(
        camp=event.camp,
        territory=event.territory,
        challenge=event.challenge,
        attackers=list(event.attackers),
        defenders=list(event.defenders),
        fighting=[*event.attackers, *event.defenders],
    )
    state.add(event, battle)
    for id in battle.fighting:
        state.get(Wolf, id).battle = event.id


@folds
def declared(state: State, event: events.Declared) -> None:
    state.get(Battle, event.battle).moves[event.who] = Intent(event.move, event.foe, event.tactics)


@folds
def left_battle(state: State, event: events.Retreated | events.FellOut) -> None:
    battle = state.get(Battle, event.battle)
    battle.fighting.remove(event.who)
    battle.moves.pop(event.who, None)
    state.get(Wolf, event.who).battle = None


@folds
def round_ended(state: State, event: events.RoundEnded) -> None:
    battle = state.get(Battle, event.battle)
    battle.round, battle.moves = event.round + 1, {}


@folds
def battle_ended(state: State, event: events.BattleEnded) -> None:
    battle, moon = state.get(Battle, event.battle), state.clock.moon
    for id in battle.fighting:
        state.get(Wolf, id).battle = None
    battle.result, battle.round, battle.fighting, battle.moves = event.winner, event.round, [], {}
    if battle.territory:
        territory = state.get(Territory, battle.territory)
        won = [Claim(moon, one, other) for one in event.victors for other in event.vanquished]
        territory.claims = [
            each for each in territory.claims if each.moon == moon and each not in won
        ]
        territory.claims += won


@folds
def culled(state: State, event: events.Culled) -> None:
    state.get(Wolf, event.who).alive = False
    state.get(Pack, event.pack).deaths_owed -= 1


@folds
def debt_lapsed(state: State, event: events.DebtLapsed) -> None:
    state.get(Pack, event.pack).deaths_owed = 0


@folds
def reckoned(state: State, event: events.Reckoned) -> None:
    pack = state.get(Pack, event.pack)
    pack.food, pack.hunger, pack.deaths_owed = 0.0, event.hunger, event.deaths_owed


@folds
def aged(state: State, event: events.Aged) -> None:
    wolves = state.kinds[Wolf]
    for id in event.wolves:
        wolves[id].age += 1


@folds
def divined(state: State, event: events.Divined) -> None:
    for id in event.inducted:
        state.get(Wolf, id).inducted = True
    for review in event.reviews:
        state.get(Pack, review.pack).visions = 0


@folds
def empowered(state: State, event: events.Empowered) -> None:
    state.get(Wolf, event.who).powers.append(event.power)


@folds
def omen_found(state: State, event: events.OmenFound) -> None:
    if (pack := state.get(Wolf, event.who).pack) and not event.secret:
        state.get(Pack, pack).visions += 1
