"""Why: one ruling in full, or every change that led to a value."""

from collections.abc import Iterator
from typing import Any

from ...engine.paths import Names, spoken
from ...engine.reliance import cited
from ...engine.rules import total
from ...engine.systems import rule_named
from ...engine.view import View
from ...events.base import Roll
from ...events.core import Draw
from ...events.entry import Entry, looks_like_a_number
from ...events.errors import Unknown
from ...projections.clock import show_time
from ...projections.history import Passage
from ..blocks import Block, Facts, Heading, Line, Table, Tale
from ..wording import Working, signed, spaced, wording_of
from . import Report, numbered
from .rulebook import marked_id, setting_words
from .telling import asked, cause_of, narrated, passage_data, told


def why_report(view: View, question: str) -> Report:
    """The question is an entry's number, `last`, or a path."""
    question = numbered(view, question)
    if looks_like_a_number(question):
        return ruling_report(view, view.why(question))
    return trail_report(view, question)


def ruling_report(view: View, passage: Passage) -> Report:
    def data() -> dict[str, Any]:
        entry = passage.entry
        rules = {id: text for id, _, text in _rules(entry)}
        relied = [{"name": name, "value": value} for name, value in _relied(entry, view.names)]
        return passage_data(passage, view.state, view.names) | {"rules": rules, "relied": relied}

    return Report(lambda: _ruling(view, passage), data)


def trail_report(view: View, path: str) -> Report:
    steps, name = view.trail(path), view.names

    def blocks() -> Iterator[Block]:
        yield Heading(f"{path} is {spoken(view.get(path))}")
        for step in steps:
            change = f"{spoken(step.old)} → {spoken(step.new)}"
            first = step is steps[0] and step.old is None
            lines = [Line(spoken(step.new) if first else change, aside=show_time(step.at))]
            said = told(step.event, name) if step.event else []
            lines += [line._replace(tone="faint") for line in said] or [
                Line(asked(step.entry, name), "faint")
            ]
            if reason := step.entry.action.get("reason"):
                lines.append(Line(f"Reason: {reason}", "faint"))
            yield Tale(step.entry.number, show_time(step.at), lines)
        if not steps:
            yield Line("No entry has changed it.", "faint")

    def data() -> dict[str, Any]:
        changes = [
            {"entry": each.entry.number, "at": show_time(each.at), "old": each.old, "new": each.new}
            for each in steps
        ]
        return {"path": path, "value": view.get(path), "changes": changes}

    return Report(blocks, data)


def itemised(working: Working) -> Iterator[Block]:
    for title, modifiers in working.sums:
        if modifiers:
            rows = [[signed(each.amount), each.note, _marked(each.rule)] for each in modifiers]
            yield Table(["", title, "Rule"], [*rows, [signed(total(modifiers)), "in all", ""]])


def _ruling(view: View, passage: Passage) -> Iterator[Block]:
    entry, name = passage.entry, view.names
    marks = ["secret"] * entry.secret + ["void"] * (not passage.live)
    moon = view.state.clock.moon_at(entry.at)
    yield Heading(f"Entry {entry.number}", ", ".join(marks))
    yield Facts(
        [
            ("Asked", asked(entry, name)),
            ("When", f"{show_time(entry.at)}, in moon {moon}"),
            ("Reason", entry.action.get("reason", "")),
            ("Post", entry.action.get("ref", "")),
        ]
    )
    for roll in entry.rolls:
        yield from _roll(roll, name)
    yield Heading("What happened", minor=True)
    yield from narrated(entry, name)
    for revision in passage.revisions:
        yield Heading(cause_of(revision), minor=True)
        for label, version in (("Before", revision.old), ("After", revision.new)):
            if version:
                yield Line(f"{label}: {asked(version, name)}", "warning")
                yield from narrated(version, name)
    if relied := list(_relied(entry, name)):
        yield Heading("House rules and overrides in force", minor=True)
        yield Facts(relied)
    if rules := list(_rules(entry)):
        yield Heading("The rules", minor=True)
        yield Facts([(label, text) for _, label, text in rules])


def _roll(roll: Roll, name: Names) -> Iterator[Block]:
    working = wording_of(roll.type).working(roll)
    roller = f"{name(roll.who)}'s roll" if roll.who else "The roll"
    yield Heading(f"{roller} for {roll.rule}", "secret" if roll.secret else "", minor=True)
    what = "Cards" if isinstance(roll, Draw) else f"{len(roll.faces)}d{roll.sides}"
    source = "typed at the table" if roll.typed else f"seeded, at {roll.address}"
    outcome = name(roll.outcome) if roll.type == "picked" else spaced(roll.outcome)  # type: ignore[arg-type]
    faces = f"{' '.join(map(str, roll.faces))} ({source})" if roll.faces else "no dice"
    yield Facts([(what, faces), ("Result", working.gist), ("Outcome", outcome)])
    yield from itemised(working)


def _relied(entry: Entry, name: Names) -> Iterator[tuple[str, str]]:
    for each in entry.relied:
        what = f"{name(each.thing)}.{each.name}" if each.thing else each.name
        yield what, f"{each.value}, {'overridden' if each.thing else 'set'} in entry {each.entry}"


def _rules(entry: Entry) -> Iterator[tuple[str, str, str]]:
    """Each cited rule, then its settings as they stood: an id, a label and some words."""
    changed = {each.name: each.value for each in entry.relied if not each.thing}
    for id in cited(entry.events):
        try:
            rule = rule_named(id)
        except Unknown:
            yield id, id, "This rule is no longer in the rulebook."
            continue
        yield id, marked_id(rule), rule.text
        for setting in rule.settings:
            if not setting.row:
                yield (
                    setting.name,
                    f"  {setting.name}",
                    setting_words(setting, changed.get(setting.name)),
                )


def _marked(id: str) -> str:
    try:
        return marked_id(rule_named(id))
    except Unknown:
        return id
