"""Mistakes in how a quest is declared, which are errors when it loads and never silent."""

from __future__ import annotations

import inspect
import string
from collections.abc import Iterable, Iterator
from dataclasses import fields, is_dataclass
from typing import TYPE_CHECKING

from gm_assistant.engine.declare.alphabet import BEGIN_TURN
from gm_assistant.engine.declare.campaign import BETWEEN
from gm_assistant.engine.declare.origin import BUILT_IN
from gm_assistant.engine.declare.place import Place
from gm_assistant.engine.errors import PluginError
from gm_assistant.engine.model.events import AFTERWARDS, Event, Phase, Window
from gm_assistant.engine.model.figure import OFF_MAP
from gm_assistant.engine.model.state import State
from gm_assistant.engine.model.values import Value

if TYPE_CHECKING:
    from .scenario import Scenario

FREE_KEYS = frozenset(string.ascii_lowercase) - set("uyn") | {BEGIN_TURN}


def check(scenario: Scenario) -> None:
    _no_repeats("actions named", ((each.id, each.where) for each in scenario.actions), " Rename your function.")
    for phase in (None, AFTERWARDS, *scenario.phases.values()):
        keyed = [it for it in scenario.quests_own.values() if phase in (it.during or [None]) and not it.shares_key]
        _no_repeats(
            "actions on the key",
            ((each.key, f"{each.id}: {each.where}") for each in keyed if each.key),
            " Choose another, or use shares_key.",
        )
    _no_repeats("reminders named", ((each.id, each.where) for each in scenario.reminders))
    _no_repeats("endings for", ((each.id, each.where) for each in scenario.endings))
    _no_repeats("places named", ((each.id, each.where) for each in (*scenario.places, Place(OFF_MAP, where=BUILT_IN))))
    for action in scenario.actions:
        if action.key is not None and action.key not in FREE_KEYS:
            raise PluginError(f"The key of {action.id} ({action.where}) must be a small letter other than u, y and n.")
    _no_repeats("encounters named", ((each.id, each.where) for each in scenario.quest.encounters))
    _check_hooks(scenario)
    _no_repeats("values named", _value_names(scenario.quest.state))


def _check_hooks(scenario: Scenario) -> None:
    phases = [*scenario.phases.values(), *([BETWEEN] if scenario.campaign else [])]
    windows = [window for phase in phases for window in (phase.start, phase.end)]
    for handler in scenario.handlers:
        if not isinstance(handler.event, Event):
            hint = "Use the phase's .start or .end." if isinstance(handler.event, Phase) else ""
            raise PluginError(f"The rule {handler.id} ({handler.where}) is not hooked to an event. {hint}".strip())
        if isinstance(handler.event, Window) and handler.event not in windows:
            raise PluginError(f"The rule {handler.id} ({handler.where}) is for a phase that this game does not have.")
    for reminder in scenario.reminders:
        if reminder.during not in (None, AFTERWARDS, *phases):
            raise PluginError(
                f"The reminder {reminder.id} ({reminder.where}) is for a phase that this game does not have."
            )


def _value_names(record: type) -> Iterator[tuple[str, str]]:
    """Every field that each class declares, except an option that is declared again to change its default."""
    for parent in record.__mro__[: record.__mro__.index(State) + 1]:
        own = {each.name: each for each in fields(parent)} if is_dataclass(parent) else {}
        inherited = getattr(parent.__base__, "__dataclass_fields__", {})
        for name in own.keys() & inspect.get_annotations(parent).keys():
            value = inherited[name].metadata.get(Value) if name in inherited else None
            if not (value and value.section == "options"):
                yield name, f"class {parent.__name__}"


def _no_repeats(what: str, declared: Iterable[tuple[str, str]], way_out: str = "") -> None:
    """Each is a name, and where it is written."""
    places: dict[str, list[str]] = {}
    for name, where in declared:
        places.setdefault(name, []).append(where)
    for name, each in places.items():
        if len(each) > 1:
            raise PluginError(f"There are {len(each)} {what} {name} ({'; '.join(each)}).{way_out}")
