"""Rewrite each page's reference from the declarations: `python docs/generate.py`."""

import re
import sys
from pathlib import Path

import attrs

from moonledger.engine.core.gm import show_setting
from moonledger.engine.forms import COMMON, form_of
from moonledger.engine.paths import getters
from moonledger.engine.shaping import shape_of
from moonledger.engine.systems import system_named
from moonledger.events.base import EVENT_TYPES
from moonledger.events.hints import fields_of, item_of
from moonledger.events.registry import BUNDLED, CORE, system_of
from moonledger.projections.state import THING_TYPES
from moonledger.ui.reports.rulebook import LEGEND, default_of

DOCS = Path(__file__).parent
MARKER = re.compile(r"<!-- Generated from here on by docs/generate.py: (\w+) -->\n")


def table(columns, rows):
    lines = [columns, ["---"] * len(columns), *rows]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def rules(system):
    rows = [[f"`{rule.id}`{'†' * rule.base_game}", rule.text] for rule in system.rules]
    marked = any(mark in str(rows) for mark in "†‡")
    return f"## Rules\n\n{table(['Id', 'Says'], rows)}" + f"\n{LEGEND}\n" * marked


def settings(system):
    rows = [
        [
            f"`{each.name}`{'‡' * each.stand_in}",
            show_setting(each, each.default),
            f"{each.why} Takes {shape_of(each.hint).wants}.",
        ]
        for each in system.settings.values()
        if not each.row
    ]
    tables = [rule for rule in system.rules if any(each.row for each in rule.settings)]
    rest = "".join(
        f"\nEach row of `{rule.id}` is a setting too, such as `{rule.settings[-1].name}`.\n"
        for rule in tables
    )
    return f"## Settings\n\n{table(['Name', 'Default', 'Why'], rows)}{rest}"


def actions(system):
    parts = ["## Actions\n"]
    for action in system.actions:
        form = form_of(action)
        rows = [
            [f"`{field.name}`", default_of(field), field.shape.wants, field.doc]
            for field in form.fields.values()
            if field.name not in COMMON
        ]
        example = f"{action.type} {action.example}".strip()
        parts.append(f"### {action.type}\n\n{form.doc} For example: `{example}`\n")
        parts += [table(["Field", "Default", "Takes", "Meaning"], rows)] if rows else []
    return "\n".join(parts)


def paths(system):
    kinds = [kind for name, kind in THING_TYPES.items() if system_of(name) == system.name]
    fields = {f"a {kind.noun}": getters(kind) for kind in kinds} | {
        f"`{system.name}`": system.readings
    }
    rows = [[of, ", ".join(f"`{name}`" for name in names)] for of, names in fields.items() if names]
    return f"## Paths\n\n{table(['Of', 'Fields'], rows)}" if rows else ""


def events(system):
    rows = [
        [
            f"`{name}`",
            ", ".join(stored(field) for field in attrs.fields(cls) if field.name != "secret"),
        ]
        for name, cls in EVENT_TYPES.items()
        if system_of(name) == system.name
    ]
    return f"## {system.name}\n\n{table(['Type', 'Fields'], rows)}"


def stored(field):
    cells = fields_of(item_of(field.type))
    parts = f" (each: {', '.join(cells)})" if cells and field.name != "modifiers" else ""
    return f"`{field.name}`{'?' * (field.default is not attrs.NOTHING)}{parts}"


def regenerated(page):
    if not (marker := MARKER.search(page)):
        return page
    if marker[1] == "events":
        sections = [events(system_named(name)) for name in (CORE, *BUNDLED)]
    else:
        sections = [
            section(system_named(marker[1])) for section in (rules, settings, actions, paths)
        ]
    return f"{page[: marker.end()]}\n" + "\n".join(filter(None, sections))


if __name__ == "__main__":
    for path in map(Path, sys.argv[1:] or DOCS.glob("*.md")):
        path.write_text(regenerated(path.read_text(encoding="utf-8")), encoding="utf-8")
