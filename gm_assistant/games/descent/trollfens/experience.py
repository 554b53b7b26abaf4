"""Spending XP. It is kept as earned, with each player's spending beside it."""

from typing import Any

from gm_assistant.api.game import BEGUN, OFF_DUTY, Campaign, Choice, Table, adding, entries, never
from gm_assistant.api.internal import everyone, next_party
from gm_assistant.games.descent.sheets import LEARNING, learn_a_skill

from .state import DescentState, Model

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


def seat_of(state: Any, hero: Model) -> str | None:
    """None for one who is sitting the next quest out."""
    return next((seat for seat, each in _seated(state).items() if each and each.identity == hero.identity), None)


def _players(state: Any) -> dict[str, str]:
    """By seat, the name of everyone who has XP to spend."""
    names = {each: each.replace("-", " ").capitalize() for each in (*hero_ids(state.campaign), OVERLORD)}
    return names | {seat: hero.name for seat, hero in _seated(state).items() if hero}


def unspent_in_words(state: Any) -> str:
    return ", ".join(f"{name} has {unspent(state.campaign, each)}" for each, name in _players(state).items())


def _bring_in_the_infection_tokens(state: Any) -> None:
    owned = Model.BOX.overlord_cards.among(entries(state.campaign.overlord_cards))
    if isinstance(state, DescentState) and any(each.deck == "Infector" for each in owned):
        state.infector = True


def _ask_who_spends(table: Table[Any]) -> str:
    sheet = table.state.campaign
    names = _players(table.state)
    players = [Choice(each, name, f"has {unspent(sheet, each)} XP") for each, name in names.items()]
    return table.ask.choice("who", "Who spends XP?", players)


def _ask_how_much(table: Table[Any], player: str) -> None:
    sheet = table.state.campaign
    name = _players(table.state)[player]
    with table.ask.form(f"{name} spends XP", dice=False) as form:
        amount = table.ask.number("amount", "How much XP?", range(1, 10), label="XP")
        form.show(f"That leaves {unspent(sheet, player) - amount} of {unspent(sheet, player)} XP.")
    _pay(table, sheet, player, amount)
    table.log(f"{name} spends {amount} XP")


def keep_xp(campaign: Campaign[Any]) -> None:
    @campaign.action("e", "Spend XP", log="", during=OFF_DUTY)
    def buy_with_xp(table: Table[Any]) -> None:
        """It asks for the card where there is a sheet to put that on, and otherwise for the amount."""
        player = _ask_who_spends(table)
        hero = _seated(table.state).get(player)
        if table.state.sheets and player == OVERLORD:
            buy_overlord_card(table)
        elif table.state.sheets and hero and hero in table.state.sheet_holders():
            learn_a_skill(table, hero)
        else:
            _ask_how_much(table, player)

    @campaign.action(None, "Spend an amount of XP", log="", during=OFF_DUTY, listed=never)
    def spend_xp(table: Table[Any]) -> None:
        _ask_how_much(table, _ask_who_spends(table))

    @campaign.on(BEGUN)
    def infector_cards_bring_their_tokens(table: Table[Any], before: Any) -> None:
        _bring_in_the_infection_tokens(table.state)

    @campaign.on(LEARNING)
    def a_skill_is_paid_for(table: Table[Any], hero: Model, xp: int) -> None:
        seat = seat_of(table.state, hero)
        if seat is None:
            table.refuse(f"{hero.name} is sitting the next quest out. Skills can be changed on coming back.")
        _pay(table, campaign.sheet(table.state), seat, xp)

    @campaign.action(None, "Buy an Overlord card", log="", during=OFF_DUTY, listed=never, on_sheet=True)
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
        _bring_in_the_infection_tokens(table.state)
        table.log(f"The overlord buys {name}")
