"""One entry in words."""

import shlex
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ...engine.paths import Names, plain, spoken
from ...events.base import Event, Id, Roll
from ...events.core import Moved
from ...events.entry import Entry
from ...projections.clock import show_span, show_time
from ...projections.history import Passage, Revision
from ...projections.state import State
from ..blocks import Line, Tale
from ..wording import wording_of


def told(event: Event, name: Names) -> list[Line]:
    wording = wording_of(event.type)
    said = wording.tell(event, name)
    lines = (
        [Line(said)]
        if isinstance(said, str)
        else [said]
        if isinstance(said, Line)
        else list(said or ())
    )
    if lines and isinstance(event, Roll):
        gist = wording.working(event).gist + ("; typed dice" if event.typed else "")
        lines[0] = lines[0]._replace(aside=gist)
    return lines


def narrated(entry: Entry, name: Names) -> list[Line]:
    """What happened. An advance gives each instant at which something did."""
    lines: list[Line] = []
    stops = [event.to for event in entry.events if isinstance(event, Moved)]
    if stops:
        lines.append(
            Line(
                f"Time passes to {show_time(stops[-1])}.", "faint", show_span(stops[-1] - entry.at)
            )
        )
    instant: list[Line] = []
    for event in entry.events:
        if isinstance(event, Moved):
            instant = [Line(f"At {show_time(event.to)}:", "faint")] if len(stops) > 1 else []
        elif said := told(event, name):
            if event.secret and not entry.secret:
                said = [line._replace(text=f"Secret: {line.text}") for line in said]
            lines += instant + said
            instant = []
    return lines or [Line(f"Nothing comes of {asked(entry, name)}.", "faint")]


def tale(passage: Passage, name: Names) -> Tale:
    entry = passage.entry
    lines = [*narrated(entry, name), *_grounds(entry)]
    for revision in passage.revisions:
        lines += _revised(revision, name)
    marks = {
        "secret": entry.secret,
        "void": not passage.live,
        "corrected": passage.live and passage.revisions,
    }
    if not passage.live:
        lines = [line._replace(tone="faint") if line.tone != "warning" else line for line in lines]
    return Tale(
        entry.number, show_time(entry.at), lines, [mark for mark, is_so in marks.items() if is_so]
    )


def contrasted(old: Entry, new: Entry, name: Names) -> tuple[list[Line], list[Line]]:
    """What is told only of the one version, and only of the other."""
    was, now = narrated(old, name), narrated(new, name)
    both = set(was) & set(now)
    return [line for line in was if line not in both], [line for line in now if line not in both]


def formerly(lines: Iterable[Line]) -> list[Line]:
    return [Line(f"Was: {line.text}", "faint", line.aside) for line in lines]


def cause_of(revision: Revision) -> str:
    """What a correction did to an entry, and why."""
    correction, old, new = revision.correction, revision.old, revision.new
    if new is None or old is None:
        verb = "Voided" if new is None else "Put in"
    else:
        verb = "Decided again" if old.action == new.action else "Amended"
    if correction is None:
        return f"{verb}."
    reason = correction.action.get("reason")
    return f"{verb} by entry {correction.number}" + (f": {reason}" if reason else ".")


def asked(entry: Entry, name: Names) -> str:
    """The action, as the words that would ask for it again."""
    fields = action_data(entry.action, name)
    words = (
        f"{field}={_typed(value)}" for field, value in fields.items() if field not in _UNSPOKEN
    )
    return " ".join([fields["type"], *words])


def action_data(value: Any, name: Names) -> Any:
    """A stored action, with its things by name."""
    if isinstance(value, list):
        return [action_data(each, name) for each in value]
    if not isinstance(value, Mapping):
        return value
    if isinstance(value.get("id"), str) and value.keys() <= {"id", "field"}:
        return ".".join([name(Id(value["id"])), *([value["field"]] if "field" in value else [])])
    return {field: action_data(each, name) for field, each in value.items()}


def entry_data(entry: Entry, state: State, name: Names) -> dict[str, Any]:
    return {
        "entry": entry.number,
        "at": show_time(entry.at),
        "action": action_data(entry.action, name),
        "story": [line.text for line in narrated(entry, name)],
        "events": [plain(event, type(event), state, name) for event in entry.events],
    }


def passage_data(passage: Passage, state: State, name: Names) -> dict[str, Any]:
    revisions = [
        {
            "correction": each.correction.number if each.correction else None,
            "reason": each.correction.action.get("reason") if each.correction else None,
            "old": each.old and entry_data(each.old, state, name),
            "new": each.new and entry_data(each.new, state, name),
        }
        for each in passage.revisions
    ]
    return entry_data(passage.entry, state, name) | {
        "void": not passage.live,
        "revisions": revisions,
    }


_UNSPOKEN = ("type", "reason", "ref")


def _typed(value: Any) -> str:
    text = ",".join(map(spoken, value)) or "none" if isinstance(value, list) else spoken(value)
    return text if text.replace(",", "").isalnum() else shlex.quote(text)


def _grounds(entry: Entry) -> Iterator[Line]:
    for label, field in (("Reason", "reason"), ("Post", "ref")):
        if field in entry.action:
            yield Line(f"{label}: {entry.action[field]}", "faint")


def _revised(revision: Revision, name: Names) -> Iterable[Line]:
    yield Line(cause_of(revision), "warning")
    if revision.old and revision.new:
        was, _ = contrasted(revision.old, revision.new, name)
        yield from formerly(was)
