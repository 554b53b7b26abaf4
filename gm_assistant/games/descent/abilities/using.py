"""Using a skill, a feat or an item from a menu, and the moments at which the abilities are run."""

from collections.abc import Iterator
from typing import Any

from gm_assistant.api.game import (
    AFFLICTING,
    DAMAGED,
    FALLING,
    MOVED,
    MOVING,
    NEXT_ENCOUNTER,
    Choice,
    Event,
    MenuEntry,
    Rules,
    Table,
    Who,
    entries,
    joined,
    series,
    slug,
    with_aside,
)
from gm_assistant.api.internal import Question, the
from gm_assistant.games.descent.acting import ask_who_acts, if_knocked_out, is_the_heroes_turn
from gm_assistant.games.descent.data.catalogues import SEARCH_CARDS
from gm_assistant.games.descent.model import FEAT, BaseFigure
from gm_assistant.games.descent.state import OVERLORD, AnyState

from .ability import Use
from .effects import CONDITIONS, pay
from .in_play import can_bear, fire, is_picked_from_a_menu, is_ready, refresh
from .moments import SEARCHED, TURN_BEGINS, USED
from .words import effects_in_words, meanings_of

RULES: Rules[AnyState] = Rules()

RULES.section(
    "Skills and abilities",
    "What a card does by itself is applied. What it lets a player choose is under z or i on that figure's menu, or is "
    "a tick in the attack's form. An exhausted card is ready again as its owner's turn starts, and a heroic feat is "
    "used once in an encounter. Nobody may take fatigue past Stamina willingly.",
)


def _choices_of(state: AnyState, figure: BaseFigure, *, items: bool) -> dict[str, Use]:
    """Its skills come first. A Search card has an action of its own."""
    uses = (each for each in figure.uses(state) if is_picked_from_a_menu(each) and not SEARCH_CARDS.find(each.card))
    wanted = [each for each in uses if figure.has(each.card) == items]
    skills = entries(figure.skills)
    wanted.sort(key=lambda each: each.card not in skills)
    return {slug(each.card): each for each in wanted}


def _label(use: Use, *, items: bool) -> str:
    name = f"Use {the(use.card)}" if items else use.card
    if not is_ready(use):
        return with_aside(name, "used" if use.power.cost.feat else "exhausted")
    return with_aside(name, f"{use.power.cost.fatigue} fatigue" if use.power.cost.fatigue else "")


def _detail(use: Use) -> str:
    """Its label has the fatigue."""
    power = use.power
    meanings = meanings_of(", ".join(each.text for each in power.effects), use.abilities)
    effects = meanings[use.card] if use.card in meanings else effects_in_words(power, use.abilities)
    return with_aside(
        effects, joined("an action" * power.cost.action, "exhausts it" * power.cost.exhaust, between=", ")
    )


def _who(question: str, *, items: bool) -> Who:
    def users(state: AnyState) -> list[BaseFigure]:
        return [each for each in state.figures.values() if each.present and _choices_of(state, each, items=items)]

    def listed(state: AnyState, figure: BaseFigure) -> list[MenuEntry]:
        choices = _choices_of(state, figure, items=items).items()
        return [MenuEntry(_label(it, items=items), {"card": at}, _detail(it)) for at, it in choices]

    return Who(users, question, "hero", warning=if_knocked_out, entries=listed)


@RULES.action(
    "z", "Skill or ability", who=_who("Who uses a skill or an ability?", items=False), log="", footer=is_the_heroes_turn
)
def use_skill(table: Table[AnyState]) -> None:
    _pick_and_use(table, items=False)


@RULES.action("i", "Use an item", who=_who("Who uses an item?", items=True), log="", minor=True)
def use_item(table: Table[AnyState]) -> None:
    _pick_and_use(table, items=True)


def _pick_and_use(table: Table[AnyState], *, items: bool) -> None:
    figure = ask_who_acts(table)
    if figure is None:
        return
    uses = _choices_of(table.state, figure, items=items)
    choices = tuple(Choice(at, _label(each, items=items), _detail(each)) for at, each in uses.items())
    question = Question(
        id="card",
        text=f"What does {figure.name} use?",
        kind="choice",
        default=max(uses, key=lambda each: is_ready(uses[each])),
        choices=choices,
        is_always_put=True,
    )
    use = uses[str(table.ask.question(question, logged=False))]
    table.log(f"{figure.name} uses {the(use.card) if items else 'the heroic feat' if use.card == FEAT else use.card}")
    pay(table, use)
    carry_out(table, use)


def carry_out(table: Table[AnyState], use: Use) -> None:
    """Any damage that it does counts as its user's."""
    state = table.state
    state.now_attacking = use.holder.id
    for hook, numbered in use.hooks(USED):
        hook(table, numbered)
    state.now_attacking = ""


@RULES.reminder(OVERLORD)
def reactions(state: AnyState) -> Iterator[str]:
    """The skills whose moment only the table can see."""
    ready = [
        f"{hero.name}'s {skill.name}"
        for hero in state.standing_heroes
        for skill in hero.known_skills
        if skill.reacts and skill.name not in entries(hero.exhausted) and can_bear(hero, 1)
    ]
    if ready:
        yield f"As monsters move, remember {series(ready)}: press the hero's number, and z."


def _relay(event: Event[*tuple[Any, ...]]) -> None:
    def to_the_abilities(table: Table[AnyState], *arguments: Any) -> None:
        fire(table, event, *arguments)

    RULES.on(event)(to_the_abilities)


for _event in (AFFLICTING, DAMAGED, FALLING, MOVING, TURN_BEGINS, SEARCHED, OVERLORD.start, OVERLORD.end):
    _relay(_event)


@RULES.on(AFFLICTING)
def some_are_immune(table: Table[AnyState], figure: BaseFigure) -> None:
    for condition in figure.conditions[-1:]:
        cards = [each.card for each in figure.uses(table.state) if each.makes_immune_to(condition)]
        table.warn_if(bool(cards), f"{figure.name} cannot be {CONDITIONS[condition]}, because of {series(cards)}.")


@RULES.on(MOVED)
def note_the_move(table: Table[AnyState], figure: BaseFigure) -> None:
    figure.has_moved = figure.is_hero and table.state.round > 0


@RULES.on(NEXT_ENCOUNTER)
def cards_start_afresh(table: Table[AnyState]) -> None:
    for figure in table.state.figures.values():
        refresh(table.state, figure)
        figure.feat_used = False
        figure.tokens_on_cards = {}
