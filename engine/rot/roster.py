"""A wraith takes a corpse."""

from collections.abc import Mapping

from ...events.rot import Decay, Risen
from ...projections.rot import Angst, Pathos, Rot
from ...projections.state import Positive
from ..actions import action, field
from ..ratings import NewCharacter
from ..ruling import Ruling
from .condition import settle
from .flesh import HEALTH_LEVELS, next_upkeep
from .shadow import harden

Dots = Mapping[str, Positive]


@action("rot.character", example="name=Bob strength=3 stamina=3 fetters.locket=2")
class Rise(NewCharacter):
    """Bring a Rot into the game. Give the attributes as they are before decay."""

    decay: Decay = field("The state of the corpse.", default="fresh")
    spectre: bool = field("Whether a Spectre wears it.", default=False)
    willpower: Positive = field("Permanent and current; a Spectre's Being.", default=5)
    pathos: Pathos = field("Her Pathos.", default=5)
    corpus: Positive = field("Her Corpus, and the most that she can heal to.", default=10)
    angst: Angst = field("Her Shadow's Angst.", default=0)
    permanent_angst: Angst = field("Its permanent Angst.", default=1)
    fetters: Dots | None = field("The dots in each Fetter.", default=None)
    passions: Dots | None = field("The dots in each Passion.", default=None)
    dark_passions: Dots | None = field("The dots in each Dark Passion.", default=None)
    medium: bool = field("Whether she has the Medium Merit.", default=False)
    autopay: bool = field("Whether she pays upkeep as it falls due.", default=True)

    def decide(self, ruling: Ruling) -> None:
        risen = Risen(
            **ruling.new(self.name),
            **self.ratings,
            decay=self.decay,
            levels=HEALTH_LEVELS[self.decay],
            spectre=self.spectre,
            willpower=self.willpower,
            pathos=self.pathos,
            corpus=self.corpus,
            angst=self.angst,
            permanent_angst=self.permanent_angst,
            fetters=dict(self.fetters or {}),
            passions=dict(self.passions or {}),
            dark_passions=dict(self.dark_passions or {}),
            medium=self.medium,
            autopay=self.autopay,
            upkeep_due=next_upkeep(ruling, self.decay),
        )
        ruling.emit(risen)
        rot = ruling.state.get(Rot, risen.id)
        settle(ruling, rot)
        harden(ruling, rot)
