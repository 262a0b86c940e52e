"""How a wraith leaves her corpse: for a Harrowing, or for the Void."""

from collections.abc import Mapping

from ...events.errors import BadValue, quoted, suggest
from ...events.rot import Departed, Fate, Tie, TieWeakened, Undoing
from ...projections.rot import Rot
from ...projections.words import matching
from ..actions import Action, action, field
from ..rules import Rule
from ..ruling import Ruling
from .rules import HARROWING, VOID

ENDS_A_SPECTRE = ("corpus", "willpower", "brain")


def depart(ruling: Ruling, rot: Rot, cause: Undoing, *, destruction: bool = False) -> None:
    if rot.fate != "none":
        return
    if not rot.spectre:
        fate: Fate = "destruction_harrowing" if destruction else "target_harrowing"
        fettered = bool(rot.fetters)
        ruling.emit(
            Departed(who=rot.id, rule=HARROWING.id, fate=fate, cause=cause, fettered=fettered)
        )
    elif cause in ENDS_A_SPECTRE:
        ruling.emit(Departed(who=rot.id, rule=VOID.id, fate="void", cause=cause))


def depart_if_ruined(
    ruling: Ruling, rot: Rot, *, aggravated: bool = False, brained: bool = False
) -> None:
    """After harm to the body or the Corpus. Where several causes meet, the worst counts."""
    if rot.aggravated == rot.levels:
        depart(ruling, rot, "aggravated", destruction=True)
    if not rot.corpus:
        depart(ruling, rot, "corpus", destruction=aggravated)
    if brained:
        depart(ruling, rot, "brain")


def on_sheet(rot: Rot, word: str, among: Mapping[str, int], noun: str, rule: Rule) -> str:
    """A Fetter or a Passion, as her sheet spells it."""
    if (found := matching(word, among)) is None:
        remedy = suggest(word, among) or "The sheet has none. Add one with set."
        raise rule.refusal(f"{rot.name} has no {noun} {quoted(word)}.", remedy)
    return found


@action("rot.lose", HARROWING, example="who=Bob fetter=locket")
class Lose(Action):
    """Lose a dot of a Fetter or a Passion."""

    who: Rot = field("The Rot.")
    fetter: str | None = field("The Fetter.", default=None)
    passion: str | None = field("Or the Passion.", default=None)

    def decide(self, ruling: Ruling) -> None:
        rot, word = self.who, self.fetter or self.passion
        if not word or (self.fetter and self.passion):
            raise BadValue("rot.lose takes either fetter or passion.", "Name one of the two.")
        tie: Tie = "fetter" if self.fetter else "passion"
        ties = rot.fetters if self.fetter else rot.passions
        label = on_sheet(rot, word, ties, tie.title(), HARROWING)
        ruling.emit(TieWeakened(who=rot.id, tie=tie, label=label, dots=ties[label] - 1))
        if label not in ties:
            depart(ruling, rot, tie, destruction=tie == "passion" and not ties)
