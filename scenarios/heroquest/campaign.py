"""The Ogre Horde from Quest 1 or Quest 4 to its conclusion, with gold, gear and allies carried along."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from gm_assistant.api import AFTERWARDS, ENDED, Campaign, Table, counter, derived, never, quest_played
from gm_assistant.api.heroquest import HEROES_WIN, HEROQUEST

from ._campaigns import PartyLog, carry_the_party, offer_the_mercenary

QUESTS = (
    "tournament-gauntlet", "proven-worthy", "glory-and-gold", "infiltrating-the-fortress", "beyond-the-gate",
    "lair-of-the-ogre-horde", "tumultuous-halls", "pit-of-dread", "fortress-of-the-ogre-lord", "flight-to-the-surface",
)  # fmt: skip


@dataclass
class Log(PartyLog):
    quest: int = counter("Quest to play", start=1, least=1, most=len(QUESTS) + 1)

    @derived("Comes next", inputs="campaign.quest", labels={name: f"Quest {at}" for at, name in enumerate(QUESTS, 1)})
    def next(self) -> str:
        return "nothing" if self.complete else QUESTS[self.quest - 1]

    @property
    def complete(self) -> bool:
        return self.quest > len(QUESTS)


campaign = Campaign(
    HEROQUEST,
    "The whole campaign",
    Log,
    remembers=("heroes", "names"),
    about="From the tournament, or from Quest 4, to the flight from the fortress.",
)
carry_the_party(campaign)


@campaign.setup
def set_up(table: Table[Any]) -> None:
    question = "Which quest do you start at? 1 is the tournament, and 4 the original adventure."
    campaign.sheet(table.state).quest = table.ask.number("start-at", question, range(1, len(QUESTS) + 1))
    _play_on(table)


def _play_on(table: Table[Any]) -> None:
    campaign.begin(table, f"heroquest/{campaign.sheet(table.state).next}")


@campaign.on(ENDED)
def a_win_turns_the_page(table: Table[Any]) -> None:
    if table.state.outcome == HEROES_WIN.id:
        campaign.sheet(table.state).quest = QUESTS.index(quest_played(table)) + 2


@campaign.reminder(AFTERWARDS)
def between_quests(state: Any) -> Iterator[str]:
    log = campaign.sheet(state)
    if log.complete:
        yield f"The campaign is complete, with {log.gold} gold in the purse."
    else:
        yield f"{log.shopping} Quest {log.quest} is next."


@campaign.action(None, "Next quest", log="", during=AFTERWARDS, offered=lambda s: not campaign.sheet(s).complete)
def next_quest(table: Table[Any]) -> None:
    _play_on(table)


offer_the_mercenary(campaign)
campaign.section("Incomplete Quests")


@campaign.action(
    None,
    "Play again",
    listed=never,
    log="The quest is set up again",
    during=AFTERWARDS,
    offered=lambda s: s.outcome != HEROES_WIN.id and not campaign.sheet(s).complete,
)
def replay(table: Table[Any]) -> None:
    _play_on(table)
