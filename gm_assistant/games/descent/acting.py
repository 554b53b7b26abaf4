"""Who takes an action, and when."""

from gm_assistant.api.game import Table, Who

from .model import BaseFigure
from .state import HEROES, AnyState


def is_the_heroes_turn(state: AnyState) -> bool:
    return state.phase == HEROES.id


def if_knocked_out(state: AnyState, figure: BaseFigure) -> str | None:
    return None if figure.standing else f"{figure.name} is knocked out."


def a_hero(question: str) -> Who:
    return Who(lambda state: [each for each in state.party if each.present], question, warning=if_knocked_out)


def ask_who_acts(table: Table[AnyState]) -> BaseFigure | None:
    """Acting begins the figure's turn. This gives None if a condition then fells it, so that it does nothing."""
    was_standing = {each.id for each in table.state.figures.values() if each.standing}
    figure: BaseFigure = table.ask.who()
    return None if figure.id in was_standing and not figure.standing else figure
