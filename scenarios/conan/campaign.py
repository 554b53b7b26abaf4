"""Scenarios 3.5 and 5.5, with the Victory Points and equipment of the campaign around them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from gm_assistant.api import AFTERWARDS, ENDED, Campaign, Sheet, Table, choice, counter, text
from gm_assistant.api.conan import CONAN, ledger

SCENARIOS = {"on-the-edge": "3.5 On the Edge", "citadel-of-horrors": "5.5 Citadel of Horrors", "nothing": "Nothing"}
DISCARDS = {"on-the-edge": ("Anchor", "Zamorian Chain"), "citadel-of-horrors": ("Key",)}
OPTIONAL = "Optional Scenarios"


@dataclass
class Log(Sheet):
    next: str = choice("Comes next", SCENARIOS, start="on-the-edge")
    victory_points: int = counter("Victory Points", least=-99)
    equipment: str = text("Equipment kept")
    lost: str = text("Equipment lost")


campaign = Campaign(
    CONAN,
    "Both campaign scenarios",
    Log,
    remembers=("heroes", "track-gems", "hero-1", "hero-2", "hero-3", "hero-4"),
    about="On the Edge, then the Citadel, with Victory Points and equipment.",
)
campaign.explain(
    "Scenarios numbered .5 are extras that the Tome's campaign can do without: 3.5 is On the Edge, and 5.5 the Citadel "
    "of Horrors. Each win earns the group 1 Victory Point and equipment. A defeat costs 1 Victory Point and the "
    "equipment found here.",
    rule=OPTIONAL,
)


def _play_on(table: Table[Any], question: str) -> None:
    log = campaign.sheet(table.state)
    log.victory_points = table.ask.number(
        "victory-points", question, range(-99, 1000), min(999, log.victory_points), usual_most=19
    )
    campaign.begin(table, f"conan/{log.next}", {"in-campaign": "yes"})


@campaign.setup
def set_up(table: Table[Any]) -> None:
    _play_on(table, "How many Victory Points do the heroes bring from earlier scenarios?")


@campaign.on(ENDED, rule=OPTIONAL)
def settle_up(table: Table[Any]) -> None:
    log, played = campaign.sheet(table.state), ledger.quest_played(table)
    ledger.record_result(table, log)
    for reward in table.rewards():
        if reward.kind == "victory-points":
            log.victory_points = max(-99, log.victory_points + (reward.amount or 0))
        else:
            log.equipment = ledger.adding(log.equipment, reward.name)
    forfeited = [each.capitalize() for each in getattr(table.state, "loot", []) if table.state.outcome != "heroes"]
    log.lost = ledger.adding(log.lost, *forfeited)
    for card in DISCARDS[played]:
        log.equipment = ledger.without(log.equipment, card)
    log.next = list(SCENARIOS)[list(SCENARIOS).index(played) + 1]


@campaign.reminder(AFTERWARDS, rule=OPTIONAL)
def standing(state: Any) -> Iterator[str]:
    log = campaign.sheet(state)
    onward = "That is both scenarios" if log.next == "nothing" else "Scenario 5.5 follows the Tome's scenario 5"
    yield f"Victory Points: {log.victory_points}. Equipment kept: {log.equipment or 'none'}. {onward}."


@campaign.action(
    None, "Next scenario", rule=OPTIONAL, during=AFTERWARDS, offered=lambda s: campaign.sheet(s).next != "nothing"
)
def next_quest(table: Table[Any]) -> None:
    _play_on(table, "Victory Points now, with any from the scenarios in between?")
