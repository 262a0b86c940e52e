"""House rules for Warhammer Fantasy Roleplay, fourth edition."""

from ..systems import System
from .beasts import Command, WoundBeast, beast_comes, beast_goes
from .bleeding import bleeds
from .cards import Prepare, ReadCards
from .channelling import ChannelSpell, Release, unfinished_spells
from .characters import AddCharacter
from .d100 import MakeTest
from .environments import Chart
from .king import Summon
from .overrides import on_override, on_retire
from .wounds import Damage, Treat

SYSTEM = System(
    name="wfrp",
    title="House rules for Warhammer Fantasy Roleplay",
    actions=(
        *(AddCharacter, MakeTest, ChannelSpell, Release, Damage, Treat, Prepare, ReadCards),
        *(Chart, Summon, Command, WoundBeast),
    ),
    timers=(bleeds, beast_comes, beast_goes),
    pending=unfinished_spells,
    on_override=on_override,
    on_retire=on_retire,
)
