"""What a correction means to change, worked out from the GM's words."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from attrs import Factory, define, evolve

from ...events.base import Number
from ...events.core import Corrected
from ...events.entry import Entry, read_number
from ...events.errors import BadValue, Refused
from ...projections.history import History, Passage
from ..forms import Draft

FINAL = {
    "reveal": "A reveal cannot be changed or undone: players have seen its key.",
    "fork": "The start of a branch cannot be changed or undone.",
}


@define
class Plan:
    type: str
    """What the log calls it: undo, amend, insert or fork."""
    target: Number
    removed: list[Number] = Factory(list)
    restored: list[Entry] = Factory(list)
    amended: dict[Number, Draft] = Factory(dict)
    late: Sequence[Draft] = ()
    """New actions, to go in front of the target."""

    def dropping(self, history: History, entries: Iterable[Number]) -> "Plan":
        for number in (standing(history, each).number for each in entries):
            if number == self.target or number in self.amended:
                raise BadValue(f"Entry {number} is the one being corrected.", "Drop only others.")
            self.removed += [number] * (number not in self.removed)
        return self


def to_undo(history: History, entry: Number | None) -> Plan:
    if entry is None:
        if (last := history.last()) is None:
            raise Refused("There is nothing to undo.")
        entry = last.number
    passage = history.passage(read_number(entry))
    found = passage.entry
    if found.correction:
        return _reversal(history, found, found.correction)
    return Plan("undo", found.number, removed=[_changeable(history, passage).number])


def to_amend(history: History, entry: Number, changes: Iterable[tuple[str, Any]]) -> Plan:
    old, changes = standing(history, entry), list(changes)
    draft = Draft.from_log(old.action)
    if any(draft.form.field(word).name == "secret" for word, _ in changes):
        raise Refused("An entry's secrecy cannot be amended.", "Undo it, and post it again.")
    return Plan("amend", old.number, amended={old.number: draft.amended(changes)})


def to_insert(history: History, before: Number, drafts: Sequence[Draft]) -> Plan:
    if any(draft.form.cls.type in FINAL for draft in drafts):
        raise Refused("A reveal cannot be posted late.", "Reveal now instead.")
    passage = history.passage(read_number(before))
    return Plan("insert", _live(passage), late=drafts)


def to_suppose(
    history: History,
    entry: Number,
    changes: Sequence[tuple[str, Any]],
    rules: Mapping[str, Any],
    without: bool,
) -> Plan:
    if without == bool(changes) and (without or not rules):
        remedy = "Change a field or a rule, or ask how things would be without the entry."
        raise BadValue("That is not one thing to suppose.", remedy)
    settings = [Draft("rule", [("name", name), ("value", raw)]) for name, raw in rules.items()]
    if not (without or changes):
        return to_insert(history, entry, settings)
    plan = to_undo(history, entry) if without else to_amend(history, entry, changes)
    return evolve(plan, late=to_insert(history, entry, settings).late) if settings else plan


def standing(history: History, entry: Number) -> Entry:
    """A live action that may be changed, with all that it holds."""
    return _changeable(history, history.passage(read_number(entry)))


def _changeable(history: History, passage: Passage) -> Entry:
    found = history.read(history.versions(_live(passage))[-1])
    if found.action["type"] in FINAL:
        raise Refused(FINAL[found.action["type"]]).at(f"entry {found.number}")
    return found


def _live(passage: Passage) -> Number:
    number = passage.entry.number
    if corrected := passage.entry.correction:
        remedy = f"Undo it, or name an action such as entry {corrected.target}."
        raise Refused(f"Entry {number} is a correction.", remedy)
    if not passage.live:
        raise Refused(f"Entry {number} is void.", f"To bring it back, undo {_last_cause(passage)}.")
    return number


def _reversal(history: History, correction: Entry, corrected: Corrected) -> Plan:
    """Put back whatever a correction did that still stands."""
    plan = Plan("undo", correction.number)
    for number in (*corrected.removed, *corrected.added, *corrected.amended):
        passage = history.passage(number)
        if number in corrected.removed:
            plan.restored += [] if passage.live else [passage.entry]
        elif number in corrected.added:
            plan.removed += [number] * passage.live
        elif reverted := _before_amendment(passage, correction):
            plan.amended[number] = reverted
    if not (plan.removed or plan.restored or plan.amended):
        raise Refused(f"What entry {correction.number} did has been undone already.")
    return plan


def _before_amendment(passage: Passage, correction: Entry) -> Draft | None:
    now = passage.entry
    for revision in passage.revisions:
        old, new = revision.old, revision.new
        if revision.correction == correction and old and new and now.action != old.action:
            if not passage.live or now.action != new.action:
                cause = f"Entry {now.number} has been corrected again since."
                raise Refused(cause, f"First undo {_last_cause(passage)}.")
            return Draft.from_log(old.action)
    return None


def _last_cause(passage: Passage) -> str:
    for each in reversed(passage.revisions):
        if each.correction and not (each.old and each.new and each.old.action == each.new.action):
            return f"entry {each.correction.number}"
    return "the correction"
