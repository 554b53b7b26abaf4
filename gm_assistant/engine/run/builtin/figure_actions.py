"""What can be done to any figure in any game: damage, heal, defeat, move, and give a condition."""

from typing import Any

from gm_assistant.engine.declare.rules import Rules
from gm_assistant.engine.model.events import (
    AFFLICTING,
    DAMAGED,
    DAMAGING,
    DEFEATED,
    FALLING,
    HEALING,
    MOVED,
    MOVING,
    REVIVED,
)
from gm_assistant.engine.model.figure import OFF_MAP, Figure
from gm_assistant.engine.model.questions import Choice
from gm_assistant.engine.model.state import State
from gm_assistant.engine.model.visibility import ALL, GM, Audience, Visibility
from gm_assistant.engine.run.table import Table

RULES: Rules[State[Any]] = Rules()
AMOUNTS = range(100)


def present(state: State[Any]) -> list[Figure]:
    return [each for each in state.figures.values() if each.present and each.targetable]


def anyone(state: State[Any]) -> bool:
    return bool(present(state))


def _as_secret_as(figure: Figure) -> Visibility:
    return GM if figure.secret else ALL


def fall(table: Table[Any], figure: Figure, *, logged: bool = True) -> None:
    """Defeat a figure, with all that follows."""
    figure.life = 0
    figure.status = "defeated"
    figure.conditions = []
    if logged:
        table.record(figure.epitaph(), visible=_as_secret_as(figure))
    table.emit(DEFEATED, figure)


def revive(table: Table[Any], figure: Figure) -> None:
    """Bring a defeated figure back, with all that follows. One with no life left has it all again."""
    put(table, figure, "in-play")


def hurt(table: Table[Any], figure: Figure, amount: int, *, hazard: bool = False) -> None:
    """Deal damage, with all that follows. A `hazard`, such as a trap, is nobody's attack."""
    outer = table.is_hazard
    table.is_hazard = hazard
    dealt = min(amount, figure.life)
    figure.life -= dealt
    table.log(f"{figure.name} takes {amount or 'no'} damage", visible=_as_secret_as(figure))
    table.emit(DAMAGED, figure, dealt)
    if _is_spent(figure):
        _falter(table, figure, amount - dealt)
    table.is_hazard = outer


def _is_spent(figure: Figure) -> bool:
    return figure.standing and figure.dies_at_zero and figure.full_life > 0 and not figure.life


def _learn_life(table: Table[Any], figure: Figure) -> None:
    """What is only on a card is asked once, and only when someone starts to track it."""
    if not figure.full_life:
        question = f"To track {figure.name}: what is its full {figure.LIFE}?"
        figure.full_life = table.ask.number(figure.LIFE, question, range(1, 100), 10)
        figure.life = figure.full_life if figure.standing else 0


def _falter(table: Table[Any], figure: Figure, excess: int = 0) -> None:
    figure.life = 0
    table.emit(FALLING, figure, excess)
    if not figure.life:
        fall(table, figure)


def put(table: Table[Any], figure: Figure, status: str) -> None:
    """Give a figure a status, with all that follows."""
    was = figure.status
    figure.status = status
    if status == "defeated" and was != status:
        fall(table, figure)
    elif figure.standing:
        figure.life = figure.life or figure.full_life
        if was == "defeated":
            table.emit(REVIVED, figure)


@RULES.action("d", "Damage", log="", rule="Combat", offered=anyone)
def damage(table: Table[Any]) -> None:
    figure = table.ask.figure("target", "Who takes damage?", present(table.state))
    table.emit(DAMAGING, figure)
    _learn_life(table, figure)
    amount = table.ask.number("amount", f"Damage to {figure.name}?", AMOUNTS, 1)
    hurt(table, figure, amount)


@RULES.action("k", "Defeat", log="", rule="Combat", offered=anyone)
def defeat(table: Table[Any]) -> None:
    _falter(table, table.ask.figure("target", "Who is defeated?", present(table.state)))


@RULES.action("h", "Heal", log="", rule="Combat", offered=anyone, minor=True)
def heal(table: Table[Any]) -> None:
    figures = present(table.state)
    # Only a hero is suggested, since another figure's wounds may be a secret.
    wounded = (each for each in figures if each.is_hero and not each.secret and each.life < each.full_life)
    figure = table.ask.figure("target", "Who is healed?", figures, default=next(wounded, None))
    table.emit(HEALING, figure)
    _learn_life(table, figure)
    amount = table.ask.number("amount", f"Heal {figure.name} by?", AMOUNTS, 1)
    healed = max(0, min(amount, figure.full_life - figure.life))
    figure.life += healed
    outcome = f"is healed by {healed}" if healed else "regains nothing"
    table.log(f"{figure.name} {outcome}", visible=_as_secret_as(figure))


@RULES.action("m", "Move", log="", rule="Movement", offered=anyone, minor=True)
def move(table: Table[Any]) -> None:
    state = table.state
    figure = table.ask.figure("target", "Who moves?", present(state))
    table.emit(MOVING, figure)
    places = {p.id: p.name for p in table.scenario.places if p.visible.allows(Audience.GAME_MASTER, state)}
    places[OFF_MAP] = table.scenario.place_names[OFF_MAP]
    was = figure.place
    figure.place = table.ask.choice("to", f"{figure.name} moves to?", places, was)
    if figure.place == was:
        table.log(f"{figure.name} stays put")
    elif figure.place == OFF_MAP:
        table.log(f"{figure.name} leaves the map")
    else:
        table.log(f"{figure.name} moves to {places[figure.place]}")
    table.emit(MOVED, figure)


@RULES.action("c", "Condition", log="", rule="Conditions", offered=anyone, minor=True, shares_key=True)
def condition(table: Table[Any]) -> None:
    figure = table.ask.figure("target", "Who gains or loses a condition?", present(table.state))
    choices = [
        Choice(name, label, "remove" if name in figure.conditions else "")
        for name, label in table.scenario.game.conditions.items()
    ]
    name = table.ask.choice("condition", f"Which condition, for {figure.name}?", choices)
    label = table.scenario.game.conditions[name]
    if name in figure.conditions:
        figure.conditions.remove(name)
        table.log(f"{figure.name} {table.scenario.game.words.loses} {label}")
    else:
        figure.conditions.append(name)
        table.log(f"{figure.name} {table.scenario.game.words.gains} {label}")
        table.emit(AFFLICTING, figure)


ACTIONS = frozenset((damage, defeat, heal, move, condition))
"""The actions that a selected figure can be the target of."""


def _out_of_life(state: State[Any]) -> Figure | None:
    return next((f for f in state.figures.values() if _is_spent(f)), None)


def _back_to_life(state: State[Any]) -> Figure | None:
    return next((f for f in state.figures.values() if f.status == "defeated" and f.life), None)


# These two are triggers so that life set by hand counts as much as life lost in a fight.


@RULES.when(lambda state: _out_of_life(state) is not None, rule="Combat")
def figure_falls(table: Table[Any]) -> None:
    if figure := _out_of_life(table.state):
        _falter(table, figure)


@RULES.when(lambda state: _back_to_life(state) is not None, rule="Combat")
def figure_rises(table: Table[Any]) -> None:
    if figure := _back_to_life(table.state):
        figure.full_life = figure.full_life or figure.life
        revive(table, figure)
