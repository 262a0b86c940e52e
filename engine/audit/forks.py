"""Branching a campaign. The branch keeps its parent's bytes up to the point where they part."""

from collections.abc import Iterator
from copy import copy

from ...events import links
from ...events.base import Number, Time
from ...events.core import Forked, Moved, Reseeded
from ...events.entry import Entry, following, rank
from ...events.writing import Scribe
from ...projections.clock import show_time
from ...projections.history import History, Spot
from ...projections.past import up_to
from ...projections.replay import Head, catch_up
from ..forms import Draft
from ..game import Game
from ..seed import commitment_to, key_of
from .corrections import correct
from .plans import FINAL, Plan


def branch(
    history: History, point: tuple[Spot | None, Time | None] | None, seed: str | None
) -> Iterator[bytes]:
    """The lines of a branch from just after an entry, from a time within one, or from now."""
    log = history.log
    end, latest, added, now = _parting(history, *point) if point else _whole(history.head)
    # The last line is sealed anew, for it may have been in the middle of an import.
    last, line = next(log.backward(end), (0, log.header_line))
    yield from (chunk for _, chunk in log.chunks(0, last))
    scribe = Scribe(log.link_before(last) if last else b"")
    yield scribe.seal(links.unsealed(line))
    yield scribe.batch(added)
    if seed is not None:
        period = history.head.state.dice.period + 1
        events = (
            Forked(period=period, commitment=commitment_to(key_of(seed, period))),
            Reseeded(period=period, seed=seed, secret=True),
        )
        number = following(latest, secret=False)
        yield scribe.line(Entry(entry=number, at=now, action={"type": "fork"}, events=events))


Parting = tuple[int, Number, list[Entry], Time]
"""How many of the parent's bytes to keep, the latest number, entries to add, and the time."""


def _whole(head: Head) -> Parting:
    return head.mark.offset, head.latest, [], head.state.clock.now


def _parting(history: History, spot: Spot | None, time: Time | None) -> Parting:
    shortened = _shortened(history.read(spot.offset), time) if spot and time is not None else None
    if spot and _cuts_a_correction(history, spot, shortened is not None):
        return _by_correction(history, spot, shortened)
    return _by_cutting(history, spot, shortened)


def _by_cutting(history: History, spot: Spot | None, shortened: Draft | None) -> Parting:
    log = copy(history.log)
    if spot is None or shortened:
        log.end = spot.offset if spot else log.start.offset
    else:
        log.file.seek(spot.offset)
        log.end = spot.offset + len(log.file.readline())
    head = catch_up(log, Head.opening(log))
    game = Game(head.state, head.latest)
    added = [game.play(shortened).entry()] if shortened else []
    return log.end, game.latest, added, game.state.clock.now


def _by_correction(history: History, spot: Spot, shortened: Draft | None) -> Parting:
    """A correction is all or nothing, so the branch keeps it whole and voids what follows."""
    _, *later = history.live_since(spot.line, spot.offset)
    removed = [entry.number for entry in later if entry.action["type"] not in FINAL]
    plan = Plan("fork", spot.number, removed, amended={spot.number: shortened} if shortened else {})
    head = history.head
    if not (removed or shortened):
        return _whole(head)
    cut = correct(history, plan, "The campaign branches before this.")
    latest = max(head.latest, cut.number, key=rank)
    return head.mark.offset, latest, list(cut.entries), cut.after.clock.now


def _cuts_a_correction(history: History, spot: Spot, shortened: bool) -> bool:
    log, first = history.log, spot.offset
    for offset, line in log.backward(spot.offset):
        if not links.says_more(line):
            break
        first = offset
    is_correction = any(rewind.offset == first for rewind in history.head.rewinds)
    return is_correction and (shortened or links.says_more(log.line_at(spot.offset)))


def _shortened(entry: Entry, time: Time) -> Draft | None:
    """An advance that stops at a time, if the entry is one that went past it."""
    if not any(isinstance(event, Moved) and event.to > time for event in entry.events):
        return None
    typed = [face for roll in up_to(entry, time).rolls if roll.typed for face in roll.faces]
    return Draft.from_log(entry.action).amended([("to", show_time(time)), ("dice", typed)])
