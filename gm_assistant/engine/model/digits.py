"""The digit that stands for a figure, or for its squad, wherever it is shown or chosen."""

from collections.abc import Sequence
from typing import Any

from .figure import Figure
from .state import State

DIGITS = "1234567890"
LEADER_KEY = "0"


def holder(figure: Figure) -> str:
    """The id under which its digit is kept."""
    return f"squad-{figure.squad}" if figure.squad else figure.id


def dealt(state: State[Any]) -> dict[str, str]:
    """Everyone keeps the digit that they have, and a newcomer takes the lowest free one.

    Heroes come first, so all are dealt again if one joins late.
    A hidden figure has none, since the gap would give it away. A fallen hero's is not given to anyone else.
    """
    entitled = [each for each in state.figures.values() if each.targetable and (each.present or each.is_hero)]
    entitled = sorted((each for each in entitled if not each.secret), key=lambda each: not each.is_hero)
    holders = list(dict.fromkeys(map(holder, entitled)))
    digits = {each: digit for each, digit in state.figure_digits.items() if each in holders}
    if any(each.is_hero and holder(each) not in digits for each in entitled):
        digits = {}
    free = [each for each in DIGITS if each not in digits.values()]
    return digits | dict(zip((each for each in holders if each not in digits), free, strict=False))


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
