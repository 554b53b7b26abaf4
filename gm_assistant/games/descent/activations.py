"""Ticking off each hero and group as it takes its turn."""

from collections.abc import Iterator

from gm_assistant.api.game import NEXT_ENCOUNTER, TURN_DONE, Choice, Rules, Table, joined
from gm_assistant.games.descent.combat.conditions import acting_with, end_the_turn_of, resolve_conditions
from gm_assistant.games.descent.model import BaseFigure
from gm_assistant.games.descent.party import get_up
from gm_assistant.games.descent.state import HEROES, OVERLORD, AnyState

RULES: Rules[AnyState] = Rules()

RULES.section(
    "Activations",
    "Press the digit of a hero or a group as it starts to act. That ticks it off, shows its card and resolves its "
    "conditions. It is optional: space passes the whole turn.",
    basis="house",
)


def _actors(state: AnyState) -> list[BaseFigure]:
    return [each for each in state.figures.values() if each.present and each.side]


def _name(state: AnyState, figure: BaseFigure) -> str:
    return state.squad_name(figure) if figure.squad else figure.name


def _why_not(state: AnyState, figure: BaseFigure) -> str | None:
    if figure.side != state.phase:
        return f"It is not the turn of {_name(state, figure)}."
    if all(each.activated for each in acting_with(state, figure.id)):
        return f"{_name(state, figure)} acted already in this round."
    return None


def _waiting(state: AnyState) -> list[Choice]:
    return [Choice(each.id, _name(state, each)) for each in _actors(state) if not _why_not(state, each)]


@RULES.action(None, "Act", log="", during=(HEROES, OVERLORD), offered=lambda s: bool(_actors(s)), picks=_waiting)
def activate(table: Table[AnyState]) -> None:
    state = table.state
    warnings = {each.id: why for each in _actors(state) if (why := _why_not(state, each))}
    figure = table.ask.figure("target", "Who acts? A monster stands for its group.", _actors(state), warnings)
    end_the_turn_of(table, acting_with(state, state.now_acting))
    state.now_acting = figure.id
    table.log(f"{_name(state, figure)} {'act' if figure.squad else 'acts'}")
    if figure.is_hero and not figure.standing:
        figure.activated = True
        get_up(table, figure)
        table.tell("Standing up takes the whole turn.", rule="Knocked out")
        return
    members = acting_with(state, figure.id)
    for line in _cards(state, members):
        table.tell(line, rule="Hero Sheets" if figure.is_hero else "Monster Cards", basis="printed")
    for member in members:
        member.activated = True
        resolve_conditions(table, member)
    if figure.is_hero and figure.standing:
        _warn_of_pestilence(table, figure)


def _cards(state: AnyState, members: list[BaseFigure]) -> Iterator[str]:
    """One for each rank."""
    cards: dict[str, BaseFigure] = {}
    for member in sorted(members, key=lambda each: each.elite):
        cards.setdefault(joined(member.card(state), state.extra_abilities(member)), member)
    for card, member in cards.items():
        monster = state.monster_cards.get(member.group)
        if card:
            yield f"{monster.title(member.elite) if monster else member.name}: {card}"


def _warn_of_pestilence(table: Table[AnyState], hero: BaseFigure) -> None:
    for monster in table.state.monsters:
        card = monster.stats(table.state)
        if card and "Pestilence" in card.abilities and "diseased" not in hero.conditions:
            table.tell(f"Beside the {monster.name}, {hero.name} passes Willpower or is Diseased.", rule="Monster Cards")


@RULES.on(TURN_DONE)
def tick_off(table: Table[AnyState], hero: BaseFigure) -> None:
    table.warn(_why_not(table.state, hero))
    hero.activated = True
    end_the_turn_of(table, [hero])


@RULES.on(HEROES.start)
@RULES.on(NEXT_ENCOUNTER)
def nobody_has_acted(table: Table[AnyState]) -> None:
    for figure in table.state.figures.values():
        figure.activated = False


@RULES.on(HEROES.start)
@RULES.on(OVERLORD.start)
def nobody_is_acting(table: Table[AnyState]) -> None:
    table.state.now_acting = ""
