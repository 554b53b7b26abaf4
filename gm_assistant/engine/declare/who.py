"""Who may take an action. The figures' menus and the action's own question both read this one record."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from msgspec import Struct


class MenuEntry(Struct, frozen=True):
    """One way for a figure to take an action, such as drinking one of its potions."""

    label: str
    answers: Mapping[str, str] = {}
    """What choosing it settles, by the id of each question."""
    detail: str = ""


class Who(Struct, frozen=True):
    among: Callable[[Any], Iterable[Any]]
    """The figures on whose menus the action is, given the state."""
    question: str = ""
    """What `table.ask.who()` asks. An action that has one is offered only while there is somebody to choose."""
    id: str = "hero"
    """The id of that question."""
    warning: Callable[[Any, Any], str | None] = lambda state, figure: None
    """Why the rules forbid it to that figure now."""
    likeliest: Callable[[Any], Any] = lambda state: None
    """The question's default, if it is not whoever is acting."""
    entries: Callable[[Any, Any], Iterable[MenuEntry]] | None = None
    """What that figure's menu lists, in place of one entry with the action's label."""
    acts: bool = True
    """Whether the figure does it. If it is only done to the figure, as damage is, that begins no turn."""
