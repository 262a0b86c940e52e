"""Fighting a round of battle."""

from ...events.base import Modifier
from ...events.pack import Attacked, Evaded, FellOut, Retreated, RoundEnded
from ...projections.pack import Battle, Intent, Pack, Wolf
from ...projections.words import spaced
from ..actions import Rolling, action, field
from ..rules import counted
from ..ruling import Ruling
from .d6 import roll_d6
from .rules import ATTACK, BREED, EDGE, MERCY, RANK, ROUND, WOUND
from .victory import end_if_decided
from .wounds import strike, take_leave

HITS_ON = {"bite": 4, "magic": 5, "vicious_bite": 6}
RANKS = RANK.table(
    {
        **dict.fromkeys(["high_alpha", "chief"], +3),
        **dict.fromkeys(["alpha", "thane"], +2),
        **dict.fromkeys(["beta", "enforcer"], +1),
        **dict.fromkeys(["wolf", "delta", "augur", "shaman_apprentice"], 0),
        **dict.fromkeys(["shaman", "priestess", "spiritbinder", "white_wolf"], 0),
        "epsilon": -1,
        **dict.fromkeys(["gamma", "omega"], -2),
        "pup": -3,
    },
    int,
    "What the rank adds in battle.",
)
BREEDS = BREED.table(
    {"grizzly": +3, "mountain_lion": +2, "wolf": 0, "coyote": -1, "fox": -2},
    int,
    "What the breed adds in battle.",
)
TRUE_WOLF = {
    "ice": BREED.modifier(+1, "a wolf of Ice"),
    "lightning": BREED.modifier(+1, "a wolf of Lightning"),
    "earth": BREED.modifier(-1, "a wolf of Earth"),
}
BELLY = {"fed": EDGE.modifier(+1, "fed"), "starving": EDGE.modifier(-1, "starving")}
TACTICS = EDGE.modifier(+1, "good tactics")
HOME = EDGE.modifier(+1, "at the home camp")
HURT = {
    "slight": EDGE.modifier(-1, "slightly injured"),
    "injured": EDGE.modifier(-2, "injured"),
    "severe": EDGE.modifier(-3, "severely injured"),
}

FIRST_ROUND = MERCY.choice(
    "pack.first_round",
    "everyone",
    "players",
    why="The source protects players' wolves, and is silent on the rest.",
)
FATAL = WOUND.choice(
    "pack.fatal",
    "when_hit",
    "when_attacked",
    why="The source says both that a hit kills a severe wolf, and that any attack does.",
)


@action("pack.round", ROUND, example="battle=Crossing")
class FightRound(Rolling):
    """Fight the round that has been declared."""

    battle: Battle = field("Which battle.")

    def decide(self, ruling: Ruling) -> None:
        state, battle = ruling.state, self.battle
        if battle.over:
            raise ROUND.refusal(f"{battle.name} is over.", "Start another with pack.battle.")
        if not battle.moves:
            raise ROUND.refusal("Nobody has declared a move.", "Declare one with pack.declare.")
        fought = battle.round
        moves = [(state.get(Wolf, id), intent) for id, intent in battle.moves.items()]
        attacks = [
            (wolf, state.get(Wolf, intent.foe), intent, self._modifiers(ruling, wolf, intent))
            for wolf, intent in moves
            if intent.foe
        ]
        for wolf, intent in moves:
            if intent.move == "retreat":
                ruling.emit(Retreated(battle=battle.id, who=wolf.id, surrender=battle.challenge))
        for attack in attacks:
            self._attack(ruling, *attack)
        fallen = [wolf for id in battle.fighting if not (wolf := state.get(Wolf, id)).alive]
        for wolf in fallen:
            ruling.emit(FellOut(battle=battle.id, who=wolf.id))
        end_if_decided(ruling, battle, fought)
        if battle.fighting:
            ruling.emit(RoundEnded(battle=battle.id, round=fought))
        for wolf in fallen:
            take_leave(ruling, wolf)

    def _modifiers(self, ruling: Ruling, wolf: Wolf, intent: Intent) -> tuple[Modifier, ...]:
        pack = ruling.state.get(Pack, wolf.pack) if wolf.pack else None
        if pack:
            ruling.consult(pack)
        return counted(
            RANK.modifier(ruling.setting(RANKS[wolf.rank]), spaced(wolf.rank)),
            BREED.modifier(ruling.setting(BREEDS[wolf.breed]), spaced(wolf.breed)),
            TRUE_WOLF.get(pack.element) if pack and wolf.breed == "wolf" else None,
            BELLY.get(pack.hunger) if pack else None,
            TACTICS if intent.tactics else None,
            HOME if pack and pack.id == self.battle.camp else None,
            HURT.get(wolf.injury),
            self.adjustment,
        )

    def _attack(
        self, ruling: Ruling, wolf: Wolf, foe: Wolf, intent: Intent, modifiers: tuple[Modifier, ...]
    ) -> None:
        if foe.battle != self.battle.id:
            ruling.emit(Evaded(who=wolf.id, foe=foe.id))
            return
        move = intent.move
        roll = roll_d6(
            ruling,
            Attacked,
            ATTACK,
            wolf,
            modifiers,
            HITS_ON[move],
            secret=foe.secret,
            move=move,
            foe=foe.id,
        )
        doomed = foe.injury == "severe" and ruling.setting(FATAL) == "when_attacked"
        if foe.alive and (roll.outcome == "success" or doomed):
            strike(ruling, foe, ATTACK, severely=move != "bite", spared=self._spares(ruling, foe))

    def _spares(self, ruling: Ruling, wolf: Wolf) -> bool:
        if self.battle.round > 1 or wolf.injury != "severe":
            return False
        return ruling.setting(FIRST_ROUND) == "everyone" or wolf.player is not None
