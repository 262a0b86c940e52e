"""The actions and rules that every campaign has, whatever its systems."""

from ..systems import System
from .gm import ChangeRule, Override
from .table import Note, PlainRoll, Reveal
from .things import Rename, Retire, Unveil
from .time import Advance, Scene

SYSTEM = System(
    name="core",
    title="The clock and the table",
    actions=(Advance, Scene, Note, PlainRoll, Override, ChangeRule, Rename, Retire, Unveil, Reveal),
)
