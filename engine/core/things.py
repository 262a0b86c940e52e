"""What can be done to anything that has a name."""

from typing import ClassVar

from ...events.core import Renamed, Retired, Unveiled
from ...events.errors import Refused
from ...events.registry import system_of
from ...projections.state import Thing
from ..actions import Action, EvenGone, action, field
from ..ruling import Ruling
from ..systems import system_named


@action("rename", example="name=Ash to='Ash Longfang'")
class Rename(Action):
    """Give a thing a new name. Its history and its dice stay its own."""

    name: EvenGone[Thing] = field("Which.")
    to: str = field("The new name.")

    def decide(self, ruling: Ruling) -> None:
        new = ruling.free_name(self.to, self.name)
        ruling.emit(Renamed(thing=self.name.id, old=self.name.name, new=new))


@action("retire", example="name=Ash")
class Retire(Action):
    """Take a thing out of play. Nothing more falls due for it, and its name stays taken."""

    name: EvenGone[Thing] = field("Which.")

    def decide(self, ruling: Ruling) -> None:
        if self.name.retired:
            raise Refused(f"{self.name.name} is already retired.")
        if on_retire := system_named(system_of(self.name.type)).on_retire:
            on_retire(ruling, self.name)
        ruling.emit(Retired(thing=self.name.id))


@action("unveil", example="name=Ash")
class Unveil(Action):
    """Make a secret thing known, as it is now. Its secret entries stay secret."""

    always_open: ClassVar[bool] = True

    name: EvenGone[Thing] = field("Which.")

    def decide(self, ruling: Ruling) -> None:
        if not self.name.secret:
            raise Refused(f"{self.name.name} is no secret.")
        ruling.emit(Unveiled(thing=self.name.id, name=self.name.name), openly=True)
