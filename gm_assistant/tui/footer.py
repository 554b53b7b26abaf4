"""Decides which keys the footer offers."""

from gm_assistant.engine.events import SETUP
from gm_assistant.engine.view import Piece, View

from .panels.bars import Hints
from .selection import Item

_ALWAYS = (("u", "Undo"), (":", "More"), ("?", "Help"))


def footer_keys(view: View, selected: Item | None, *, waiting: bool) -> tuple[Hints, Hints]:
    """The keys to show as space allows, the most useful first, and the keys to show regardless."""
    setting_up = view.phase == SETUP.id
    if view.question and view.question.kind == "text":
        return [("enter", "Accept"), ("esc", "Back")], [("ctrl+p", "More")]
    if selected:
        general = [(a.key, a.label) for a in view.actions if a.key and a.takes_figure and isinstance(selected, Piece)]
        return [("+ -", "Adjust"), ("=", "Set"), ("↑↓", "Select"), ("esc", "Done"), *general], _ALWAYS
    if waiting:
        return [("esc", "Back"), *([("T", "Rulings")] if setting_up else [])], _ALWAYS
    actions = [(each.key, each.label) for each in view.actions if each.key and each.in_footer]
    if view.outcome:
        return [*actions, ("L", "Log"), ("O", "Another game"), ("Q", "Quit")], _ALWAYS
    if setting_up:
        return [("space", "Start"), ("T", "Rulings"), ("H", "Hide secrets")], _ALWAYS
    return [("space", "Next"), *actions, ("tab", "Select")], _ALWAYS
