"""Joining battle, and declaring moves."""

from ...events.pack import BattleBegan, Declared, Move
from ...projections.pack import Battle, Pack, Territory, Wolf
from ..actions import Action, action, field
from ..ruling import Ruling
from .bands import Band, each_once, muster
from .rules import MAGIC, ROUND, VICTORY

MAGICAL_RANKS = ("shaman", "priestess", "spiritbinder", "white_wolf")


@action(
    "pack.battle",
    VICTORY,
    example="name=Crossing attackers=Ash,Birch defenders=Ember territory=Ford",
)
class JoinBattle(Action):
    """Start a battle. A wolf fights in one at a time."""

    name: str = field("What to call it.")
    attackers: Band = field("One side: wolves, or a pack for all its living members but pups.")
    defenders: Band = field("The other side.")
    camp: Pack | None = field("The pack that fights at its home camp.", default=None)
    territory: Territory | None = field("The land that it is fought over.", default=None)
    challenge: bool = field("Whether it is a Challenge, one against one.", default=False)

    def decide(self, ruling: Ruling) -> None:
        state = ruling.state
        attackers = muster(state, self.attackers, VICTORY)
        defenders = muster(state, self.defenders, VICTORY)
        each_once(attackers + defenders, VICTORY)
        for wolf in attackers + defenders:
            if wolf.battle:
                cause = f"{wolf.name} is still fighting in {state.name_of(wolf.battle)}."
                raise VICTORY.refusal(cause, "It must retreat, or that battle must end.")
        if self.challenge and len(attackers + defenders) > 2:
            raise VICTORY.refusal("A Challenge is one against one.", "Name one wolf a side.")
        ruling.emit(
            BattleBegan(
                **ruling.new(self.name),
                attackers=tuple(wolf.id for wolf in attackers),
                defenders=tuple(wolf.id for wolf in defenders),
                camp=self.camp.id if self.camp else None,
                territory=self.territory.id if self.territory else None,
                challenge=self.challenge,
            )
        )


@action("pack.declare", ROUND, example="who=Ash move=bite target=Ember")
class Declare(Action):
    """Declare a wolf's move for the round. Declaring again replaces it, in the same place."""

    who: Wolf = field("The wolf.")
    move: Move = field("An attack, or a retreat.")
    target: Wolf | None = field("Whom it attacks.", default=None)
    tactics: bool = field("Whether the attack is clever or well described.", default=False)

    def decide(self, ruling: Ruling) -> None:
        wolf, foe = self.who, self.target
        if not wolf.battle:
            raise ROUND.refusal(f"{wolf.name} is in no battle.", "Start one with pack.battle.")
        battle = ruling.state.get(Battle, wolf.battle)
        if self.move == "magic" and not (wolf.magic or wolf.rank in MAGICAL_RANKS):
            remedy = (
                f"It needs one of the ranks {', '.join(MAGICAL_RANKS)}, or magic=yes on its sheet."
            )
            raise MAGIC.refusal(f"{wolf.name} cannot attack with magic.", remedy)
        if self.move == "retreat":
            if foe:
                raise ROUND.refusal("A retreat has no target.", "Leave it out.")
        else:
            self._check_target(ruling, battle)
        ruling.emit(
            Declared(
                battle=battle.id,
                who=wolf.id,
                move=self.move,
                foe=foe.id if foe else None,
                tactics=self.tactics,
            )
        )

    def _check_target(self, ruling: Ruling, battle: Battle) -> None:
        foe = self.target
        others = battle.defenders if self.who.id in battle.attackers else battle.attackers
        if not foe or foe.battle != battle.id or foe.id not in others:
            cause = (
                f"{foe.name} is not fighting on the other side." if foe else "It needs a target."
            )
            foes = (ruling.state.name_of(id) for id in others if id in battle.fighting)
            raise ROUND.refusal(cause, f"{self.who.name} can attack {', '.join(foes)}.")
