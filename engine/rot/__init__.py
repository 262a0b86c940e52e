"""The Rots: wraiths who walk the Skinlands in stolen corpses."""

from ..systems import System
from .condition import comes_to
from .decay import Pay, decays, upkeep_falls_due
from .deeds import Act
from .downtime import SetPace, broods, on_scene, sun_rises
from .fates import Lose
from .forecast import pending
from .healing import Heal, Usury, mends
from .limbs import Animate, Attach
from .overrides import on_override, on_retire
from .roster import Rise
from .shadow import Catharsis, DarkPassion, Thorn
from .slumber import Slumber, Wake, wakes
from .stores import Regain, Spend
from .wounds import Attack, Damage

SYSTEM = System(
    name="rot",
    title="The Rots: wraiths in stolen corpses",
    actions=(
        *(Rise, Act, Attack, Damage, Heal, Attach, Animate, Slumber, Wake, Pay, Usury),
        *(SetPace, Catharsis, DarkPassion, Thorn, Spend, Regain, Lose),
    ),
    timers=(upkeep_falls_due, decays, comes_to, mends, wakes, broods, sun_rises),
    pending=pending,
    on_scene=on_scene,
    on_override=on_override,
    on_retire=on_retire,
)
