"""Taking up a trail, following unwary prey, and changing a chase on the way."""

from typing import Annotated, Literal

from ...events.base import Span
from ...events.errors import BadValue
from ...events.forsaken import ChaseBegan, ChaseChanged, Terrain, TrailHeld, Weather
from ...projections.forsaken import Character, Chase, Miles, Strength
from ...projections.state import Between, Count
from ..actions import Action, Rolling, action, field
from ..ruling import Ruling
from ..shaping import Interval
from ..systems import timer
from .chases import SKILL, check_gap, end_chase, hunters_dice, sides, time_to_cover
from .cold import retime_fading
from .conditions import give_condition
from .contest import begin_contest
from .d10 import roll
from .rules import CONTESTED, TRAIL, UNCONTESTED
from .traits import titled

Boon = Literal["half_time", "invisible_predator"]


@action("forsaken.track", TRAIL, example="name=Run hunter=Mara prey=Poacher terrain=wild miles=2")
class Track(Rolling):
    """Begin a chase. In a contested one, `modifier` goes on each of the hunter's rolls."""

    without_a_roll = (
        "A contested chase rolls as time passes. Begin it, then ask for the odds of `advance`, "
        "with a span that reaches the next rolls: `due` says when they are."
    )

    name: str = field("What to call the chase.")
    hunter: Character = field("Who follows.")
    prey: Character = field("Who is followed.")
    terrain: Terrain = field("Where the trail runs.")
    contested: bool = field("Whether the prey knows, and tries to shake her off.", default=False)
    trail: Strength = field("How strong the trail is.", default=0)
    age: Count = field("How many days old it is.", default=0)
    bleeding: bool = field("Whether the prey is bleeding.", default=False)
    hopeless: bool = field("Whether no ordinary tracker could follow it.", default=False)
    gift: bool = field("Whether she has a Gift for a hopeless trail.", default=False)
    miles: Miles = field("How far apart they are.", default=1.0)
    takes: Span | None = field("How long a find takes, if not an hour a mile.", default=None)
    choice: Boon = field("What she takes for an exceptional success.", default="half_time")
    weather: Weather = field("What wears a contested trail away.", default="mild")
    modifier: Annotated[int, Between(-50, 50)] = field("The GM's own adjustment.", default=0)

    def decide(self, ruling: Ruling) -> None:
        self._check_trail()
        began = ChaseBegan(
            **ruling.new(self.name),
            hunter=self.hunter.id,
            prey=self.prey.id,
            terrain=self.terrain,
            weather=self.weather,
            miles=self.miles,
            takes=time_to_cover(self.miles) if self.takes is None else self.takes,
            trail=self.trail,
            age=self.age,
            bleeding=self.bleeding,
            modifier=self.modifier,
        )
        ruling.emit(began)
        chase = ruling.state.get(Chase, began.id)
        if self.contested:
            begin_contest(ruling, chase)
        else:
            _follow(ruling, chase, self.choice)

    def _check_trail(self) -> None:
        hunter, prey = self.hunter, self.prey
        check_gap(self.miles)
        if hunter is prey:
            raise TRAIL.refusal(f"{hunter.name} is both hunter and prey.", "Name two characters.")
        if self.hopeless and not (self.gift or hunter.quarry == prey.id):
            remedy = f"It takes the taste of {prey.name}'s blood, or a Gift: gift=yes."
            raise TRAIL.refusal(f"The trail is hopeless for {hunter.name}.", remedy)


def _follow(ruling: Ruling, chase: Chase, boon: Boon) -> None:
    (hunter, prey), skill = sides(ruling.state, chase), SKILL[chase.terrain]
    cunning = UNCONTESTED.modifier(-prey.skills.get(skill, 0), f"the prey's {titled(skill)}")
    dice = [*hunters_dice(ruling.state, chase, UNCONTESTED), cunning]
    rolled = roll(ruling, UNCONTESTED, hunter, dice, about=chase)
    if not rolled.successes:
        end_chase(ruling, chase, "lost", UNCONTESTED)
        if rolled.outcome == "dramatic_failure":
            give_condition(ruling, hunter, "lost_tracker", UNCONTESTED)
        return
    exceptional = rolled.outcome == "exceptional"
    hold_trail(ruling, chase, halved=exceptional and boon == "half_time")
    if exceptional and boon == "invisible_predator":
        give_condition(ruling, hunter, boon, UNCONTESTED)


def hold_trail(ruling: Ruling, chase: Chase, halved: bool = False) -> None:
    if takes := (chase.takes + 1) // 2 if halved else chase.takes:
        ruling.emit(TrailHeld(chase=chase.id, find_due=ruling.clock.after(takes), halved=halved))
    else:
        end_chase(ruling, chase, "found", UNCONTESTED)


@timer(UNCONTESTED, Chase, due=lambda chase: chase.find_due, says="the prey is found")
def prey_is_found(ruling: Ruling, chase: Chase) -> None:
    end_chase(ruling, chase, "found", UNCONTESTED)


@action("forsaken.chase", CONTESTED, example="name=Run weather=heavy_rain miles=0.5")
class ChangeChase(Action):
    """Change a chase that is under way. Rolls that are already due keep their time."""

    name: Chase = field("The chase.")
    weather: Weather | None = field("The weather now. It cancels `fades`.", default=None)
    fades: Interval | None = field("How long a spoor lasts, whatever the weather.", default=None)
    terrain: Terrain | None = field("Where the trail runs now. The need stays.", default=None)
    miles: Miles | None = field("How far apart they are, from the next rolls on.", default=None)
    contested: bool = field("Whether the prey has now noticed.", default=False)

    def decide(self, ruling: Ruling) -> None:
        chase = self.name
        if self.miles is not None:
            check_gap(self.miles)
        if self.weather or self.fades or self.terrain or self.miles:
            self._change(ruling, chase)
        elif not self.contested:
            remedy = "Give weather, fades, terrain, miles or contested=yes."
            raise BadValue("forsaken.chase has nothing to change.", remedy)
        if self.contested and chase.contested:
            ruling.notice(f"{chase.name} was contested already, so its spoor and rolls run on.")
        elif self.contested:
            begin_contest(ruling, chase)

    def _change(self, ruling: Ruling, chase: Chase) -> None:
        ruling.emit(
            ChaseChanged(
                chase=chase.id,
                weather=self.weather,
                fades=self.fades,
                terrain=self.terrain,
                miles=self.miles,
            )
        )
        retime_fading(ruling, chase)
