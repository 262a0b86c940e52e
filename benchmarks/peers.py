"""`eventsourcing` on SQLite, as it comes and at its best, with our events and our folds."""

import gc
from datetime import UTC, datetime
from functools import cache
from uuid import UUID

import attrs
import msgspec
from eventsourcing.application import Application
from eventsourcing.domain import Aggregate
from eventsourcing.persistence import StoredEvent

from moonledger.events.hints import fields_of, item_of
from moonledger.projections.fold import FOLDS
from moonledger.projections.state import State

ID = UUID(int=1)
PAGE = 1_000


def application(path):
    return Application({"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": str(path)})


def given(event):
    """The fields that our log would store."""
    values = ((each, getattr(event, each.name)) for each in attrs.fields(type(event)))
    return {each.name: value for each, value in values if value != each.default}


class Game(Aggregate):
    pass


@cache
def stock_class(cls):
    """The peer's kind of event class, with the fields of ours and the same fold."""
    fold = FOLDS[cls]
    rows = {
        name: item_of(hint) for name, hint in fields_of(cls).items() if fields_of(item_of(hint))
    }
    rows = {name: row for name, row in rows.items() if name not in ("modifiers", "hardships")}

    def apply(self, game):
        for name, row in rows.items():
            vars(self)[name] = [row(*cells) for cells in getattr(self, name)]
        fold(game.state, self)

    namespace = {"apply": apply, "__module__": __name__, "type": cls.type}
    namespace |= {f.name: f.default for f in attrs.fields(cls) if f.default is not attrs.NOTHING}
    name = cls.type.replace(".", "_")
    globals()[name] = made = type(Game.Event)(name, (Game.Event,), namespace)
    return made


def stock_event(event, version):
    made = object.__new__(stock_class(type(event)))
    common = {"originator_id": ID, "originator_version": version, "timestamp": datetime.now(UTC)}
    vars(made).update(given(event) | common)
    return made


class Stock:
    """One aggregate, read back by the repository's own mutator, with default settings."""

    def __init__(self, path):
        self.app = application(path)
        self.version = 1
        self.app.save(Game._create(Game.Created, id=ID))

    def append(self, events):
        stored = [stock_event(each, self.version + i) for i, each in enumerate(events, 1)]
        self.version += len(stored)
        self.app.events.put(stored)

    def replay(self, header):
        Game.state = State.opening(header)
        return self.app.repository.get(ID).state


@cache
def struct_class(cls):
    fields = [
        (each.name, each.type) + (() if each.default is attrs.NOTHING else (each.default,))
        for each in attrs.fields(cls)
    ]
    return msgspec.defstruct(
        cls.__name__, fields, kw_only=True, omit_defaults=True, frozen=True, gc=False
    )


class Tuned:
    """msgspec structs in MessagePack, paged reads from the recorder, no aggregate, no collector."""

    def __init__(self, path):
        self.app = application(path)
        self.recorder = self.app.recorder
        self.version = 0
        self.readers = {}

    def append(self, events):
        stored = []
        for self.version, event in enumerate(events, self.version + 1):  # noqa: B020
            struct = struct_class(type(event))
            if event.type not in self.readers:
                decode = msgspec.msgpack.Decoder(struct).decode
                self.readers[event.type] = decode, FOLDS[type(event)]
            state = msgspec.msgpack.encode(struct(**given(event)))
            stored.append(StoredEvent(ID, self.version, event.type, state))
        self.recorder.insert_events(stored)

    def replay(self, header):
        state, readers = State.opening(header), self.readers
        gc.disable()
        for done in range(0, self.version, PAGE):
            for stored in self.recorder.select_events(ID, gt=done, limit=PAGE):
                decode, fold = readers[stored.topic]
                fold(state, decode(stored.state))
        gc.enable()
        return state
