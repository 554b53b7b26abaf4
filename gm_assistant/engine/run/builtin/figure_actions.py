"""What can be done to any figure in any game: damage, heal, defeat, move, and give a condition."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from gm_assistant.engine.declare.rules import Rules
from gm_assistant.engine.declare.who import MenuEntry, Who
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


def _wounded_hero(state: State[Any]) -> Figure | None:
    """Only a hero is suggested, since another figure's wounds may be a secret."""
    wounded = [each for each in present(state) if each.is_hero and not each.secret and each.life < each.full_life]
    return state.likeliest_of(wounded) or next(iter(wounded), None)


def _likeliest_victim(state: State[Any]) -> Figure | None:
    """Whoever is acting mostly deals the damage, so the default is on another side."""
    acting = state.likeliest_of(present(state))
    others = (each for each in present(state) if acting and _are_opposed(each, acting) and not each.secret)
    return min((each for each in others if each.standing), key=lambda each: each.rank, default=None)


def _are_opposed(one: Figure, other: Figure) -> bool:
    return one.side != other.side and not (one.is_hero and other.is_hero)


def _target(question: str, likeliest: Callable[[State[Any]], Figure | None]) -> Who:
    return Who(present, question, "target", likeliest=likeliest, acts=False)


def as_secret_as_its_life(table: Table[Any], figure: Figure) -> Visibility:
    is_shown = not figure.secret and table.scenario.schemas.figure.shows(figure.LIFE, figure, Audience.PLAYERS)
    return ALL if is_shown else GM


def left_after(figure: Figure, amount: int) -> str:
    """What so much damage would leave of a figure, as a sentence for a form."""
    if not figure.full_life:
        return ""
    if amount >= figure.life and amount and figure.dies_at_zero:
        return f"{figure.epitaph()}."
    return f"{figure.name} is left with {max(0, figure.life - amount)} of {figure.full_life}."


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


def learn_life(table: Table[Any], figure: Figure) -> None:
    """What is only on a card is asked once, and only when someone starts to track it."""
    if not figure.full_life:
        question = f"How much {figure.LIFE} does {figure.name} have when unhurt?"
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


def restore(table: Table[Any], figure: Figure, amount: int) -> None:
    """Give a figure life back, up to its maximum."""
    healed = max(0, min(amount, figure.full_life - figure.life))
    figure.life += healed
    outcome = f"is healed by {healed}" if healed else "regains nothing"
    table.log(f"{figure.name} {outcome}", visible=_as_secret_as(figure))


@RULES.action("d", "Damage", who=_target("Who takes damage?", _likeliest_victim), log="", rule="Combat")
def damage(table: Table[Any]) -> None:
    figure = table.ask.who()
    table.emit(DAMAGING, figure)
    learn_life(table, figure)
    with table.ask.form(f"How much damage does {figure.name} take?", dice=False) as form:
        amount = table.ask.number("amount", f"How much damage does {figure.name} take?", AMOUNTS, 1, label="damage")
        form.show(left_after(figure, amount), visible=as_secret_as_its_life(table, figure))
    hurt(table, figure, amount)


def _defeat_entries(state: State[Any], figure: Figure) -> list[MenuEntry]:
    return [MenuEntry("Knock out" if figure.gets_up else "Defeat")] if figure.standing else []


@RULES.action(
    "k",
    "Defeat",
    who=replace(_target("Who is defeated?", _likeliest_victim), entries=_defeat_entries),
    log="",
    rule="Combat",
)
def defeat(table: Table[Any]) -> None:
    _falter(table, table.ask.who())


@RULES.action("h", "Heal", who=_target("Who is healed?", _wounded_hero), log="", rule="Combat", minor=True)
def heal(table: Table[Any]) -> None:
    figure = table.ask.who()
    table.emit(HEALING, figure)
    learn_life(table, figure)
    with table.ask.form(f"How much is {figure.name} healed?", dice=False) as form:
        amount = table.ask.number("amount", f"How much is {figure.name} healed?", AMOUNTS, 1, label=figure.LIFE)
        healed = max(figure.life, min(figure.full_life, figure.life + amount))
        form.show(f"{figure.name} has {healed} of {figure.full_life}.", visible=as_secret_as_its_life(table, figure))
    restore(table, figure, amount)


@RULES.action(
    "m",
    "Move",
    who=Who(present, "Who moves?", "target"),
    listed=lambda state: not state.moves_on_a_map,
    log="",
    rule="Movement",
    minor=True,
)
def move(table: Table[Any]) -> None:
    state = table.state
    figure = table.ask.who()
    table.emit(MOVING, figure)
    places = {p.id: p.name for p in table.scenario.places if p.visible.allows(Audience.GAME_MASTER, state)}
    places[OFF_MAP] = table.scenario.place_names[OFF_MAP]
    was = figure.place
    figure.place = table.ask.choice("to", f"Where does {figure.name} move to?", places, was)
    if figure.place == was:
        table.log(f"{figure.name} stays put")
    elif figure.place == OFF_MAP:
        table.log(f"{figure.name} leaves the map")
    else:
        table.log(f"{figure.name} moves to {places[figure.place]}")
    table.emit(MOVED, figure)


@RULES.action(
    "c",
    "Condition",
    who=_target("Who gains or loses a condition?", lambda state: None),
    log="",
    rule="Conditions",
    minor=True,
)
def condition(table: Table[Any]) -> None:
    figure = table.ask.who()
    choices = [
        Choice(name, label, "remove" if name in figure.conditions else "")
        for name, label in table.scenario.game.conditions.items()
    ]
    name = table.ask.choice("condition", f"Which condition does {figure.name} gain or lose?", choices)
    label = table.scenario.game.conditions[name]
    if name in figure.conditions:
        figure.conditions.remove(name)
        table.log(f"{figure.name} {table.scenario.game.words.loses} {label}")
    else:
        figure.conditions.append(name)
        table.log(f"{figure.name} {table.scenario.game.words.gains} {label}")
        table.emit(AFFLICTING, figure)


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
