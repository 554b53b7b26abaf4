"""The shop between two quests: the cards that are on offer, and what they fetch."""

from collections.abc import Iterator
from typing import Any

from gm_assistant.api.game import (
    BETWEEN,
    ENDED,
    OFF_DUTY,
    Campaign,
    Table,
    adding,
    counted_in,
    entries,
    joined,
    keep_a_shop,
    series,
)
from gm_assistant.api.internal import BUYING, everyone
from gm_assistant.games.descent.data.cards import ACTS
from gm_assistant.games.descent.data.catalogues import Item

from .state import Model

CARDS_DEALT = 5
_ITEMS = Model.BOX.items


def in_the_deck(state: Any, act: int) -> list[Item]:
    """An act's shop cards that nobody owns, a copy at a time."""
    owned = [*entries(state.campaign.items), *(item for hero in everyone(state) for item in hero.belongings)]
    thieves = sum(each.hero_class == "Thief" for each in everyone(state))
    copies = {each.name: each.copies - owned.count(each.name) for each in _ITEMS}
    copies["Lucky Charm"] -= 1 - min(1, thieves)  # One of its two copies is the Thief's.
    return [each for each in _ITEMS if each.act == act for _ in range(copies[each.name])]


def _stock(sheet: Any) -> list[Item]:
    """Until the shop is opened, any card of the act may be on the table. As Act II begins, so is all of Act I."""
    of_the_act = _ITEMS.among(dict.fromkeys(entries(sheet.shop))) if sheet.shop_is_open else _of_act(sheet.act)
    left_over = _of_act(1) if sheet.sells_all_of_act_one or (sheet.act > 1 and not sheet.shop_is_open) else []
    return [*of_the_act, *left_over]


def _of_act(act: int) -> list[Item]:
    return [each for each in _ITEMS if each.act == act]


def _half(price: int) -> int:
    """Rounded down to 25."""
    return price // 50 * 25


def _resale(item: Item) -> int | None:
    if item.relic:
        return None
    return 25 if item.price is None else _half(item.price)


def the_shop_in_words(state: Any) -> Iterator[str]:
    sheet = state.campaign
    purse = f"The purse holds {sheet.gold} gold."
    clearance = "Every Act I card that is left is on sale." if sheet.sells_all_of_act_one else ""
    if not sheet.shop_is_open:
        deal = f"Press o for the shop's {CARDS_DEALT} {ACTS[sheet.act]} cards." if sheet.deals_a_shop else ""
        yield joined(purse, clearance, deal, between=" ")
        return
    cards = sorted(_ITEMS.among(entries(sheet.shop)), key=lambda each: each.price or 0)
    affordable = series(f"{each.name} {each.price}" for each in cards if (each.price or 0) <= sheet.gold)
    dear = series(f"{each.name} {each.price}" for each in cards if (each.price or 0) > sheet.gold)
    yield joined(purse, affordable and f"b buys {affordable}.", dear and f"Too dear: {dear}.", clearance, between=" ")


def keep_the_shop(campaign: Campaign[Any], rule: str) -> None:
    keep_a_shop(campaign, rule, stock=_stock, resale=_resale, resale_of_others=_half)

    @campaign.action(
        "o",
        "Open the shop: deal its cards",
        log="",
        rule=rule,
        during=OFF_DUTY,
        offered=lambda s: campaign.sheet(s).deals_a_shop and not campaign.sheet(s).is_over,
        footer=lambda s: not campaign.sheet(s).shop_is_open,
        warning=lambda s: "The shop's cards have been dealt." if campaign.sheet(s).shop_is_open else None,
    )
    def open_shop(table: Table[Any]) -> None:
        sheet = campaign.sheet(table.state)
        ways = {"deal": "The assistant deals them", "name": "We deal them, and name them here"}
        is_dealt = table.ask.choice("how", f"Who deals the {CARDS_DEALT} cards?", ways, logged=False) == "deal"
        deck = in_the_deck(table.state, sheet.act)
        names: list[str] = []
        while deck and len(names) < CARDS_DEALT:
            question = f"What is card {len(names) + 1} of {CARDS_DEALT}?"
            name = table.ask.draw("dealt", deck).name if is_dealt else table.ask.entry("card", question, _ITEMS, deck)
            names.append(name)
            if (card := _ITEMS.find(name)) in deck:
                deck.remove(card)
        sheet.shop = adding("", *names)
        sheet.shop_is_open = True
        table.log("The shop's cards are dealt")

    @campaign.on(BUYING, rule=rule)
    def only_what_is_on_offer(table: Table[Any], name: str) -> None:
        sheet = campaign.sheet(table.state)
        card = _ITEMS.find(name)
        is_missing = sheet.shop_is_open and card is not None and card not in _stock(sheet)
        table.warn_if(is_missing, f"The {name} is not among the shop's cards.")
        sheet.shop = counted_in(sheet.shop, name, -1)

    @campaign.on(ENDED, rule=rule)
    @campaign.on(BETWEEN.end, rule=rule)
    def the_cards_go_back(table: Table[Any]) -> None:
        campaign.sheet(table.state).shop = ""
        campaign.sheet(table.state).shop_is_open = False
