"""The cursed werewolves: house rules for Werewolf: The Apocalypse."""

from ..systems import System
from .bite import Bite
from .change import Change, Feed, Revert, change_ends, strain_eases
from .characters import AddCharacter, GiveRage
from .deeds import Attempt
from .forecast import pending
from .frenzy import Calm
from .ghosts import Die, Haunt, Kill, ghost_returns
from .moonrise import HoldBack, Provoke, hour_ends, sun_rises, sun_sets
from .overrides import on_override, on_retire
from .powers import Fade, UseTrait
from .sleep import Sleep, Wake, Ward, ward_ends
from .trance import Emerge, EnterTrance, trance_ripens
from .virtues import Sin, TryCourage

SYSTEM = System(
    name="garou",
    title="The cursed werewolves",
    actions=(
        *(AddCharacter, Attempt, GiveRage, Provoke, HoldBack, Sleep, Wake, Ward, Feed, Revert),
        *(Change, Calm, Sin, TryCourage, UseTrait, Fade, Bite, Kill, Die, Haunt),
        *(EnterTrance, Emerge),
    ),
    timers=(
        *(sun_sets, sun_rises, hour_ends, ward_ends, change_ends, strain_eases),
        *(ghost_returns, trance_ripens),
    ),
    pending=pending,
    on_override=on_override,
    on_retire=on_retire,
)
