"""Conditions, and the reminders that they put at the start of a figure's turn."""

from collections.abc import Iterator, Sequence

from gm_assistant.api.game import Rules, Table, hurt, series
from gm_assistant.games.descent.abilities.effects import CONDITIONS, passes_a_test, tire
from gm_assistant.games.descent.abilities.in_play import fire, refresh
from gm_assistant.games.descent.abilities.moments import TURN_ENDS
from gm_assistant.games.descent.sheets import finish_resting

from ..model import BaseFigure
from ..state import HEROES, OVERLORD, AnyState

RULES: Rules[AnyState] = Rules()

_EFFECTS = {
    "diseased": "test Willpower first: a pass cures it, a failure costs 1 fatigue",
    "immobilized": "cannot take a move action or move with fatigue this turn",
    "poisoned": "test Might first: a pass cures it, a failure costs 1 health",
    "stunned": "must spend the next action to remove it",
    "weakened": "1 heart less on attacks and 1 shield less on defence, until a rest",
}
# Only heroes and lieutenants have attributes to test; only heroes have stamina, or can rest.
_WITHOUT_STAMINA = {
    "diseased": "test Willpower first: a pass cures it, a failure costs 1 health",
    "immobilized": "cannot take a move action this turn",
    "weakened": "1 heart less on attacks and 1 shield less on defence",
}
_WITHOUT_ATTRIBUTES = {
    "diseased": "takes 1 damage as its turn starts",
    "poisoned": "takes 1 damage as its turn starts",
}


TESTED = {"diseased": "Willpower", "poisoned": "Might"}


def effect(figure: BaseFigure, condition: str) -> str:
    effects = _EFFECTS if figure.role == "hero" else _EFFECTS | _WITHOUT_STAMINA
    return (effects if figure.has_attributes else effects | _WITHOUT_ATTRIBUTES)[condition]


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
    for figure in (each for each in _acting(state) if not each.activated):
        for condition in figure.conditions:
            sufferers.setdefault((condition, effect(figure, condition)), []).append(figure.name)
    for (condition, what), names in sufferers.items():
        yield f"{CONDITIONS[condition]} ({series(names)}): {what}."


@RULES.on(HEROES.end)
@RULES.on(OVERLORD.end)
def the_last_turns_end(table: Table[AnyState]) -> None:
    """Those that nobody ticked off have had theirs too. One whose turn was over before it was Immobilized stays so."""
    state = table.state
    last = acting_with(state, state.now_acting)
    unticked = [each for each in _acting(state) if not each.activated]
    for hero in (each for each in unticked if each.is_hero):
        refresh(state, hero)
    end_the_turn_of(table, [*unticked, *(each for each in last if each.activated)])


def acting_with(state: AnyState, figure_id: str) -> list[BaseFigure]:
    """A figure, and any others of its group that are in play."""
    figure = state.figures.get(figure_id)
    if figure is None:
        return []
    present = [each for each in state.figures.values() if each.present]
    return [each for each in present if each is figure or (figure.squad and each.squad == figure.squad)]


def end_the_turn_of(table: Table[AnyState], figures: Sequence[BaseFigure]) -> None:
    for figure in figures:
        if figure.is_resting:
            finish_resting(table, figure)
        if figure.is_hero:
            fire(table, TURN_ENDS, figure)
    freed = [each for each in figures if "immobilized" in each.conditions]
    for figure in freed:
        figure.conditions.remove("immobilized")
    if freed:
        table.tell(f"Remove Immobilized from {series(each.name for each in freed)}.", rule="Conditions")


def resolve_conditions(table: Table[AnyState], figure: BaseFigure) -> None:
    """As its turn starts."""
    for condition, attribute in TESTED.items():
        if condition in figure.conditions:
            _test(table, figure, condition, attribute)
    for condition in ("immobilized", "weakened"):
        if condition in figure.conditions:
            table.tell(f"{figure.name} is {CONDITIONS[condition]}: {effect(figure, condition)}.", rule="Conditions")
    if "stunned" in figure.conditions:
        figure.conditions.remove("stunned")
        table.tell(f"{figure.name} spends 1 action to remove Stunned, and has 1 left.", rule="Conditions")


def _test(table: Table[AnyState], figure: BaseFigure, condition: str, attribute: str) -> None:
    name = CONDITIONS[condition]
    if passes_a_test(table, figure, attribute.lower(), f"{figure.name} is {name}."):
        figure.conditions.remove(condition)
        table.log(f"{figure.name} is no longer {name}")
        table.tell(f"Remove {name} from {figure.name}.", rule="Conditions")
    elif condition == "diseased" and figure.is_hero:
        table.tell(f"{figure.name} is still Diseased, and takes 1 fatigue.", rule="Conditions")
        if figure.stamina:
            tire(table, figure, 1)
    else:
        table.tell(f"{figure.name} is still {name}, and takes 1 damage.", rule="Conditions")
        if figure.full_life:
            hurt(table, figure, 1, hazard=True)
