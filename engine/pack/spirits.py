"""Powers and omens."""

from ...events.pack import Empowered, OmenFaked, OmenFound
from ...projections.pack import Wolf
from ...projections.words import caseless
from ..actions import Action, Secret, action, field
from ..ruling import Ruling
from .rules import OMEN, POWER

SEERS = ("shaman", "augur", "shaman_apprentice")
BECOME_A_SEER = f"Promote it to one of: {', '.join(SEERS)}."


@action("pack.power", POWER, example="who=Birch power='mist walking'")
class GrantPower(Action):
    """Grant a wolf a power."""

    who: Wolf = field("The wolf.")
    power: str = field("The power, in words.")

    def decide(self, ruling: Ruling) -> None:
        wolf = self.who
        if not (wolf.rank in SEERS or (wolf.rank == "pup" and wolf.destined)):
            raise POWER.refusal(f"{wolf.name} is neither a seer nor a destined pup.", BECOME_A_SEER)
        if caseless(self.power) in map(caseless, wolf.powers):
            raise POWER.refusal(f"{wolf.name} has that power already.", "Grant another.")
        ruling.emit(Empowered(who=wolf.id, power=self.power))


@action("pack.omen", OMEN, example="who=Birch text='A white raven'")
class FindOmen(Action):
    """Let a wolf find an omen, or fake one."""

    who: Wolf = field("The wolf.")
    text: str = field("What it sees.")
    fake: Secret[bool] = field("Whether it is faked. Players never see this.", default=False)

    def decide(self, ruling: Ruling) -> None:
        if self.who.rank not in SEERS:
            raise OMEN.refusal(f"{self.who.name} cannot read omens.", BECOME_A_SEER)
        ruling.emit(OmenFound(who=self.who.id, text=self.text))
        if self.fake:
            ruling.emit(OmenFaked(who=self.who.id, secret=True))
