"""The one number that stands for a figure, or for its squad: in its name, on its key and on the map."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import count
from typing import TYPE_CHECKING, Any

from .figure import Figure

if TYPE_CHECKING:
    from .state import State

LEADER_KEY = "0"
_NUMBERED = re.compile(r"(.+) ([0-9]+)")


def holder(figure: Figure) -> str:
    """The id under which its number is kept."""
    return f"squad-{figure.squad}" if figure.squad else figure.id


def dealt(state: State[Any]) -> dict[str, str]:
    """Everyone keeps the number that they have, and a newcomer takes the lowest free one.

    Heroes come first, so all are dealt again if one joins late.
    A hidden figure has none, since the gap would give it away. A fallen hero's is not given to anyone else.
    """
    entitled = [each for each in state.figures.values() if each.targetable and (each.present or each.is_hero)]
    entitled = sorted((each for each in entitled if not each.secret), key=lambda each: not each.is_hero)
    holders = dict.fromkeys(map(holder, entitled))
    numbers = {each: number for each, number in state.figure_digits.items() if each in holders and number != "0"}
    if any(each.is_hero and holder(each) not in numbers for each in entitled):
        numbers = {}
    taken = set(numbers.values())
    free = (each for each in map(str, count(1)) if each not in taken)
    return numbers | {each: next(free) for each in holders if each not in numbers}


def deal(state: State[Any]) -> None:
    """Give out the numbers, and put each in the name of a figure that goes by one, such as `Guard 5`."""
    state.figure_digits = dealt(state)
    for figure in state.figures.values():
        number = state.figure_digits.get(figure.id)
        named = _NUMBERED.fullmatch(figure.name)
        if number and named and named[2] != number and _goes_by_a_number(figure, named[2]):
            figure.name = figure.stand_in_name = f"{named[1]} {number}"


def _goes_by_a_number(figure: Figure, number: str) -> bool:
    """A name that the table has typed stays as it is."""
    if figure.is_hero:
        return False
    return not figure.is_named if figure.stand_in_name else figure.id.endswith(f"-{number}")


def member_keys(squad: Sequence[Figure]) -> dict[str, str]:
    """The second key, which picks one of a squad: 0 for its leader, and otherwise the last digit of its own number.

    Where two would have the same, the later has none.
    """
    keys: dict[str, str] = {}
    for figure in squad:
        key = figure.id[-1] if figure.id[-1].isdigit() else LEADER_KEY
        if key not in keys.values():
            keys[figure.id] = key
    return keys
