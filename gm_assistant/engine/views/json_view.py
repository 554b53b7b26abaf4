"""The JSON view. Its keys are a public interface: add to them, and never take one away."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import asdict

from gm_assistant.engine.model.questions import Question
from gm_assistant.engine.views.maps.text import as_text
from gm_assistant.engine.views.view import Area, Gauge, MenuRow, View

_REWARD_KEYS = ("to", "kind", "name", "amount", "note")


def as_data(view: View, error: str | None = None, notice: str | None = None, **for_the_gm: object) -> dict[str, Any]:
    """`for_the_gm` is any further keys, which the players' view goes without."""
    is_gm = view.step is not None
    return {
        "error": error,
        "notice": notice,
        **({"step": view.step, **for_the_gm} if is_gm else {}),
        "scenario": view.scenario,
        "title": view.title,
        "encounter": view.encounter,
        "round": view.round,
        "phase": view.phase,
        "values": view.values,
        "counters": [_gauge(each) for each in view.counters],
        "pools": [_gauge(each) for each in view.pools],
        "prompts": [
            {"text": each.text, "rule": each.rule, "basis": each.basis, "reminder": each.reminder}
            for each in view.prompts
        ],
        "question": _question(view.question) if view.question else None,
        "actions": [
            {
                "id": each.id,
                "key": each.key,
                "label": each.label,
                **({"warning": each.warning} if is_gm else {}),
            }
            for each in view.actions
        ],
        "menus": {figure: _menu(rows) for figure, rows in view.menus.items()},
        "quest-menu": _menu(view.quest_menu),
        "turns": [asdict(each) for each in view.turns],
        "places": [_place(each) for each in view.areas],
        "board": as_text(view.map) if view.map else None,
        "goals": [asdict(each) for each in view.goals],
        "outcome": view.outcome.id if view.outcome else None,
        "rewards": [{key: getattr(each, key) for key in _REWARD_KEYS} for each in view.rewards],
    }


def _menu(rows: Sequence[MenuRow]) -> list[dict[str, str | None]]:
    return [{"key": each.key, "label": each.label, "line": each.line} for each in rows if not each.is_forbidden]


def _question(question: Question) -> dict[str, Any]:
    keys = ("id", "text", "kind", "default", "rule", "basis")
    described = {key: getattr(question, key) for key in keys}
    if question.kind == "number":
        described |= {"min": question.least, "max": question.most, "roll": question.roll is not None}
        described["dice"] = question.roll.size if question.roll else None
    if question.kind == "choice":
        described["choices"] = [each.id for each in question.choices]
        described["labels"] = {each.id: each.label for each in question.choices}
    if question.roster:
        described |= {"roster": [asdict(each) for each in question.roster.recruits], "budget": question.roster.budget}
    return described


def _place(area: Area) -> dict[str, Any]:
    return {
        "id": area.id,
        "name": area.name,
        "tokens": area.tokens,
        "figures": [each.id for each in area.pieces],
    }


def _gauge(gauge: Gauge) -> dict[str, object]:
    return {"name": gauge.name, "label": gauge.label, "value": gauge.value, "limit": gauge.limit, "text": gauge.shown}
