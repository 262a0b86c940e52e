"""Moving the clock, and firing each deadline that it passes."""

import re
from typing import ClassVar, Literal, get_args

from ...events.base import Id, Span, Time
from ...events.core import Moved, SceneStarted
from ...events.errors import BadValue, Refused
from ...events.hints import held
from ...projections.clock import END_OF_TIME, show_time
from ...projections.deadlines import Agenda, Deadline
from ...projections.words import key
from ..actions import Action, action, field
from ..due import agenda_of
from ..ruling import MOST_EVENTS, Ruling, TooMuch
from ..systems import Timer, systems_in
from .rules import SCENE

Landmark = Literal["next", "moon_end", "sunrise", "sunset"]


@action("advance", example="span='3 days'")
class Advance(Action):
    """Move the clock forward. Whatever falls due on the way happens, in order."""

    always_open: ClassVar[bool] = True
    alternatives: ClassVar[tuple[str, ...]] = ("span", "to")

    span: Span | None = field("How far.", default=None)
    to: Time | Landmark | None = field("Or until when. `next` is the next deadline.", default=None)
    pause: bool = field("Stop at the first instant that offers a player a choice.", default=False)

    @classmethod
    def field_for(cls, bare: str) -> str | None:
        return "to" if key(bare) in get_args(Landmark) or re.match(r"\d{4}[-/]", bare) else None

    def decide(self, ruling: Ruling) -> None:
        agenda = agenda_of(ruling.state)
        end = self._end(ruling, agenda)
        try:
            while (instant := agenda.next_time()) is not None and instant <= end:
                _move(ruling, instant)
                for count, deadline in enumerate(agenda.take(instant)):
                    if count > MOST_EVENTS:
                        raise RuntimeError(f"The timer of {deadline.timer.rule.id} never moves on")
                    _fire(ruling, deadline, agenda)
                if self.pause and ruling.offers:
                    _pause(ruling, end)
                    return
            _move(ruling, end)
        except TooMuch as limit:
            stops = [event.to for event in ruling.events if isinstance(event, Moved)]
            reach = stops[-2] if len(stops) > 1 else ruling.at
            limit.remedy = f"The clock can go as far as {show_time(reach)} in one step."
            raise

    def _end(self, ruling: Ruling, agenda: Agenda[Timer]) -> Time:
        clock = ruling.clock
        match self.span, self.to:
            case int(span), None:
                end = clock.after(span)
            case None, int(time):
                end = Time(time)
            case None, "next":
                if (deadline := agenda.next_time()) is None:
                    raise Refused("Nothing is due.", "Give a span or a time instead.")
                end = deadline
            case None, "moon_end":
                end = clock.moon_end
            case None, "sunrise":
                end = clock.next_sunrise
            case None, "sunset":
                end = clock.next_sunset
            case _:
                raise BadValue("advance takes either span or to.", "For example: advance 3 days")
        if end < clock.now:
            cause = f"The clock only moves forward, and it is already {show_time(clock.now)}."
            raise Refused(cause, "To change the past, use undo or amend.")
        if end > END_OF_TIME:
            raise Refused("That is past the clock's limit, the end of the year 9999.")
        return end


def _move(ruling: Ruling, to: Time) -> None:
    if to > ruling.clock.now:
        ruling.emit(Moved(to=to), openly=True)


def _fire(ruling: Ruling, deadline: Deadline[Timer], agenda: Agenda[Timer]) -> None:
    first, subject = len(ruling.events), deadline.subject
    ruling.secret = subject is not None and subject.secret
    deadline.timer.fire(ruling, subject or ruling.state)
    ruling.secret = False
    if agenda.follows_things:
        agenda.review({id for event in ruling.events[first:] for id in held(event, Id)})


def _pause(ruling: Ruling, end: Time) -> None:
    if ruling.clock.now < end:
        ruling.notice(f"Paused at {show_time(ruling.clock.now)}, short of {show_time(end)}.")
    for offer in ruling.offers:
        ruling.notice(offer)


@action("scene", SCENE, example="title='The ford at dusk'")
class Scene(Action):
    """Start a new scene."""

    title: str | None = field("What to call it.", default=None)

    def decide(self, ruling: Ruling) -> None:
        ruling.emit(SceneStarted(scene=ruling.clock.scene + 1, title=self.title))
        for system in systems_in(ruling.state):
            if system.on_scene:
                system.on_scene(ruling)
