"""The Scroglin King's mission path, from the audience to the Megaverm or to one of its exits."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from gm_assistant.api import AFTERWARDS, BEGUN, ENDED, Campaign, Sheet, Table, counter, series, slug, tags, text
from gm_assistant.api.degenerates import DEGENERATES, GENERAL, MissionState, ledger, service

FIRST, GIFT, FINAL = "serve-the-scroglin-king", "a-gift-for-the-queen", "rise-of-the-megaverm"
MISSIONS = {
    FIRST: "Serve the Scroglin King",
    "blow-them-to-bits": "Blow Them to Bits",
    GIFT: "A Gift for the Queen",
    FINAL: "Rise of the Megaverm",
}
CARRIED = ("bounty", "town_level", "doom_red", "doom_yellow", "doom_green", "doom_blue")
PATH = "Mission Path"


@dataclass
class Log(Sheet):
    next: list[str] = tags("Comes next", MISSIONS)
    completed: list[str] = tags("Missions completed", MISSIONS)
    luck: int = counter("Luck earned by each")
    gold: int = counter("GP earned by each")
    items: str = text("Items won")
    exit: str = text("Leads on to")


campaign = Campaign(
    DEGENERATES,
    "The whole mission path",
    Log,
    remembers=("heroes",),
    about="In the King's service, from slave to siege.",
)


campaign.explain(
    "After Serve the Scroglin King, a purple errand leads to Blow Them to Bits and a green one to A Gift for the "
    "Queen; with both done, choose. Blow Them to Bits leads to A Gift for the Queen, and that to Rise of the "
    "Megaverm. The board carries over, with the Bounty Level, Doom and a surviving Plaguefinder General.",
    rule=PATH,
)


@campaign.setup
def set_up(table: Table[Any]) -> None:
    campaign.begin(table, f"degenerates/{FIRST}")


@campaign.on(ENDED, rule=PATH)
def follow_the_path(table: Table[Any]) -> None:
    log, rewards = campaign.sheet(table.state), table.rewards()
    ledger.record_result(table, log)
    log.luck += sum(each.amount or 0 for each in rewards if each.kind == "luck")
    log.gold += sum(each.amount or 0 for each in rewards if each.kind == "gold")
    log.items = ledger.adding(log.items, *(each.name for each in rewards if each.kind == "item"))
    log.completed = [*dict.fromkeys([*log.completed, ledger.quest_played(table)])]
    onward = [each.name for each in rewards if each.kind == "quest"]
    log.next = [
        FINAL if slug(each) == GIFT and GIFT in log.completed else slug(each)
        for each in onward
        if slug(each) in MISSIONS
    ]
    log.exit = series((each for each in onward if slug(each) not in MISSIONS), "or")
    if table.scenario.id.endswith(FIRST) and table.state.outcome == "victory" and not log.next:
        # Ended by hand, with no errand on record to point the way.
        log.next = list(MISSIONS)[1:3]


@campaign.on(BEGUN, rule=PATH)
def the_world_goes_on(table: Table[Any], before: Any) -> None:
    if not isinstance(before, MissionState):
        return
    for name in CARRIED:
        setattr(table.state, name, getattr(before, name))
    if before.is_in_play(GENERAL):
        general = service.place_general(table.state, before.figures[GENERAL].place)
        general.hp, general.full_life = before.figures[GENERAL].hp, before.figures[GENERAL].full_life
        table.tell("Leave the Plaguefinder General where he is. He moves from the first turn.")


@campaign.reminder(AFTERWARDS, rule=PATH)
def where_now(state: Any) -> Iterator[str]:
    log = campaign.sheet(state)
    if log.next:
        yield f"Next: {series(map(MISSIONS.__getitem__, log.next), 'or')}. Leave the board as it stands."
    else:
        yield f"The path leaves this book, for {log.exit}." if log.exit else "The campaign is complete."


@campaign.action(None, "Next mission", rule=PATH, during=AFTERWARDS, offered=lambda s: bool(campaign.sheet(s).next))
def next_quest(table: Table[Any]) -> None:
    log = campaign.sheet(table.state)
    mission = table.ask.choice("mission", "Which mission next?", {each: MISSIONS[each] for each in log.next})
    log.next = []
    campaign.begin(table, f"degenerates/{mission}")
