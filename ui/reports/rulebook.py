"""The rulebook and the actions, from their declarations."""

from collections.abc import Iterator, Sequence
from typing import Any

from ...engine.actions import Action
from ...engine.core.gm import show_setting
from ...engine.forms import COMMON, Field, form_of
from ...engine.paths import spoken
from ...engine.rules import Rule, Setting
from ...engine.shaping import shape_of
from ...engine.systems import System, action_named, every_system, rule_named
from ...events.registry import system_of
from ...projections.words import key
from ..blocks import Block, Facts, Heading, Line, Table
from . import Report

LEGEND = "† is from the published base game. ‡ is our stand-in for a figure that the source lacks."


def marked_id(rule: Rule) -> str:
    return rule.id + "†" * rule.base_game


def setting_words(setting: Setting[Any], changed: str | None = None) -> str:
    """Its value in force, and what else it could be."""
    default = show_setting(setting, setting.default)
    value = f"{changed} (changed from {default})" if changed else f"{default} (the default)"
    stand_in = " ‡ A stand-in: the source gives no figure." if setting.stand_in else ""
    return f"{value}. {setting.why}{stand_in}"


def default_of(field: Field) -> str:
    if field.required:
        return "required"
    return "" if field.default in (None, ()) else spoken(field.shape.write(field.default))


def rules_report(word: str | None = None) -> Report:
    """Every rule, or those that a word picks out: a system, a rule or a setting."""
    chosen = [(system, _rules_for(word, system)) for system in every_system()]
    chosen = [(system, rules) for system, rules in chosen if rules]
    if word and not chosen:
        rule_named(word)

    def blocks() -> Iterator[Block]:
        for system, rules in chosen:
            yield Heading(system.title, system.name)
            yield Facts([pair for rule in rules for pair in _rule_facts(rule)])
        if any(r.base_game or "‡" in r.text for _, rules in chosen for r in rules):
            yield Heading("Marks", minor=True)
            yield Line(LEGEND, "faint")

    return Report(blocks, lambda: [_rule_data(rule) for _, rules in chosen for rule in rules])


def actions_report(word: str | None = None) -> Report:
    """Every action, a system's, or one with all its fields."""
    systems = [each for each in every_system() if not word or each.name == key(word)]
    if word and not systems:
        action = action_named(word)
        return Report(lambda: _one_action(action), lambda: _action_data(action))
    return Report(
        lambda: _many_actions(systems),
        lambda: [_action_data(action) for system in systems for action in system.actions],
    )


def _rules_for(word: str | None, system: System) -> list[Rule]:
    if not word or key(word) in (system.name, "clock" * (system.name == "core")):
        return system.rules
    name = key(word)
    return [
        rule
        for rule in system.rules
        if rule.id == name or any(f"{each.name}.".startswith(f"{name}.") for each in rule.settings)
    ]


def _rule_facts(rule: Rule) -> Iterator[tuple[str, str]]:
    yield marked_id(rule), rule.text
    for setting in rule.settings:
        others = "" if setting.row else f" It takes {shape_of(setting.hint).wants}."
        yield f"  {setting.name}", setting_words(setting) + others


def _rule_data(rule: Rule) -> dict[str, Any]:
    settings = [
        {
            "name": each.name,
            "default": shape_of(each.hint).write(each.default),
            "takes": shape_of(each.hint).wants,
            "values": shape_of(each.hint).choices(None),
            "why": each.why,
            "stand_in": each.stand_in,
        }
        for each in rule.settings
    ]
    return {
        "id": rule.id,
        "system": system_of(rule.id),
        "text": rule.text,
        "base_game": rule.base_game,
        "settings": settings,
    }


def _many_actions(systems: Sequence[System]) -> Iterator[Block]:
    for system in systems:
        yield Heading(system.title, system.name)
        pairs = []
        for action in system.actions:
            form = form_of(action)
            own = [
                f.name + "?" * (not f.required)
                for f in form.fields.values()
                if f.name not in COMMON
            ]
            pairs += [
                (action.type, form.doc),
                ("  fields", ", ".join(own)),
                ("  example", action.example),
            ]
        yield Facts(pairs)
    yield Heading("Every action", minor=True)
    yield Line("also takes reason, ref, secret and dice, and modifier if it rolls. ? is optional.")


def _one_action(action: type[Action]) -> Iterator[Block]:
    form = form_of(action)
    yield Heading(action.type)
    yield Line(form.doc)
    yield Line(f"For example: {action.type} {action.example}", "faint")
    rows = [
        [f.name, default_of(f), f"{f.doc} Takes {f.shape.wants}."] for f in form.fields.values()
    ]
    yield Table(["Field", "Default", "Meaning"], rows)


def _action_data(action: type[Action]) -> dict[str, Any]:
    form = form_of(action)
    fields = [
        {
            "name": each.name,
            "required": each.required,
            "default": None if each.required else default_of(each) or None,
            "takes": each.shape.wants,
            "doc": each.doc,
        }
        for each in form.fields.values()
    ]
    example = f"{action.type} {action.example}".strip()
    return {"name": action.type, "doc": form.doc, "example": example, "fields": fields}
