"""Noticing that a forum post is being answered twice."""

from collections.abc import Sequence

import orjson

from ..events.entry import Entry
from .view import View


def repeats(view: View, entries: Sequence[Entry]) -> list[str]:
    """A warning for each entry whose action, `ref` and all, already stands in the log."""
    asked = {_spelled(entry): entry.action["ref"] for entry in entries if "ref" in entry.action}
    if not asked:
        return []
    refs = set(asked.values())
    needle = b'"ref":' + (orjson.dumps(refs.pop()) if len(refs) == 1 else b"")
    warnings = []
    with view.history() as history:
        found = {offset: history.read(offset) for offset, _ in history.log.find(needle)}
        found = {offset: entry for offset, entry in found.items() if _spelled(entry) in asked}
        for spot in history.live_spots() if found else ():
            if entry := found.get(spot.offset):
                action = entry.action
                warnings.append(
                    f"Entry {spot.number} is this same {action['type']}, for {action['ref']}."
                )
    return warnings


def _spelled(entry: Entry) -> bytes:
    return orjson.dumps(entry.action, option=orjson.OPT_SORT_KEYS)
