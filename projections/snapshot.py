"""A disposable head, saved beside a long log. It saves time, and never changes an answer."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import orjson

from ..events import links, registry
from ..events.diagnostics import trace
from ..events.errors import MoonledgerError
from ..events.log import Log, Mark
from ..events.store import beside, drafted
from .replay import Head, Rewind, catch_up
from .storage import dump_state, load_state

WORTH_SAVING = 1 << 17
"""A snapshot is written once replay has had to fold this many bytes."""


def latest(log: Log) -> Head:
    """The head at the end of the log, by way of the snapshot if it still counts."""
    head = load(log, by=log.end) or Head.opening(log)
    saved = head.mark.offset
    caught_up = catch_up(log, head)
    folded = log.end - (saved if caught_up is head else 0)
    trace("replayed", lines=caught_up.mark.line, bytes_folded=folded)
    if log.path and folded >= WORTH_SAVING:
        with suppress(OSError):
            _save(log, log.path, caught_up)
    return caught_up


def load(log: Log, by: int) -> Head | None:
    """The snapshot, if it counts and goes no further than an offset."""
    if log.path is None:
        return None
    with suppress(OSError, MoonledgerError):
        line = beside(log.path, "snapshot").read_bytes().removesuffix(b"\n")
        if links.holds(b"snapshot", line):
            stored = orjson.loads(line)
            if stored["build"] == _build(stored["systems"]):
                offset, number = stored["mark"]
                if offset <= by and stored["covers"] == _digest(log, offset):
                    mark = Mark(offset, number, log.link_before(offset))
                    rewinds = [Rewind(*rewind) for rewind in stored["rewinds"]]
                    state = load_state(stored["state"])
                    return Head(state, mark, stored["latest"], rewinds, stored["unmade"])
        trace("snapshot does not count")
    return None


def _save(log: Log, path: Path, head: Head) -> None:
    if not log.runs_through(head.mark):
        return  # The next writer ends this line, which moves the mark.
    stored = {
        "systems": head.state.systems,
        "build": _build(head.state.systems),
        "mark": head.mark[:2],
        "covers": _digest(log, head.mark.offset),
        "latest": head.latest,
        "rewinds": head.rewinds,
        "unmade": head.unmade,
        "state": dump_state(head.state),
    }
    json = orjson.dumps(stored, default=tuple, option=orjson.OPT_NON_STR_KEYS)
    with drafted(path) as draft:
        draft.write_bytes(links.seal(b"snapshot", json) + b"\n")
        draft.replace(beside(path, "snapshot"))
        trace("snapshot saved", line=head.mark.line)


def _digest(log: Log, until: int) -> str:
    digest = sha256()
    for _, chunk in log.chunks(0, until):
        digest.update(chunk)
    return digest.hexdigest()


def _build(systems: list[str]) -> str:
    """A fingerprint of all the code that could fold this log differently."""
    package = Path(__file__).parent.parent
    sources = [*package.glob("events/*.py"), *package.glob("projections/*.py")]
    for system in set(systems) - set(registry.BUNDLED):
        module = Path(registry.load(system, "projections").__file__ or "")
        sources += module.parent.rglob("*.py") if module.stem == "__init__" else [module]
    return sha256(b"".join(source.read_bytes() for source in sorted(sources))).hexdigest()
