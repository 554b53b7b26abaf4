"""For a scenario's events that a hero does: whose menus they are on, and who carries off what is found."""

from collections.abc import Callable
from typing import Any

from gm_assistant.api.game import Table, Who, always, give, share_out

from .state import ConanState


def any_hero(when: Callable[[Any], bool] = always) -> Who:
    """Puts an action on the living heroes' menus while `when` holds. Its own key does not ask who."""
    return Who(lambda state: state.living_heroes if when(state) else [])


def carry_off(table: Table[ConanState], item: str) -> None:
    """If sheets are in use, put an item on that of the hero whose menu was used, or else ask who takes it."""
    state = table.state
    finder = state.likeliest_of(state.living_heroes)
    if state.sheets and finder and table.ask.is_given("hero") and not table.ask.is_given("taker"):
        give(table, finder, item)
    else:
        share_out(table, item, finder=finder.id if finder else "")
