"""Book-keeping that several campaigns share: a purse, and lists of things kept as correctable text."""

from dataclasses import dataclass
from typing import Any

from gm_assistant.engine import AFTERWARDS, BETWEEN, SETUP, Campaign, Sheet, Table, counter
from gm_assistant.engine.questions import LONGEST_TEXT

OFF_DUTY = (AFTERWARDS, BETWEEN, SETUP)
"""Whenever no quest is in progress."""


@dataclass
class PurseSheet(Sheet):
    """A campaign sheet with one purse for the whole party."""

    gold: int = counter("Gold")


def entries(listed: str) -> list[str]:
    """The things in a list that is kept as text, with commas between them."""
    return [each.strip() for each in listed.split(",") if each.strip()]


def adding(listed: str, *things: str) -> str:
    """Such a list with more things at its end."""
    return ", ".join([*entries(listed), *things])[:LONGEST_TEXT]


def without(listed: str, thing: str) -> str:
    """Such a list with every copy of one thing taken out."""
    return ", ".join(each for each in entries(listed) if each != thing)


def pay(table: Table[Any], sheet: PurseSheet, gold: int) -> None:
    """Take gold from the purse, with a warning if it holds too little."""
    table.warn_if(gold > sheet.gold, f"It costs {gold}, and the purse holds {sheet.gold}.")
    sheet.gold = max(0, sheet.gold - gold)
    table.tell(f"That leaves {sheet.gold} gold.")


def keep_a_purse(campaign: Campaign[Any], rule: str) -> None:
    """Declare the actions that record shopping and other income. The sheet needs `gold` and `items`."""

    @campaign.action("b", "Buy", rule=rule, during=OFF_DUTY)
    def spend_gold(table: Table[Any]) -> None:
        sheet = campaign.sheet(table.state)
        pay(table, sheet, table.ask.number("amount", "How much gold is spent?", range(100_000), usual_most=999))
        sheet.items = adding(sheet.items, *entries(table.ask.text("item", "On what (optional)?")))

    @campaign.action("g", "Gain gold", rule=rule, during=OFF_DUTY)
    def gain_gold(table: Table[Any]) -> None:
        sheet = campaign.sheet(table.state)
        sheet.gold += table.ask.number("amount", "How much gold is gained?", range(10_000), usual_most=999)
        table.tell(f"That makes {sheet.gold} gold.")


def quest_played(table: Table[Any]) -> str:
    """The id of the quest on the table, without its game: `ghost-town`."""
    return table.scenario.id.partition("/")[2]


def record_result(table: Table[Any], sheet: Sheet) -> None:
    """Add the quest on the table, and how it ended, to the sheet's results."""
    sheet.log_result(table.scenario.title, table.scenario.outcomes[table.state.outcome].headline.lower())
