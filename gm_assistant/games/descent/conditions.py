"""Conditions, and the reminders that they put at the start of a figure's turn."""

from collections.abc import Iterator

from gm_assistant.api.game import Rules, Table, series

from .model import BaseFigure
from .state import HEROES, OVERLORD, AnyState

RULES: Rules[AnyState] = Rules()
CONDITIONS = {each: each.capitalize() for each in ("diseased", "immobilized", "poisoned", "stunned", "weakened")}

_EFFECTS = {
    "diseased": "test Willpower first: a pass cures it, a failure costs 1 fatigue",
    "immobilized": "no move action and no fatigue for movement this turn",
    "poisoned": "test Might first: a pass cures it, a failure costs 1 health",
    "stunned": "the next action must be spent shaking it off",
    "weakened": "1 heart less on attacks and 1 shield less on defence, until a rest",
}
# Only heroes and lieutenants have attributes to test; only heroes have stamina, or can rest.
_WITHOUT_STAMINA = {
    "diseased": "test Willpower first: a pass cures it, a failure costs 1 health",
    "immobilized": "no move action this turn",
    "weakened": "1 heart less on attacks and 1 shield less on defence",
}
_WITHOUT_ATTRIBUTES = {
    "diseased": "takes 1 damage as its turn starts",
    "poisoned": "takes 1 damage as its turn starts",
}


def effect(figure: BaseFigure, condition: str) -> str:
    effects = _EFFECTS if figure.role == "hero" else _EFFECTS | _WITHOUT_STAMINA
    return (effects if figure.role in ("hero", "lieutenant") else effects | _WITHOUT_ATTRIBUTES)[condition]


def _acting(state: AnyState) -> list[BaseFigure]:
    return [f for f in state.figures.values() if f.standing and f.hostile == (state.phase == OVERLORD.id)]


RULES.section(
    "Conditions",
    "Diseased and Poisoned: test Willpower or Might as the turn starts; a pass cures, a failure costs 1 fatigue or 1 "
    "health. Immobilized: no moving until the turn ends. Stunned: the next action removes it. Weakened: 1 heart and 1 "
    "shield less, until a rest.",
)


@RULES.reminder()
def conditions_in_force(state: AnyState) -> Iterator[str]:
    sufferers: dict[tuple[str, str], list[str]] = {}
    for figure in _acting(state):
        for condition in figure.conditions:
            sufferers.setdefault((condition, effect(figure, condition)), []).append(figure.name)
    for (condition, what), names in sufferers.items():
        yield f"{CONDITIONS[condition]} ({series(names)}): {what}."


@RULES.on(HEROES.end)
@RULES.on(OVERLORD.end)
def immobilized_wears_off(table: Table[AnyState]) -> None:
    freed = [each for each in _acting(table.state) if "immobilized" in each.conditions]
    for figure in freed:
        figure.conditions.remove("immobilized")
    if freed:
        table.tell(f"Remove Immobilized from {series(each.name for each in freed)}.")
