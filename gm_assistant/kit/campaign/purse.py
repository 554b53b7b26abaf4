"""Book-keeping that several campaigns share: a purse, and the results so far."""

from dataclasses import dataclass
from typing import Any

from gm_assistant.engine.declare.campaign import BETWEEN, Campaign, Sheet
from gm_assistant.engine.model.events import AFTERWARDS, SETUP
from gm_assistant.engine.model.values import counter, kept_once_used
from gm_assistant.engine.run.table import Table
from gm_assistant.engine.words import series
from gm_assistant.kit.lists import adding, entries

OFF_DUTY = (AFTERWARDS, BETWEEN, SETUP)
"""Whenever no quest is in progress."""


@dataclass
class PurseSheet(Sheet):
    """A campaign sheet with one purse for the whole party."""

    gold: int = counter("Gold")
    prices_paid: dict[str, int] = kept_once_used(dict)
    """By name, what each item from another box cost, since no catalogue says."""

    @property
    def is_over(self) -> bool:
        """Whether the last quest has been played, so that there is nothing left to shop for."""
        return False


def pay(table: Table[Any], sheet: PurseSheet, gold: int) -> None:
    """Take gold from the purse, with a warning if it holds too little."""
    table.warn_if(gold > sheet.gold, f"It costs {gold}, and the purse holds {sheet.gold}.", is_public=True)
    sheet.gold = max(0, sheet.gold - gold)
    table.tell(f"That leaves {sheet.gold} gold.")


def keep_a_purse(campaign: Campaign[Any], rule: str) -> None:
    """Declare the actions that record what is spent and gained outside the shop. The sheet needs `gold` and `items`."""

    @campaign.action("t", "Spend gold", log="The party spends {amount} gold", rule=rule, during=OFF_DUTY)
    def spend_gold(table: Table[Any]) -> None:
        sheet = campaign.sheet(table.state)
        pay(table, sheet, table.ask.number("amount", "How much gold is spent?", range(100_000), deliberate=True))
        bought = entries(table.ask.text("item", "What is it spent on? You may leave this empty."))
        sheet.items = adding(sheet.items, *bought)
        if bought:
            table.log(series(bought))

    @campaign.action("t", "Gain gold", log="The party gains {amount} gold", rule=rule, during=OFF_DUTY)
    def gain_gold(table: Table[Any]) -> None:
        sheet = campaign.sheet(table.state)
        sheet.gold += table.ask.number("amount", "How much gold is gained?", range(10_000), deliberate=True)
        table.tell(f"That makes {sheet.gold} gold.")


def quest_played(table: Table[Any]) -> str:
    """The id of the quest on the table, without its game: `ghost-town`."""
    return table.scenario.id.partition("/")[2]


def record_result(table: Table[Any], sheet: Sheet) -> None:
    """Add the quest on the table, and how it ended, to the sheet's results."""
    sheet.log_result(
        table.state.title() or table.scenario.title, table.scenario.outcomes[table.state.outcome].headline.lower()
    )
