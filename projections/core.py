"""The folds of the core's events."""

from copy import copy

from ..events import core
from ..events.hints import fields_of
from .fold import folds
from .state import Change, State
from .storage import structure

SKY = {
    "clock.new_moon": "new_moon",
    "clock.sunrise": "sunrise",
    "clock.sunset": "sunset",
    "clock.scene.ends_at_sunrise": "sunrise_ends_scene",
}


@folds
def moved(state: State, event: core.Moved) -> None:
    state.clock.now = event.to


@folds
def scene_started(state: State, event: core.SceneStarted) -> None:
    state.clock.counted_scenes, state.clock.counted_at = event.scene, state.clock.now


@folds
def overridden(state: State, event: core.Overridden) -> None:
    thing = state.things[event.thing]
    value = structure(event.value, fields_of(type(thing))[event.field])
    setattr(thing, event.field, value)
    change = Change(copy(event.value), event.new, event.entry)
    state.overrides.setdefault(event.thing, {})[event.field] = change


@folds
def override_ended(state: State, event: core.OverrideEnded) -> None:
    del state.overrides[event.thing][event.field]
    if not state.overrides[event.thing]:
        del state.overrides[event.thing]


@folds
def setting_changed(state: State, event: core.SettingChanged) -> None:
    state.settings[event.name] = Change(event.value, event.new, event.entry)
    if event.name in SKY:
        clock = state.clock
        clock.counted_scenes, clock.counted_at = clock.scene, clock.now
        setattr(clock, SKY[event.name], event.value)


@folds
def renamed(state: State, event: core.Renamed) -> None:
    state.call(state.things[event.thing], event.new)


@folds
def retired(state: State, event: core.Retired) -> None:
    state.things[event.thing].retired = True


@folds
def unveiled(state: State, event: core.Unveiled) -> None:
    thing = state.things[event.thing]
    thing.secret, thing.known_as = False, event.name
    state.hidden.discard(thing.id)


@folds
def revealed(state: State, event: core.Revealed) -> None:
    _begin_period(state, event.period + 1)


@folds
def forked(state: State, event: core.Forked) -> None:
    _begin_period(state, event.period)


@folds
def reseeded(state: State, event: core.Reseeded) -> None:
    state.dice.seeds[event.period] = event.seed


@folds
def corrected(state: State, event: core.Corrected) -> None:
    for address in event.freed:
        state.dice.pin(address)


def _begin_period(state: State, period: int) -> None:
    state.period = period
    # A correction goes over old reveals again, but its new dice come from the unrevealed key.
    state.dice.period = max(state.dice.period, period)
