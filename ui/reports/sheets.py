"""The state: every sheet, one sheet, or one value."""

from collections.abc import Iterator
from typing import Any

from ...engine.paths import plain, spoken, start_of
from ...engine.view import View, When
from ...events.registry import system_of
from ...projections.clock import Clock, show_time
from ...projections.state import State, Thing
from ...projections.words import caseless
from ..blocks import Block, Card, Facts, Heading, Line
from ..wording import spaced, system_wording, wording_of
from . import Report, numbered


def state_report(view: View, path: str | None = None, at: When | None = None) -> Report:
    moment = view.moment(numbered(view, at))
    state = moment.state
    if path is None:
        return Report(lambda: overview(state), lambda: state_data(state))
    root, steps = start_of(path, state)
    if isinstance(root, Thing) and not steps:
        return Report(lambda: [sheet(root, state)], lambda: sheet_data(root, state))
    value = moment.get(path)
    if caseless(path) == "clock":
        return Report(lambda: [now(state.clock)], lambda: value)
    return Report(lambda: [Line(spoken(value))], lambda: value)


def now(clock: Clock) -> Heading:
    waxing = "" if clock.eighth in (0, 4) else "waxing " if clock.eighth < 4 else "waning "
    sky = f"{'night' if clock.night else 'day'}, {waxing}{clock.phase} moon"
    return Heading(show_time(clock.now), f"moon {clock.moon}, scene {clock.scene}, {sky}")


def overview(state: State) -> Iterator[Block]:
    yield now(state.clock)
    if not state.things:
        yield Line("Nobody is here yet. `moonledger actions` lists what you can do.", "faint")
    for system in state.systems:
        if at_a_glance := system_wording(system).overview:
            yield from at_a_glance(state)
        else:
            things = (each for each in state.things.values() if system_of(each.type) == system)
            yield from (sheet(thing, state) for thing in things if not thing.retired)
    if state.settings:
        yield Heading("House rules", minor=True)
        yield Facts([(name, change.shown) for name, change in state.settings.items()])


def summaries(state: State) -> Iterator[Block]:
    for system in state.systems:
        yield from system_wording(system).summary(state)


def sheet(thing: Thing, state: State) -> Card:
    card = wording_of(thing.type).sheet(thing, state)
    marks = ["secret"] * (thing.secret and "(secret)" not in card.title) + [
        "retired"
    ] * thing.retired
    overridden = ", ".join(
        f"{spaced(name)} in entry {change.entry}"
        for name, change in state.overrides.get(thing.id, {}).items()
    )
    blocks = [*card.blocks, Facts([("Overridden", overridden)])] if overridden else card.blocks
    return Card(card.title, ", ".join([card.subtitle, *marks]), blocks)


def state_data(state: State) -> dict[str, Any]:
    return {thing.name: sheet_data(thing, state) for thing in state.things.values()}


def sheet_data(thing: Thing, state: State) -> dict[str, Any]:
    fields: dict[str, Any] = plain(thing, type(thing), state)
    return fields | {mark: True for mark in ("secret", "retired") if getattr(thing, mark)}
