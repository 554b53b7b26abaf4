"""Bol'Goreth's own rules."""

from collections.abc import Iterator

from gm_assistant.api.game import Rules, series
from gm_assistant.games.descent.state import OVERLORD

from .state import BOLGORETH, DescentState

RULES: Rules[DescentState] = Rules()

RULES.section(
    "Lieutenant Cards",
    "Bol'Goreth has one for each act, and his health and defence depend on the number of heroes. Unlike other monsters "
    "he has attributes, and rolls his tests. In Act II he is Resilient, and sheds 1 condition as each overlord turn "
    "starts.",
)


@RULES.reminder(OVERLORD)
def resilient(state: DescentState) -> Iterator[str]:
    troll = state.figures.get(BOLGORETH)
    if troll and state.act == 2 and troll.standing and troll.conditions:
        conditions = series(map(str.capitalize, troll.conditions), "or")
        yield f"Start of turn: Bol'Goreth is Resilient, and sheds {conditions}."
