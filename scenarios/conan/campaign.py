"""Scenarios 3.5 and 5.5, with the Victory Points and equipment of the campaign around them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from gm_assistant.api import (
    AFTERWARDS,
    ENDED,
    REWARD_CORRECTED,
    SETUP,
    Campaign,
    MenuEntry,
    Sheet,
    Table,
    Who,
    adding,
    choice,
    counted_in,
    counter,
    derived,
    give,
    let_the_party_change,
    listing,
    quest_played,
    record_result,
    slug,
    take,
)
from gm_assistant.api.conan import CONAN, HEROES_WIN
from gm_assistant.api.internal import everyone

NEVER_KEPT = ("Anchor", "Zamorian Chain", "Key", "Water bucket")
SCENARIOS = {"on-the-edge": "3.5 On the Edge", "citadel-of-horrors": "5.5 Citadel of Horrors", "nothing": "Nothing"}
RANKS = {"Legend": 16, "Captain": 13, "Sea Dog": 9, "Weakling": -99}
FOLLOWS = {"on-the-edge": "citadel-of-horrors", "citadel-of-horrors": "nothing"}


@dataclass
class Log(Sheet):
    next: str = choice("Comes next", SCENARIOS, start="on-the-edge")
    victory_points: int = counter("Victory Points", least=-99)
    equipment: str = listing("The cache")
    lost: str = listing("Equipment lost")

    @derived("Rank", inputs="victory-points")
    def rank(self) -> str:
        return next(name for name, least in RANKS.items() if self.victory_points >= least)


campaign = Campaign(
    CONAN,
    "Both campaign scenarios",
    Log,
    remembers=("heroes", "track-gems", "activations-tracked"),
    about="On the Edge, then the Citadel, with Victory Points and equipment.",
)

campaign.section(
    "Optional Scenarios",
    "Scenarios numbered .5 are extras that the Tome's campaign can do without: 3.5 is On the Edge, and 5.5 the Citadel "
    "of Horrors. Each win earns the group 1 Victory Point and equipment. A defeat costs 1 Victory Point and the "
    "equipment found here.",
)


let_the_party_change(campaign, "Optional Scenarios", range(1, 5))


def _cache(state: Any) -> dict[str, str]:
    """The names of its cards, by the answer that picks each."""
    return {slug(CONAN.sheets.id_of(each)): each for each in campaign.sheet(state).equipment.split(", ")}


def _cache_entries(state: Any, hero: Any) -> list[MenuEntry]:
    cards = _cache(state).items()
    return [MenuEntry(f"Take {card} from the cache", {"item": at}) for at, card in cards if not hero.has(card)]


@campaign.action(
    "i",
    "Take from the cache",
    who=Who(lambda s: s.sheet_holders(), "Who takes something from the cache?", entries=_cache_entries, acts=False),
    log="",
    during=(SETUP, AFTERWARDS),
    on_sheet=True,
    offered=lambda s: bool(campaign.sheet(s).equipment),
)
def take_from_cache(table: Table[Any]) -> None:
    """The cache lists all that the group owns, so a card stays on it while a hero bears it."""
    hero = table.ask.who()
    cards = _cache(table.state)
    card = cards[table.ask.choice("item", "Which card?", cards)]
    for bearer in (each for each in everyone(table.state) if each.has(card)):
        take(bearer, card)
    give(table, hero, card)


@campaign.checklist
def the_cache(state: Any) -> Iterator[str]:
    if cards := campaign.sheet(state).equipment:
        yield f"The group's cache holds: {cards}. To put a card on a sheet, press the hero's number, then i."


@campaign.on(ENDED)
def some_cards_do_not_last(table: Table[Any]) -> None:
    lost = [*NEVER_KEPT, *([] if table.state.outcome == HEROES_WIN.id else table.state.equipment_found)]
    for hero in table.state.party:
        hero.belongings = [each for each in hero.belongings if each not in lost]


@campaign.setup
def set_up(table: Table[Any]) -> None:
    next_quest(table)


@campaign.action(
    None, "Next scenario", log="", during=AFTERWARDS, offered=lambda s: campaign.sheet(s).next != "nothing"
)
def next_quest(table: Table[Any]) -> None:
    """The Tome's own scenarios come before and between these two, so the total is asked each time."""
    log = campaign.sheet(table.state)
    question = "How many Victory Points do the heroes have by now?"
    so_far = min(999, log.victory_points)
    log.victory_points = table.ask.number("victory-points", question, range(-99, 1000), so_far)
    campaign.begin(table, f"conan/{log.next}", {"in-campaign": "yes"})


@campaign.on(REWARD_CORRECTED)
def collect(table: Table[Any], reward: Any) -> None:
    log = campaign.sheet(table.state)
    if reward.kind == "victory-points":
        log.victory_points = max(-99, log.victory_points + reward.amount)
    else:
        log.equipment = counted_in(log.equipment, reward.name, reward.amount)


@campaign.on(ENDED)
def settle_up(table: Table[Any]) -> None:
    log = campaign.sheet(table.state)
    record_result(table, log)
    for reward in table.rewards():
        collect(table, reward)
    if table.state.outcome != HEROES_WIN.id:
        log.lost = adding(log.lost, *table.state.equipment_found)
    log.next = FOLLOWS[quest_played(table)]


@campaign.reminder(AFTERWARDS)
def standing(state: Any) -> Iterator[str]:
    log = campaign.sheet(state)
    onward = "Both scenarios are done" if log.next == "nothing" else "Play the Tome's scenarios 4 and 5 before 5.5"
    yield f"Victory Points: {log.victory_points}. Rank: {log.rank}. Equipment kept: {log.equipment or 'none'}."
    yield f"{onward}."
