"""Spending XP. It is kept as earned, with each player's spending beside it."""

from typing import Any

from gm_assistant.api.game import OFF_DUTY, Campaign, Choice, Table, adding, entries
from gm_assistant.api.internal import everyone, next_party
from gm_assistant.games.descent.sheets import LEARNING, learn

from .state import Model

OVERLORD = "overlord"


def hero_ids(sheet: Any) -> list[str]:
    return [f"hero-{number}" for number in range(1, sheet.heroes + 1)]


def _spent_field(player: str) -> str:
    return f"{player.replace('-', '_')}_spent"


def unspent(sheet: Any, player: str) -> int:
    earned = sheet.overlord_xp if player == OVERLORD else sheet.hero_xp
    return int(earned - getattr(sheet, _spent_field(player)))


def _pay(table: Table[Any], sheet: Any, player: str, amount: int) -> None:
    table.warn_if(amount > max(0, unspent(sheet, player)), f"Only {unspent(sheet, player)} XP is unspent.")
    setattr(sheet, _spent_field(player), max(0, getattr(sheet, _spent_field(player)) + amount))
    table.tell(f"That leaves {unspent(sheet, player)} XP.")


def _seated(state: Any) -> dict[str, Model | None]:
    """By seat, the heroes of the next quest. The sheet's seats move up as a player leaves, before the figures do."""
    heroes = {each.identity: each for each in everyone(state)}
    return {f"hero-{number}": heroes.get(each) for number, each in enumerate(next_party(state), 1)}


def keep_xp(campaign: Campaign[Any]) -> None:
    def ask_who_spends(table: Table[Any]) -> str:
        sheet = campaign.sheet(table.state)
        names = {each: each.replace("-", " ").capitalize() for each in (*hero_ids(sheet), OVERLORD)}
        names |= {seat: hero.name for seat, hero in _seated(table.state).items() if hero}
        players = [Choice(each, name, f"has {unspent(sheet, each)}") for each, name in names.items()]
        return table.ask.choice("who", "Who spends XP?", players)

    @campaign.action("e", "Buy with XP", log="", during=OFF_DUTY, shares_key=True, offered=lambda s: s.sheets)
    def buy_with_xp(table: Table[Any]) -> None:
        player = ask_who_spends(table)
        hero = _seated(table.state).get(player)
        if player == OVERLORD:
            buy_overlord_card(table)
        elif hero and hero in table.state.sheet_holders():
            with table.ask.settled(hero=hero.id):
                learn(table)
        else:
            table.log("A hero who has only just joined learns skills at the next set-up")

    @campaign.action("e", "Spend XP", log="{who} spends {amount} XP", during=OFF_DUTY, shares_key=True)
    def spend_xp(table: Table[Any]) -> None:
        player = ask_who_spends(table)
        _pay(table, campaign.sheet(table.state), player, table.ask.number("amount", "How much XP?", range(1, 10)))

    @campaign.on(LEARNING)
    def a_skill_is_paid_for(table: Table[Any], hero: Model, xp: int) -> None:
        seat = next((seat for seat, each in _seated(table.state).items() if each is hero), None)
        if seat is None:
            table.refuse(f"{hero.name} is sitting the next quest out. Skills can be changed on coming back.")
        _pay(table, campaign.sheet(table.state), seat, xp)

    @campaign.action(None, "Buy an Overlord card", log="", during=OFF_DUTY, on_sheet=True)
    def buy_overlord_card(table: Table[Any]) -> None:
        sheet = campaign.sheet(table.state)
        cards = Model.BOX.overlord_cards
        owned = entries(sheet.overlord_cards)
        for_sale = [each for each in cards if each.price and owned.count(each.name) < each.copies]
        warnings = {each.id: "No copy of it is for sale." for each in cards if each not in for_sale}
        text = f"The overlord has {unspent(sheet, OVERLORD)} XP. Which card?"
        name = table.ask.entry("card", text, cards, for_sale, warnings=warnings)
        known = cards.find(name)
        xp = (known.price or 0) if known else table.ask.number("xp", "How much XP does it cost?", range(4), 1)
        _pay(table, sheet, OVERLORD, xp)
        sheet.overlord_cards = adding(sheet.overlord_cards, name)
        table.log(f"The overlord buys {name}")
