"""The powers that are on the table: running their hooks, paying for them, and refreshing them."""

from collections.abc import Iterator
from typing import Any, TypeVarTuple

from gm_assistant.api.game import Event, Table, adding, counted_in, entries, series, slug
from gm_assistant.games.descent.data.catalogues import Item
from gm_assistant.games.descent.model import BaseFigure
from gm_assistant.games.descent.state import AnyState

from .ability import Ability, Use, uses_of
from .moments import USED

Ts = TypeVarTuple("Ts")
OVERLORD_ID = "overlord"


def overlords_uses(state: AnyState, card_name: str) -> Iterator[Use]:
    """He has no figure, so a stand-in holds his cards."""
    if card := state.FIGURE.BOX.overlord_cards.find(card_name):
        yield from uses_of(BaseFigure(id=OVERLORD_ID, name="The overlord"), card.name, card.abilities, state.abilities)


def uses_in_play(state: AnyState, *involved: BaseFigure) -> list[Use]:
    """A hidden figure's would give it away, so they count only if it is `involved`."""
    figures = (each for each in state.figures.values() if each.standing)
    known = [each for each in figures if not each.secret or any(each is it for it in involved)]
    played = (use for card in entries(state.cards_in_play) for use in overlords_uses(state, card))
    return [*(use for each in known for use in each.uses(state)), *played]


def use_of(state: AnyState, holder: BaseFigure, ability: Ability) -> Use | None:
    return next((each for each in holder.uses(state) if each.has(ability)), None)


def fire(table: Table[AnyState], event: Event[*Ts], *arguments: *Ts) -> None:
    """Run the abilities' hooks. One whose power has a cost must see to that itself, with `chooses`."""
    subject: Any = next(iter(arguments), None)
    for use in uses_in_play(table.state, subject):
        if is_ready(use) and not use.power.cost.surge:
            for hook, numbered in use.hooks(event, is_own=use.holder is subject):
                hook(table, numbered, *arguments)


def is_picked_from_a_menu(use: Use) -> bool:
    return not use.power.is_passive and not use.power.cost.surge and bool(use.hooks(USED))


def is_ready(use: Use) -> bool:
    cost = use.power.cost
    return not (cost.exhaust and use.card in entries(use.holder.exhausted)) and not (cost.feat and use.holder.feat_used)


def can_bear(figure: BaseFigure, fatigue: int) -> bool:
    """Nobody may take fatigue past Stamina willingly."""
    return not figure.stamina or figure.fatigue + fatigue <= figure.stamina


def traits_of(hero: BaseFigure, weapon: Item | None) -> set[str]:
    """Bare hands are a melee weapon."""
    if weapon is None:
        return {"melee"}
    return {weapon.slot, *weapon.traits, *(["rune"] if hero.numbers_of("inscribe-rune") else [])}


def suits(use: Use, weapon: Item | None) -> bool:
    return not use.needs or not traits_of(use.holder, weapon).isdisjoint(use.needs)


def why_not_with(use: Use, weapon: Item | None) -> str | None:
    return None if suits(use, weapon) else f"{use.card} needs a {series(use.needs, 'or')} weapon."


def question_id(use: Use) -> str:
    return slug(use.card)


def use_up(use: Use) -> None:
    """All of a power's cost but its fatigue."""
    holder, cost = use.holder, use.power.cost
    if cost.exhaust and use.card not in entries(holder.exhausted):
        holder.exhausted = adding(holder.exhausted, use.card)
    holder.feat_used |= bool(cost.feat)
    if cost.spend:
        holder.search_cards = counted_in(holder.search_cards, use.card, -1)
        holder.used_search_cards = adding(holder.used_search_cards, use.card)


def grant(boon: Ability, figure: BaseFigure, giver: BaseFigure | None) -> None:
    """With no giver, it stays until its own rules lift it."""
    figure.boons[boon.id] = giver.id if giver else ""


def lift(boon: Ability, figure: BaseFigure) -> None:
    figure.boons.pop(boon.id, None)


def refresh(state: AnyState, figure: BaseFigure) -> None:
    """As its turn starts, its cards are ready again, and what it gave others ends."""
    figure.exhausted = ""
    figure.has_moved = False
    for each in state.figures.values():
        each.boons = {boon: giver for boon, giver in each.boons.items() if giver != figure.id}
