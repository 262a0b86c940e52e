"""What a correction changed, what a what-if would, and how two campaigns differ."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile
from typing import Any

from ...engine.audit.corrections import Change, Correction
from ...engine.audit.differences import Difference, differences
from ...engine.paths import Names, spoken
from ...engine.view import View
from ...events.base import Made
from ...events.errors import Unconfirmed
from ...projections.clock import show_time
from ...projections.history import Passage
from ...projections.state import State
from ...projections.words import counting
from ..blocks import Block, Heading, Line, Table, Tale
from . import Report
from .telling import asked, contrasted, entry_data, formerly, narrated, tale


def correction_report(view: View, correction: Correction) -> Report:
    """A correction that has been written."""
    seen = correction.for_players() if view.players else correction

    def blocks() -> Iterator[Block]:
        yield from (tale(Passage(entry), view.names) for entry in seen.entries[:1])
        yield from _consequences(seen, view.names, ("Before", "Now"))
        yield from (Line(notice, "warning") for notice in seen.notices)

    def data() -> dict[str, Any]:
        return {"entry": seen.number if seen.entries else None} | _data(
            seen, view.state, view.names
        )

    return Report(blocks, data)


def preview(view: View, asking: Unconfirmed) -> Iterator[Block]:
    """What the GM is being asked to agree to, beyond the question itself."""
    if isinstance(correction := asking.brings, Correction):
        seen = correction.for_players() if view.players else correction
        yield from _consequences(seen, _names(view, seen), ("Now", "If corrected"))


def whatif_report(view: View, supposed: Correction) -> Report:
    name = _names(view, supposed)
    # The settings go in as entries of their own, but the question is what they do to the rest.
    changes = list(dropwhile(_is_new_setting, supposed.changes))

    def blocks() -> Iterator[Block]:
        if changes:
            yield Heading(f"The first entry that differs is {changes[0].number}")
            yield from (_change(each, name, "Would be") for each in changes)
        else:
            yield Line("No entry would come out differently.")
        yield from _side_by_side(
            list(differences(supposed.before, supposed.after)), ("As it is", "What if")
        )
        yield Line("Nothing was written.", "faint")
        if view.players:
            yield Line("Any roll that was never really made has made-up dice here.", "faint")

    first = changes[0].number if changes else None
    return Report(blocks, lambda: {"first": first} | _data(supposed, view.state, name))


def diff_report(one: View, other: View, titles: tuple[str, str]) -> Report:
    shared, parting, found = one.diff(other)

    def blocks() -> Iterator[Block]:
        alike = counting(shared, "entry", "entries")
        if not parting:
            yield Line(f"They tell the same story, in {alike}.", "good")
        else:
            yield Line(f"They share {alike}, then part.")
            for title, view, entry in zip(titles, (one, other), parting[1:3], strict=True):
                yield Heading(title, minor=True)
                yield tale(Passage(entry), view.names) if entry else Line("It ends there.", "faint")
        yield from _side_by_side(found, titles)

    def data() -> dict[str, Any]:
        first = parting.number if parting else None
        same = not (parting or found)
        return {"same": same, "shared": shared, "first": first, "state": _state_data(found)}

    return Report(blocks, data)


def _is_new_setting(change: Change) -> bool:
    return not change.old and change.new is not None and change.new.action["type"] == "rule"


def _consequences(correction: Correction, name: Names, titles: tuple[str, str]) -> Iterator[Block]:
    if correction.changes:
        yield Heading("What changes", minor=True)
        yield from (_change(each, name, "Now") for each in correction.changes)
        yield from _side_by_side(list(differences(correction.before, correction.after)), titles)


def _change(change: Change, name: Names, label: str) -> Tale:
    number, old, new, refusal = change
    if old and new:
        was, now = contrasted(old, new, name)
        lines = formerly(was)
        lines += [line._replace(text=f"{label}: {line.text}") for line in now]
        if old.action != new.action:
            lines.insert(0, Line(asked(new, name), "warning"))
        return Tale(number, show_time(new.at), lines or [Line("Only its details differ.", "faint")])
    entry = old or new
    assert entry is not None
    lines = narrated(entry, name)
    if old:
        lines = formerly(lines)
    lines += [Line(f"No longer allowed: {refusal}", "bad")] if refusal else []
    return Tale(number, show_time(entry.at), lines, ["void" if old else "new"])


def _side_by_side(found: Sequence[Difference], titles: tuple[str, str]) -> Iterator[Block]:
    yield Heading("Today", minor=True)
    if found:
        yield Table(
            ["", *titles], [[path, spoken(one), spoken(other)] for path, one, other in found]
        )
    else:
        yield Line("Every sheet is the same.")


def _names(view: View, correction: Correction) -> Names:
    """Names for things that exist only if the correction is made, too."""
    events = (event for entry in correction.entries for event in entry.events)
    made = {event.id: event.name for event in events if isinstance(event, Made)}
    made |= {id: thing.name for id, thing in correction.after.things.items()}
    name = view.names
    return lambda id: made.get(id) or name(id)


def _data(correction: Correction, state: State, name: Names) -> dict[str, Any]:
    changes = [
        {
            "entry": each.number,
            "old": each.old and entry_data(each.old, state, name),
            "new": each.new and entry_data(each.new, state, name),
            "refusal": each.refusal,
        }
        for each in correction.changes
    ]
    found = list(differences(correction.before, correction.after))
    return {"changes": changes, "state": _state_data(found)}


def _state_data(found: Sequence[Difference]) -> dict[str, Any]:
    return {path: {"before": one, "after": other} for path, one, other in found}
