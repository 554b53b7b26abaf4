"""Decides which keys the footer offers."""

from gm_assistant.engine.model.events import SETUP
from gm_assistant.engine.model.questions import Choice
from gm_assistant.engine.views.view import Offer, Piece, View

from .panels.bars import Hints
from .selection import Item

_ALWAYS = (("u", "Undo"), ("/", "Rule"), (":", "More"), ("?", "Help"))
_BEFORE_THE_BOARDS = 3


def quick_picks(view: View) -> dict[str, tuple[Offer, Choice]]:
    """What each digit does while no question is open. A pick with no id is a gap, which keeps later digits in place."""
    picks = ((action, pick) for action in view.actions for pick in action.picks)
    return {key: (action, pick) for key, (action, pick) in zip("123456789", picks, strict=False) if pick.id}


def action_keys(view: View, *, on_grid: bool) -> dict[str, str]:
    """The key of each action that has one. While a grid is on the screen, the keys of its cursor come first."""
    pointed = {each.id: each.grid_key for each in view.actions if each.grid_key and on_grid}
    return {each.id: each.key for each in view.actions if each.key and each.key not in pointed.values()} | pointed


def footer_keys(
    view: View, selected: Item | None, *, waiting: bool, on_grid: bool, full_screen: bool
) -> tuple[Hints, Hints]:
    """The keys to show as space allows, the most useful first, and the keys to show regardless."""
    setting_up = view.phase == SETUP.id
    if view.question and view.question.is_free_text:
        return [("enter", "Accept"), ("esc", "Back")], [("ctrl+p", "More")]
    if selected:
        general = [(a.key, a.label) for a in view.actions if a.key and a.takes_figure and isinstance(selected, Piece)]
        return [("+ -", "Adjust"), ("=", "Set"), ("↑↓", "Select"), ("esc", "Done"), *general], _ALWAYS
    if waiting:
        return [("esc", "Back"), *([("T", "Rulings")] if setting_up else [])], _ALWAYS
    actions = [(each.key, each.label) for each in view.actions if each.key and each.in_footer]
    if view.campaign and (view.outcome or setting_up or not view.areas):
        actions.append(("C", "Sheet"))
    if view.outcome:
        onward = [("space", view.onward.label)] if view.onward else []
        return [*onward, *actions, ("E", "Recap"), ("L", "Log"), ("O", "Another game"), ("Q", "Quit")], _ALWAYS
    if setting_up:
        return [("space", "Start"), *actions, ("T", "Rulings"), ("H", "Hide secrets")], _ALWAYS
    picks = [(key, pick.label) for key, (_, pick) in quick_picks(view).items() if not pick.warning]
    if on_grid:
        pointed = {each.grid_key: each.label for each in view.actions if each.grid_key}
        others = [(key, label) for key, label in actions if key not in pointed]
        # Beside the other panels, the quest's first few keys must not be crowded out by the board's.
        first = 0 if full_screen else _BEFORE_THE_BOARDS
        actions = [*others[:first], *pointed.items(), *others[first:]]
        return [("space", "Next"), ("B", "Back" if full_screen else "Board"), *picks, *actions], _ALWAYS
    return [("space", "Next"), *picks, *actions, ("tab", "Select")], _ALWAYS
