"""An action's form: its fields, and the way from what was typed to an `Action` and to the log."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from inspect import cleandoc
from typing import Any, NamedTuple

import attrs

from ..events.errors import BadInput, BadValue, MoonledgerError, Refused, Unknown, quoted, suggest
from ..events.hints import marks, per_class
from ..events.records import adopting
from ..projections.state import State, Thing
from ..projections.words import key
from .actions import Action, Stored
from .shapes import Shape
from .shaping import shape_of
from .systems import action_named
from .values import text_of

COMMON = ("modifier", "reason", "ref", "secret", "dice")


class Field(NamedTuple):
    name: str
    shape: Shape
    doc: str
    default: Any
    secret: bool

    @property
    def required(self) -> bool:
        return self.default is attrs.NOTHING


class Form:
    def __init__(self, cls: type[Action]) -> None:
        self.cls = cls
        self.doc = cleandoc(cls.__doc__ or "")
        found = [
            Field(f.name, shape_of(f.type), f.metadata["doc"], f.default, "secret" in marks(f.type))
            for f in attrs.fields(cls)  # type: ignore[arg-type]
        ]
        found.sort(key=lambda each: (each.name in COMMON, not each.required))
        self.fields = {each.name: each for each in found}
        self.secret_fields = [each.name for each in found if each.secret]

    def field(self, word: str) -> Field:
        """The field that a key means. `skills.survival` means `skills`."""
        if found := self.fields.get(key(word.partition(".")[0])):
            return found
        error: BadInput
        if key(word) == "modifier":
            error = BadValue(f"{self.cls.type} has no roll that a modifier could adjust.")
        else:
            cause = f"{self.cls.type} has no field {quoted(word)}."
            error = Unknown(cause, suggest(key(word), self.fields))
        error.about = word
        raise error

    def field_for(self, bare: Any) -> str:
        first = self.cls.field_for(str(bare)) or next(iter(self.fields))
        if first in COMMON:
            raise BadInput(f"{self.cls.type} takes no value, but was given {quoted(bare)}.")
        return first

    def store(self, action: Action) -> Stored:
        """Defaults are left out, so that the same action has one spelling in the log."""
        stored, given = {"type": self.cls.type}, vars(action)
        for name in filter(given.__contains__, self.fields):
            if given[name] != (field := self.fields[name]).default:
                stored[name] = field.shape.write(given[name])
        return stored

    def things(self, action: Action) -> Iterator[Thing]:
        for name, field in self.fields.items():
            if field.shape.names_things:
                yield from field.shape.things(getattr(action, name))


@per_class
def form_of(cls: type[Action]) -> Form:
    return Form(cls)


class Draft:
    """An action as someone wrote it. It can be read against any state, many times over."""

    def __init__(self, name: str, given: Iterable[tuple[str, Any]] = ()) -> None:
        self.form = form_of(action_named(name))
        self.given: dict[str, Any] = {}
        self._keys: dict[str, str] = {}
        self._settled: dict[str, Any] | None = None
        self._naming: list[tuple[str, Shape, Any]] = []
        self._written = list(given)
        for word, raw in self._written:
            self._give(word, raw)
        dice = self.given.get("dice")
        self.asking = isinstance(dice, str) and key(dice) == "ask"
        """Whether a roll with no typed faces left should be asked for, not taken from the seed."""
        if self.asking:
            del self.given["dice"]

    def __reduce__(self) -> tuple[Any, ...]:
        """A simulation's workers get the words, and read them for themselves."""
        return Draft, (self.form.cls.type, self._written)

    @classmethod
    def of(cls, action: "str | Action | Draft", fields: Mapping[str, Any]) -> "Draft":
        if isinstance(action, Action):
            action = cls.from_log(form_of(type(action)).store(action))
        if isinstance(action, str):
            return cls(action, fields.items())
        return action.amended(fields.items()) if fields else action

    @classmethod
    def from_log(cls, stored: Stored) -> "Draft":
        given = [(name, raw) for name, raw in stored.items() if name != "type"]
        return cls(text_of(stored.get("type")), given)

    @classmethod
    def from_words(cls, name: str, words: Sequence[str]) -> "Draft":
        return cls(name, read_words(form_of(action_named(name)), words))

    def amended(self, changes: Iterable[tuple[str, Any]]) -> "Draft":
        """With some fields changed. `none` or nothing puts an optional one back to its default."""
        changes, cls = list(changes), self.form.cls
        new = Draft(cls.type, changes)
        replaced = cls.alternatives if new.given.keys() & cls.alternatives else ()
        given = {name: raw for name, raw in self.given.items() if name not in replaced} | new.given
        for name in {self.form.field(word).name for word, _ in changes if "." in word}:
            if isinstance(old := self.given.get(name), Mapping):
                parts = set(map(key, new.given[name]))
                given[name] = {k: v for k, v in old.items() if key(k) not in parts} | new.given[
                    name
                ]
        if new.asking or (self.asking and "dice" not in new.given):
            given["dice"] = "ask"
        return Draft(cls.type, given.items())

    def answered(self, faces: Sequence[Any]) -> "Draft":
        """With more typed faces. With none, the remaining rolls come from the seed."""
        draft = self.amended([("dice", [*self.given.get("dice", ()), *faces])])
        draft.asking = bool(faces)
        return draft

    def read(self, state: State) -> Action:
        name = ""
        try:
            if self._settled is None:
                self.check_whole()
                settled, naming = {}, []
                for name, raw in self.given.items():
                    field = self.form.fields[name]
                    if field.shape.names_things:
                        # A scenario's text knows its line, which makes it slower to look up.
                        plain = str(raw) if isinstance(raw, str) else raw
                        naming.append((name, field.shape, plain))
                    elif raw is not None or field.required:
                        settled[name] = field.shape.read(raw, state)
                self._settled, self._naming = settled, naming
            values = self._settled.copy()
            for name, shape, raw in self._naming:
                values[name] = shape.read(raw, state)
        except MoonledgerError as error:
            raise self._placed(error, name) from None
        return adopting(self.form.cls, values)

    def _give(self, word: str, raw: Any) -> None:
        name, part = self.form.field(word).name, word.partition(".")[2]
        earlier = self.given.get(name, {})
        if name in self.given and not (
            part and isinstance(earlier, Mapping) and part not in earlier
        ):
            error = BadInput(f"{quoted(word)} is given twice.", "Give each field once.")
            error.about = word
            raise error
        self.given[name] = {**earlier, part: raw} if part else raw
        self._keys[name] = word

    def check_whole(self) -> None:
        fields = self.form.fields.values()
        if missing := [f.name for f in fields if f.required and f.name not in self.given]:
            name = self.form.cls.type
            remedy = f"For example: {name} {self.form.cls.example}"
            raise BadInput(f"{name} needs {' and '.join(missing)}.", remedy)

    def _placed(self, error: MoonledgerError, name: str) -> MoonledgerError:
        if isinstance(error, Refused) and self.form.cls.rule:
            error.rule = error.rule or self.form.cls.rule.id
        error.about = self._keys.get(name)
        return error.at(name) if name else error


def read_words(form: Form, words: Sequence[str]) -> list[tuple[str, str]]:
    """`FIELD=VALUE` words. Others continue the value before them, or fill the first field."""
    given: list[tuple[str, list[str]]] = []
    for word in words:
        name, equals, value = word.partition("=")
        if equals and (
            re.fullmatch(r"[\w.+-]+", name) or key(name.partition(".")[0]) in form.fields
        ):
            given.append((name, [value]))
        elif given:
            given[-1][1].append(word)
        else:
            given.append(("", [word]))
    joined = [(name, " ".join(parts)) for name, parts in given]
    return [(name or form.field_for(value), value) for name, value in joined]
