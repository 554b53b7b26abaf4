"""The Scroglin King's mission path, from the audience to the Megaverm or to one of its exits."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from gm_assistant.api import (
    AFTERWARDS,
    BEGUN,
    ENDED,
    REWARD_CORRECTED,
    Campaign,
    Sheet,
    Table,
    counted_in,
    counter,
    let_the_party_change,
    listing,
    quest_played,
    record_result,
    series,
    slug,
    tags,
    text,
)
from gm_assistant.api.degenerates import DEGENERATES, GENERAL, VICTORY, HuntedState, MissionState

FIRST = "serve-the-scroglin-king"
BITS = "blow-them-to-bits"
GIFT = "a-gift-for-the-queen"
FINAL = "rise-of-the-megaverm"
MISSIONS = {
    FIRST: "Serve the Scroglin King",
    BITS: "Blow Them to Bits",
    GIFT: "A Gift for the Queen",
    FINAL: "Rise of the Megaverm",
}
CARRIED = (
    "bounty",
    "town_level",
    "doom_red",
    "doom_yellow",
    "doom_green",
    "doom_blue",
    "party_place",
    "party_has_moved",
    "track_board",
    "danger",
    "town",
    "doom_track",
    "hand_of_doom",
    "danger_cards_drawn",
    "assistant_draws",
    "monsters_met",
)


@dataclass
class Log(Sheet):
    next: list[str] = tags("Comes next", MISSIONS)
    completed: list[str] = tags("Missions completed", MISSIONS)
    luck: int = counter("Luck earned by each")
    gold: int = counter("GP earned by each")
    items: str = listing("Items won")
    exit: str = text("Leads on to")


campaign = Campaign(
    DEGENERATES,
    "The whole mission path",
    Log,
    remembers=("heroes",),
    about="In the King's service, from slave to siege.",
)

campaign.section(
    "Mission Path",
    "After Serve the Scroglin King, a purple errand leads to Blow Them to Bits and a green one to A Gift for the "
    "Queen; with both done, choose. Blow Them to Bits leads to A Gift for the Queen, and that to Rise of the "
    "Megaverm. The board carries over, with the Bounty Level, Doom and a surviving Plaguefinder General.",
)


let_the_party_change(campaign, "Mission Path", range(1, 9))


@campaign.setup
def set_up(table: Table[Any]) -> None:
    campaign.begin(table, f"degenerates/{FIRST}")


@campaign.on(ENDED)
def settle_up(table: Table[Any]) -> None:
    record_result(table, campaign.sheet(table.state))
    for reward in table.rewards():
        _collect(table, reward.kind, reward.name, reward.amount)


@campaign.on(REWARD_CORRECTED)
def settle_the_difference(table: Table[Any], reward: Any) -> None:
    # GP that is still to be rolled for has its dice in its name, and is not on the sheet.
    if reward.kind != "gold" or reward.name == "GP":
        _collect(table, reward.kind, reward.name, reward.amount)
    follow_the_path(table)


def _collect(table: Table[Any], kind: str, name: str, amount: int | None) -> None:
    log = campaign.sheet(table.state)
    if kind == "luck":
        log.luck = max(0, log.luck + (amount or 0))
    elif kind == "gold":
        log.gold = max(0, log.gold + (amount or 0))
    elif kind == "item":
        log.items = counted_in(log.items, name, amount or 1)


@campaign.on(ENDED)
def follow_the_path(table: Table[Any]) -> None:
    log = campaign.sheet(table.state)
    played = quest_played(table)
    won = table.state.outcome == VICTORY.id
    if won and played not in log.completed:
        log.completed.append(played)
    onward = [each.name for each in table.rewards() if each.kind == "quest"]
    log.next = [slug(each) for each in onward if slug(each) in MISSIONS]
    log.exit = series((each for each in onward if slug(each) not in MISSIONS), "or")
    if log.next == [GIFT] and GIFT in log.completed:
        # Blow Them to Bits assumes that the gift is still to be given.
        log.next = [FINAL]
    elif played == FIRST and won and not log.next:
        # Ended by hand, with no errand on record to point the way.
        log.next = [BITS, GIFT]


@campaign.reminder(AFTERWARDS)
def where_now(state: Any) -> Iterator[str]:
    log = campaign.sheet(state)
    if log.next:
        yield f"Next: {series((MISSIONS[each] for each in log.next), 'or')}."
    elif isinstance(state, MissionState) and state.is_doomed:
        yield "The campaign is lost."
    else:
        yield f"The path leaves this book, for {log.exit}." if log.exit else "The campaign is complete."


@campaign.reminder(AFTERWARDS, basis="ruling")
def the_board_stays(state: Any) -> Iterator[str]:
    if campaign.sheet(state).next:
        yield "Leave the board as it stands."


@campaign.action(None, "Next mission", log="", during=AFTERWARDS, offered=lambda s: bool(campaign.sheet(s).next))
def next_quest(table: Table[Any]) -> None:
    log = campaign.sheet(table.state)
    mission = table.ask.choice("mission", "Which mission is next?", {each: MISSIONS[each] for each in log.next})
    log.next = []
    campaign.begin(table, f"degenerates/{mission}")


@campaign.on(BEGUN)
def the_world_goes_on(table: Table[Any], before: Any) -> None:
    if not isinstance(before, MissionState):
        return
    for name in CARRIED:
        setattr(table.state, name, getattr(before, name))
    if before.is_in_play(GENERAL) and isinstance(table.state, HuntedState):
        survivor = before.figures[GENERAL]
        general = table.state.place_general(survivor.place)
        general.hp = survivor.hp
        general.full_life = survivor.full_life
        table.tell("Leave the Plaguefinder General where he is. He moves from the first turn.")
