"""What a field can hold. A shape reads what was typed, and writes it back in one spelling."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NoReturn

from ..events.base import Id
from ..events.errors import BadValue, MoonledgerError, Refused, Unknown, quoted, suggest
from ..projections.state import State, Thing
from ..projections.words import caseless, key
from .values import text_of


class Shape:
    wants = "any value"
    """What to write, for help and the reference."""
    names_things = False
    unique = False
    """Whether a list may hold each value only once."""

    def read(self, raw: Any, state: State) -> Any:
        """From text, from lists and maps of text, or from what `write` gave."""
        if isinstance(raw, Mapping):
            return {text_of(name): Shape.read(self, each, state) for name, each in raw.items()}
        if isinstance(raw, list | tuple):
            return [Shape.read(self, each, state) for each in raw]
        return "none" if raw is None else text_of(raw.name if isinstance(raw, Thing) else raw)

    def write(self, value: Any) -> Any:
        """As JSON, for the log."""
        return value

    def things(self, value: Any) -> Iterable[Thing]:
        return ()

    def choices(self, state: State | None) -> Sequence[str]:
        """Words to offer for completion."""
        return ()


class Scalar(Shape):
    def __init__(
        self,
        wants: str,
        parse: Callable[[str], Any],
        show: Callable[[Any], str] | None = None,
        offered: Sequence[str] = (),
    ) -> None:
        self.wants, self._parse, self._show, self._offered = wants, parse, show, offered

    def read(self, raw: Any, state: State) -> Any:
        return self._parse(text_of(raw))

    def write(self, value: Any) -> Any:
        return self._show(value) if self._show else value

    def choices(self, state: State | None) -> Sequence[str]:
        return self._offered


class Bounded(Shape):
    def __init__(self, number: Shape, least: float, most: float) -> None:
        self._number, self._least, self._most = number, least, most
        self.wants, self.write = number.wants, number.write  # type: ignore[method-assign]
        if most < 1_000_000:
            self.wants += f" from {number.write(least)} to {number.write(most)}"
        elif least > -1_000_000:
            self.wants += f", {number.write(least)} or more"

    def read(self, raw: Any, state: State) -> Any:
        value = self._number.read(raw, state)
        if value < self._least:
            raise BadValue(f"{quoted(raw)} is too low.", f"The least is {self.write(self._least)}.")
        if value > self._most:
            raise BadValue(f"{quoted(raw)} is past the limit of {self.write(self._most)}.")
        return value


class Choice(Shape):
    unique = True

    def __init__(self, options: Sequence[Any]) -> None:
        self._options = {str(option): option for option in options}
        self.wants = f"one of {', '.join(self._options)}"

    def read(self, raw: Any, state: State) -> Any:
        word = key(text_of(raw))
        if word not in self._options:
            word = {"true": "yes", "false": "no"}.get(word, word)
        if word not in self._options:
            raise BadValue(f"{quoted(raw)} is not a choice here.", suggest(word, self._options))
        return self._options[word]

    def choices(self, state: State | None) -> Sequence[str]:
        return list(self._options)


class Named(Shape):
    """A thing. The log names it by id, so that renaming it is safe."""

    names_things = unique = True

    def __init__(self, kinds: tuple[type[Thing], ...], even_gone: bool) -> None:
        self._kinds, self._even_gone = kinds, even_gone
        self.wants = " or ".join(f"a {kind.noun}" for kind in kinds)

    def read(self, raw: Any, state: State) -> Any:
        if isinstance(raw, str):
            found = state.names.get(caseless(raw)) or state.find(text_of(raw))
        elif isinstance(raw, dict) and len(raw) == 1 and isinstance(id := raw.get("id"), str):
            found = state.things.get(Id(id)) or _not_yet_made(id)
        elif isinstance(raw, Thing):
            found = state.things.get(raw.id) or _not_yet_made(raw.id)
        else:
            found = state.find(text_of(raw))
        if not isinstance(found, self._kinds):
            wanted = " or ".join(f"a {kind.type}" for kind in self._kinds)
            raise BadValue(f"{found.name} is a {found.type}, not {wanted}.")
        if not self._even_gone and (absence := found.absence()):
            raise Refused(f"{found.name} is {absence}.", "Name one that is still in play.")
        return found

    def write(self, value: Thing) -> Any:
        return {"id": value.id}

    def things(self, value: Thing) -> Iterable[Thing]:
        return (value,)

    def choices(self, state: State | None) -> Sequence[str]:
        things = state.things.values() if state else ()
        fit = (each for each in things if isinstance(each, self._kinds))
        return [each.name for each in fit if self._even_gone or not each.absence()]


class Identified(Named):
    """A thing, as another thing's field holds it."""

    def read(self, raw: Any, state: State) -> Any:
        return super().read(raw, state).id

    def write(self, value: Any) -> Any:
        return {"id": value}


