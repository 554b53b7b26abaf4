"""Shopping between quests, from a priced list and on to a sheet."""

from collections.abc import Callable, Iterable
from typing import Any

from gm_assistant.engine.declare.campaign import Campaign
from gm_assistant.engine.declare.who import Who
from gm_assistant.engine.model.catalogue import Entry
from gm_assistant.engine.model.events import Event
from gm_assistant.engine.run.builtin.sheet_actions import ask_for_an_item, give, owners, take
from gm_assistant.engine.run.table import Table
from gm_assistant.engine.words import the

from .purse import OFF_DUTY, pay

BUYING: Event[str] = Event("buying")
"""The item of that name is about to be bought."""
TRADED: Event[Any, int] = Event("traded")
"""A hero has sold something for that much gold. For a purchase it is below 0."""
SHOPPING = "shop"
"""The id of the step in a checklist that a purchase ticks off."""


def keep_a_shop(
    campaign: Campaign[Any],
    rule: str,
    *,
    stock: Callable[[Any], Iterable[Entry]],
    resale: Callable[[Any], int | None],
    resale_of_others: Callable[[int], int] | None = None,
) -> None:
    """Declare the actions that buy and sell. The campaign's sheet needs `gold`.

    `stock(sheet)` is what is for sale, and `resale(entry)` what one fetches, or None if it may not be sold.
    `resale_of_others(price)` is what an item from another box fetches, given what it cost.
    """

    def is_open(state: Any) -> bool:
        return not getattr(campaign.sheet(state), "is_over", False)

    def playing_on(state: Any) -> Any:
        return next((each for each in state.sheet_holders() if each.identity in campaign.sheet(state).staying), None)

    def fetches(entry: Entry | None) -> str:
        price = resale(entry) if entry else None
        return "" if price is None else f"fetches {price} gold"

    buyer = Who(lambda state: state.sheet_holders(), "Who gets it?", likeliest=playing_on, acts=False)

    @campaign.action("b", "Buy an item", who=buyer, log="", rule=rule, during=OFF_DUTY, on_sheet=True, offered=is_open)
    def buy_item(table: Table[Any]) -> None:
        sheet = campaign.sheet(table.state)
        items = table.scenario.game.sheets.items
        name = table.ask.entry("item", f"The purse holds {sheet.gold} gold. What is bought?", items, stock(sheet))
        hero = table.ask.who(f"Who gets {the(name)}?")
        entry = items.find(name)
        price = entry.price if entry else None
        if price is None:
            table.warn_if(entry is not None, f"The {name} is not for sale.")
            price = table.ask.number("price", f"What does {the(name)} cost?", range(100_000), deliberate=True)
            if resale_of_others:
                sheet.prices_paid[name] = price
        table.emit(BUYING, name)
        give(table, hero, name)
        table.log(f"it costs {price} gold")
        pay(table, sheet, price)
        table.emit(TRADED, hero, -price)
        if SHOPPING not in sheet.ticked:
            sheet.ticked.append(SHOPPING)

    @campaign.action(
        "b",
        "Sell an item",
        who=Who(owners, "Who sells something?", acts=False),
        log="",
        rule=rule,
        during=OFF_DUTY,
        on_sheet=True,
        offered=is_open,
    )
    def sell_item(table: Table[Any]) -> None:
        sheet = campaign.sheet(table.state)
        seller = table.ask.who()
        items = table.scenario.game.sheets.items
        name = ask_for_an_item(table, seller, f"What does {seller.name} sell?", lambda it: fetches(items.find(it)))
        entry = items.find(name)
        price = resale(entry) if entry else None
        if price is None:
            table.warn_if(entry is not None, f"The {name} cannot be sold.")
            usual = (
                resale_of_others(sheet.prices_paid[name]) if resale_of_others and name in sheet.prices_paid else None
            )
            question = f"What does {the(name)} fetch?"
            price = table.ask.number("price", question, range(100_000), usual, deliberate=usual is None)
        take(seller, name)
        table.log(f"{seller.name} sells {the(name)}")
        sheet.gold += price
        table.emit(TRADED, seller, price)
        table.tell(f"It fetches {price} gold, which makes {sheet.gold}.")
