"""Werewolf: The Forsaken: regeneration, senses and tracking."""

from ..systems import System
from .blood import Place, Taste, blood_fades
from .characters import AddCharacter, FirstChange, Shift, senses_return
from .cold import spoor_fades
from .conditions import Resolve
from .contest import Dramatize, both_roll
from .hazards import Poison, Witness
from .healing import CLOCKS, Regenerate
from .health import Damage
from .overrides import on_override, on_retire
from .perception import Perceive, Scent
from .pool import RollPool
from .reminders import pending
from .resources import Regain
from .senses import UseSenses
from .tracking import ChangeChase, Track, prey_is_found

SYSTEM = System(
    name="forsaken",
    title="Werewolf: The Forsaken",
    actions=(
        *(AddCharacter, RollPool, Damage, Regenerate, Shift, Poison, Witness, FirstChange),
        *(UseSenses, Perceive, Scent, Taste, Place, Track, ChangeChase, Dramatize, Resolve, Regain),
    ),
    timers=(*CLOCKS, senses_return, blood_fades, prey_is_found, spoor_fades, both_roll),
    pending=pending,
    on_override=on_override,
    on_retire=on_retire,
)
