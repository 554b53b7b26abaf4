"""The Ogre Horde from Quest 1 or Quest 4 to its conclusion, with gold, gear and allies carried along."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from gm_assistant.api import (
    AFTERWARDS,
    BEGUN,
    ENDED,
    SETUP,
    Campaign,
    Table,
    counter,
    derived,
    flag,
    never,
    series,
    text,
)
from gm_assistant.api.heroquest import (
    CHALLENGERS,
    HERO_PROFILES,
    HEROES_WIN,
    MERCENARY,
    MERCENARY_FEE,
    TOURNAMENT_QUEST,
    ArenaState,
    Fighter,
    add_ally,
    ledger,
)

QUESTS = (
    "tournament-gauntlet", "proven-worthy", "glory-and-gold", "infiltrating-the-fortress", "beyond-the-gate",
    "lair-of-the-ogre-horde", "tumultuous-halls", "pit-of-dread", "fortress-of-the-ogre-lord", "flight-to-the-surface",
)  # fmt: skip
PLAYING = "Playing the Quests"


@dataclass
class Log(ledger.PurseSheet):
    quest: int = counter("Quest to play", start=1, least=1, most=len(QUESTS) + 1)
    potions: int = counter("Potions of Healing")
    items: str = text("Equipment")
    deaths: int = counter("Heroes lost")
    mercenary_fee: int = counter("Mercenary's full fee", start=MERCENARY_FEE)
    mercenary_served: bool = flag("He came through the last quest")
    mercenary_hired: bool = flag("He is hired for the next")

    @derived("Comes next", inputs="campaign.quest")
    def next(self) -> str:
        return QUESTS[self.quest - 1] if self.quest <= len(QUESTS) else "nothing"

    @property
    def price(self) -> int:
        return -(-self.mercenary_fee // 2) if self.mercenary_served else self.mercenary_fee


campaign = Campaign(
    TOURNAMENT_QUEST,
    "The whole campaign",
    Log,
    remembers=("heroes", "names"),
    about="From the tournament, or from Quest 4, to the flight from the fortress.",
)
ledger.keep_a_purse(campaign, PLAYING)


def _play_on(table: Table[Any]) -> None:
    campaign.begin(table, f"heroquest/{campaign.sheet(table.state).next}")


@campaign.setup
def set_up(table: Table[Any]) -> None:
    question = "Start at which quest? 1 is the tournament, and 4 the original adventure."
    campaign.sheet(table.state).quest = table.ask.number("start-at", question, range(1, len(QUESTS) + 1))
    _play_on(table)


def _is_lost(state: Any, hero: Fighter) -> bool:
    """Death in the arena lasts only for that quest."""
    return not isinstance(state, ArenaState) and (hero.status == "defeated" or hero.team != CHALLENGERS)


@campaign.on(ENDED, rule=PLAYING)
def count_the_takings(table: Table[Any]) -> None:
    state, log = table.state, campaign.sheet(table.state)
    ledger.record_result(table, log)
    for reward in table.rewards():
        if reward.kind == "gold":
            log.gold += reward.amount or 0
        elif reward.name == "Potion of Healing":
            log.potions += reward.amount or 0
        else:
            log.items = ledger.adding(log.items, reward.prize)
    if state.outcome == HEROES_WIN.id:
        log.quest = QUESTS.index(ledger.quest_played(table)) + 2
    log.mercenary_served = state.is_in_play(MERCENARY)
    if lost := [hero.name for hero in state.party if _is_lost(state, hero)]:
        log.deaths += len(lost)
        table.tell(
            f"Lost: {series(lost)}. A fresh hero of that class, with starting gear, joins next time.", basis="ruling"
        )


@campaign.on(BEGUN, rule=PLAYING)
def the_party_moves_on(table: Table[Any], before: Any) -> None:
    state, log = table.state, campaign.sheet(table.state)
    for old, new in zip(getattr(before, "party", []), state.party, strict=False):
        new.kind, new.name = old.kind, old.name
        new.adopt(HERO_PROFILES[old.kind])
        if not _is_lost(before, old):
            new.attack_dice, new.defend_dice = old.attack_dice, old.defend_dice
            new.body = new.full_life = max(old.full_life, old.body)
            new.mind = new.full_mind = max(old.full_mind, old.mind)
    for wolf in (each for each in before.figures.values() if each.kind == "wolf" and each.standing):
        add_ally(state, wolf.id, wolf.kind).name = wolf.name
    if log.mercenary_hired:
        add_ally(state, MERCENARY, MERCENARY)
    log.mercenary_hired = False


def _for_hire(state: Any) -> bool:
    log = campaign.sheet(state)
    return not log.mercenary_hired and log.next != "nothing" if state.over else MERCENARY not in state.figures


@campaign.action("i", "Hire mercenary", rule="Ogre Mercenaries", during=(AFTERWARDS, SETUP), offered=_for_hire)
def hire_mercenary(table: Table[Any]) -> None:
    log = campaign.sheet(table.state)
    ledger.pay(table, log, log.price)
    log.mercenary_hired = table.state.over
    if not table.state.over:
        add_ally(table.state, MERCENARY, MERCENARY)


@campaign.action(
    None,
    "Drink a carried potion",
    rule=PLAYING,
    offered=lambda s: campaign.sheet(s).potions > 0,
    footer=never,
    minor=True,
)
def drink_potion(table: Table[Any]) -> None:
    campaign.sheet(table.state).potions -= 1
    table.tell("Heal that hero by the potion's amount.")


@campaign.reminder(AFTERWARDS, rule=PLAYING)
def between_quests(state: Any) -> Iterator[str]:
    log = campaign.sheet(state)
    if log.next == "nothing":
        yield f"The campaign is complete, with {log.gold} gold in the purse."
    else:
        hire = "is hired" if log.mercenary_hired else f"costs {log.price}"
        yield f"Purse: {log.gold}. The armory is open, and the mercenary {hire}. Quest {log.quest} is next."


@campaign.action(
    None, "Next quest", rule=PLAYING, during=AFTERWARDS, offered=lambda s: campaign.sheet(s).next != "nothing"
)
def next_quest(table: Table[Any]) -> None:
    _play_on(table)


@campaign.action(
    "r",
    "Replay",
    rule="Incomplete Quests",
    during=AFTERWARDS,
    offered=lambda s: s.outcome != HEROES_WIN.id and campaign.sheet(s).next != "nothing",
)
def replay(table: Table[Any]) -> None:
    _play_on(table)