class Wrapping(Shape):
    def __init__(self, inner: Shape) -> None:
        self.inner, self.names_things, self.wants = inner, inner.names_things, inner.wants

    def choices(self, state: State | None) -> Sequence[str]:
        return self.inner.choices(state)


class Maybe(Wrapping):
    def read(self, raw: Any, state: State) -> Any:
        if is_none(raw) and "none" not in self.inner.choices(None):
            # For a list, `none` is the empty one: that differs from leaving the field out.
            return () if raw is not None and isinstance(self.inner, Many) else None
        return self.inner.read(raw, state)

    def write(self, value: Any) -> Any:
        return None if value is None else self.inner.write(value)

    def things(self, value: Any) -> Iterable[Thing]:
        return () if value is None else self.inner.things(value)


class Many(Wrapping):
    def __init__(self, inner: Shape, spaced: bool = False) -> None:
        super().__init__(inner)
        self.wants, self._spaced = f"a list, each {inner.wants}", spaced

    def read(self, raw: Any, state: State) -> Any:
        if isinstance(raw, str):
            if self.names_things and caseless(raw) in state.names:
                return (self.inner.read(raw, state),)
            raw = _items(raw, "[]", self._spaced)
        items = raw if isinstance(raw, list | tuple) else () if raw is None else (raw,)
        values = tuple([self.inner.read(item, state) for item in items])
        if self.inner.unique and len(values) > 1:
            _each_once([getattr(value, "name", value) for value in values])
        return values

    def write(self, value: Any) -> Any:
        return [self.inner.write(each) for each in value]

    def things(self, value: Any) -> Iterable[Thing]:
        return [thing for each in value for thing in self.inner.things(each)]


class Keyed(Wrapping):
    def __init__(self, keys: Shape, inner: Shape) -> None:
        super().__init__(inner)
        self.keys, self.wants = keys, f"a map to {inner.wants}"

    def read(self, raw: Any, state: State) -> Any:
        values, seen = {}, set()
        for name, each in pairs_of(raw):
            try:
                read = self.keys.read(name, state)
                if key(str(read)) in seen:
                    raise BadValue("It is given twice.")
                seen.add(key(str(read)))
                values[read] = self.inner.read(each, state)
            except MoonledgerError as error:
                raise error.at(quoted(name)) from None
        return values

    def write(self, value: Any) -> Any:
        return {str(self.keys.write(name)): self.inner.write(each) for name, each in value.items()}


class Either(Shape):
    """The first of several shapes that fits. Each is given with the type that it reads."""

    def __init__(self, shapes: Mapping[type, Shape]) -> None:
        self._shapes = shapes
        self.wants = ", or ".join(shape.wants for shape in shapes.values())

    def read(self, raw: Any, state: State) -> Any:
        errors = []
        for shape in self._shapes.values():
            try:
                return shape.read(raw, state)
            except BadValue as error:
                errors.append(error)
        raise BadValue(errors[0].cause, f"{errors[0].remedy} It takes {self.wants}.".lstrip())

    def write(self, value: Any) -> Any:
        return self._shapes[type(value)].write(value) if type(value) in self._shapes else value

    def choices(self, state: State | None) -> Sequence[str]:
        return [word for shape in self._shapes.values() for word in shape.choices(state)]


def is_none(raw: Any) -> bool:
    return raw is None or (isinstance(raw, str) and raw.strip().lower() in ("none", ""))


def pairs_of(raw: Any) -> list[tuple[Any, Any]]:
    """A map's pairs, whether it came as a map or as the text `{survival: 2}`."""
    if isinstance(raw, Mapping):
        return list(raw.items())
    items = [] if raw is None else _items(text_of(raw), "{}")
    pairs = [item.replace("=", ":", ":" not in item).partition(":") for item in items]
    if not all(colon for _, colon, _ in pairs):
        raise BadValue(f"{quoted(raw)} is not a map.", "Write it as {survival: 2, brawl: 1}.")
    return [(name.strip(), value.strip()) for name, _, value in pairs]


def _not_yet_made(id: str) -> NoReturn:
    entry = id.partition(".")[0][:20]
    raise Unknown(f"It names something from entry {entry}, which would not exist by then.")


def _items(text: str, brackets: str, spaced: bool = False) -> list[str]:
    text = text_of(text).strip()
    if text.startswith(brackets[0]) and text.endswith(brackets[1]):
        text = text[1:-1]
    items = text.replace(",", " ").split() if spaced else text.split(",")
    return [] if is_none(text) else [item.strip() for item in items if item.strip()]


def _each_once(names: list[Any]) -> None:
    if len(set(names)) < len(names):
        seen = set()
        for name in names:
            if name in seen:
                raise Refused(f"{name} is named twice.", "Name each once.")
            seen.add(name)
