"""The wolf-pack forum game: one chapter a week, one moon a chapter."""

from ..systems import System
from .battle import Declare, JoinBattle
from .forecast import pending
from .gatherings import this_moons
from .hunt import Hunt
from .land import Chart, Lease, MarkLand
from .moon import moon_ends
from .overrides import on_override, on_retire
from .roster import AddWolf, Found, Promote
from .rounds import FightRound
from .spirits import FindOmen, GrantPower
from .toll import Cull
from .wounds import Injure

SYSTEM = System(
    name="pack",
    title="The wolf-pack forum game",
    actions=(
        *(Found, AddWolf, Chart, Hunt, MarkLand, Lease, JoinBattle, Declare, FightRound),
        *(Injure, Promote, Cull, GrantPower, FindOmen),
    ),
    timers=(moon_ends,),
    pending=pending,
    readings={"gatherings": this_moons},
    on_override=on_override,
    on_retire=on_retire,
)
