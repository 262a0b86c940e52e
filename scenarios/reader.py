"""From a scenario file to its steps. Every mistake that can be seen without playing is reported."""

import gc
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ..engine.campaign import opening
from ..engine.forms import Draft, form_of
from ..engine.systems import action_named, rule_named
from ..engine.values import FLAGS, read_whole, text_of
from ..events.errors import BadInput, MoonledgerError, Several, Unknown, quoted, suggest
from ..projections.words import key
from .conditions import Check
from .document import check_limits, read_document
from .script import MOST_STEPS, Repeat, Scenario, Step

TOP = ("title", "seed", "start", "rules", "steps")
BESIDE = ("expect", "when", "refused")
MOST_ERRORS = 20


def read_scenario(path: Path) -> Scenario:
    reading = _Reading()
    with _uncollected():
        scenario = _File(reading, path, (), 0).scenario()
    if reading.errors:
        raise reading.failure()
    return scenario


@contextmanager
def _uncollected() -> Iterator[None]:
    """All that a reading makes stays alive, so the collector would only walk it again and again."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


class _Reading:
    """What a file and those that it includes have in common."""

    def __init__(self) -> None:
        self.errors: list[MoonledgerError] = []
        self.size = 0
        self.included: dict[Path, tuple[Repeat, int, int]] = {}

    def failure(self) -> MoonledgerError:
        return self.errors[0] if len(self.errors) == 1 else Several("Nothing was run.", self.errors)


class _File:
    def __init__(self, reading: _Reading, path: Path, within: tuple[Path, ...], depth: int) -> None:
        self._reading, self._path, self._depth = reading, path, depth
        self._within = (*within, path.resolve())
        self._document = read_document(path)
        self._read: dict[int, Step] = {}
        """By the identity of their YAML, so that an aliased step is read only once."""
        self.levels = self._document.levels
        reading.size += self._document.size
        check_limits(reading.size, depth + self.levels, str(path))

    def scenario(self) -> Scenario:
        whole = self._document.value
        with self._at(whole):
            top = (
                {"steps": whole}
                if isinstance(whole, list)
                else self._keys(whole, "A scenario", TOP)
            )
            if "steps" not in top:
                raise BadInput("The scenario has no steps.", "List them under `steps:`.")
        title, seed, start = (self._text(top.get(name)) for name in TOP[:3])
        with self._at(top.get("seed")):
            opening(seed)
        with self._at(top.get("start")):
            opening(seed, start)
        with self._at(top.get("rules")):
            rules = self._map(top.get("rules") or {}, "rules")
            if len(set(map(key, rules))) < len(rules):
                raise BadInput("A setting is repeated in another spelling.", "Give each once.")
        settings = [
            Step(str(self._path), name.line, Draft("rule", [("name", name), ("value", value)]))
            for name, value in rules.items()
        ]
        steps = self._bounded(Repeat((*settings, *self._steps(top["steps"], 2))), whole).steps
        return Scenario(str(self._path), title or self._path.stem, seed, start, steps)

    def _steps(self, listed: Any, depth: int) -> tuple[Step, ...]:
        if not isinstance(listed, list | None):
            with self._at(listed):
                raise BadInput("`steps` must be a list.", "Begin each step with a dash.")
        steps = []
        for raw in filter(None, listed or ()):
            try:
                steps.append(self._read.get(id(raw)) or self._step(raw, depth + 1))
            except Several:
                raise
            except MoonledgerError as error:
                self._reading.errors.append(error)
                if len(self._reading.errors) >= MOST_ERRORS or "limit" in error.cause:
                    raise Several("Nothing was run.", self._reading.errors) from None
        return tuple(steps)

    def _step(self, raw: Any, depth: int) -> Step:
        with self._at(raw):
            given = self._map({raw: None} if isinstance(raw, str) else raw, "A step")
            beside = {key(name): value for name, value in given.items() if key(name) in BESIDE}
            main = [(name, value) for name, value in given.items() if key(name) not in BESIDE]
            if len(main) > 1:
                raise _two_actions(main[0][0], main[1][0])
            if not main and "expect" not in beside:
                raise BadInput("This step does nothing.", "Give it an action or an `expect`.")
        does = self._does(*main[0], depth) if main else None
        with self._at(beside.get("refused") or raw):
            refused = _refusal(beside["refused"]) if "refused" in beside else False
            if refused and not isinstance(does, Draft):
                raise BadInput("Only an action can be refused.", "Put `refused` beside one.")
        when, expect = (self._checks(beside, name, raw) for name in ("when", "expect"))
        step = Step(str(self._path), raw.line, does, when, expect, refused)
        if not isinstance(does, Repeat):  # Each include within one counts towards the limits.
            self._read[id(raw)] = step
        return step

    def _does(self, name: Any, value: Any, depth: int) -> Draft | Repeat:
        if key(name) == "repeat":
            return self._repeat(name, value, depth)
        if key(name) == "include":
            return self._include(name, value, depth)
        with self._at(name):
            form = form_of(action_named(name))
            bare = (
                {} if value is None or isinstance(value, dict) else {form.field_for(value): value}
            )
            draft = Draft(name, (value if isinstance(value, dict) else bare).items())
            draft.check_whole()
            if draft.asking:
                raise BadInput(
                    "A scenario cannot ask for dice.", "List the faces, or leave them out."
                )
        return draft

    def _repeat(self, name: Any, value: Any, depth: int) -> Repeat:
        with self._at(name):
            given = self._keys(value, "repeat", ("times", "until", "steps"))
            if "steps" not in given or len(given) < 2:
                raise BadInput("repeat needs `steps`, and `times` or `until`.")
        with self._at(given.get("times") or name):
            times = read_whole(text_of(given["times"])) if "times" in given else None
            if times is not None and times < 0:
                raise BadInput("times cannot be negative.")
        until = self._checks(given, "until", name)
        return self._bounded(Repeat(self._steps(given["steps"], depth + 2), times, until), name)

    def _bounded(self, repeat: Repeat, near: Any) -> Repeat:
        if _fewest_steps(repeat) > MOST_STEPS:
            with self._at(near):
                raise BadInput(f"That is past the limit of {MOST_STEPS:,} steps in one run.")
        return repeat

    def _include(self, name: Any, value: Any, depth: int) -> Repeat:
        reading, depth = self._reading, self._depth + depth
        with self._at(name):
            path = self._path.parent / text_of(value).replace("\0", "")
            if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a long name)
                raise BadInput(f"There is no file {quoted(path)}.", "Give its path from this file.")
            if path.resolve() in self._within:
                raise BadInput(f"{quoted(value)} includes itself, in a cycle.")
        if known := reading.included.get(path.resolve()):
            steps, size, levels = known
            reading.size += size
            check_limits(reading.size, depth + levels, f"{self._path}:{name.line}")
        else:
            before, file = reading.size, _File(reading, path, self._within, depth)
            steps, levels = Repeat(file.scenario().steps), file.levels
            reading.included[path.resolve()] = steps, reading.size - before, levels
        self.levels = max(self.levels, depth - self._depth + levels)
        return steps

    def _checks(self, given: dict[str, Any], name: str, near: Any) -> tuple[Check, ...]:
        if name not in given:
            return ()
        with self._at(near if given[name] is None else given[name]):
            if not (checks := self._map(given[name], f"`{name}`")):
                raise BadInput(f"`{name}` checks nothing.", "Map a path to a value.")
        return tuple(Check(path, expected) for path, expected in checks.items())

    def _keys(self, value: Any, what: str, known: Sequence[str]) -> dict[str, Any]:
        for name in self._map(value, what):
            if key(name) not in known:
                error = Unknown(f"{what} has no key {quoted(name)}.", suggest(name, known))
                error.about = name
                raise error
        return {key(name): each for name, each in value.items()}

    def _map(self, value: Any, what: str) -> dict[Any, Any]:
        if not isinstance(value, dict):
            found = "nothing" if value is None else quoted(value)
            raise BadInput(f"{what} must be a map, but is {found}.", "Write it as `key: value`.")
        return value

    def _text(self, value: Any) -> str | None:
        with self._at(value):
            return text_of(value) if value else None

    @contextmanager
    def _at(self, near: Any) -> Iterator[None]:
        try:
            yield
        except MoonledgerError as error:
            line = getattr(error.about, "line", getattr(near, "line", 1))
            raise error.at(f"{self._path}:{line}") from None


def _refusal(raw: Any) -> bool | str:
    word = key(text_of(raw))
    return FLAGS[word] if word in FLAGS else rule_named(word).id


def _two_actions(first: str, second: str) -> BadInput:
    near = suggest(second, BESIDE)
    remedy = near if near.startswith("Did") else "Indent a field, or begin a new step with a dash."
    error = BadInput(f"{quoted(second)} cannot stand beside {quoted(first)} in one step.", remedy)
    error.about = second
    return error


def _fewest_steps(repeat: Repeat) -> int:
    """How many steps it is certain to take. An empty pass counts as one."""
    if repeat.until or repeat.times is None:
        return 1
    inner = (
        _fewest_steps(s.does) if isinstance(s.does, Repeat) and not s.when else 1
        for s in repeat.steps
    )
    return repeat.times * max(1, sum(inner))
