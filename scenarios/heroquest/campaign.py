"""The Ogre Horde from Quest 1 or Quest 4 to its conclusion, with gold, gear and allies carried along."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from gm_assistant.api import (
    AFTERWARDS,
    BEGUN,
    ENDED,
    REWARD_CORRECTED,
    SETUP,
    Campaign,
    PurseSheet,
    Table,
    counted_in,
    counter,
    derived,
    flag,
    keep_a_checklist,
    keep_a_purse,
    keep_a_shop,
    let_the_party_change,
    listing,
    pay,
    quest_played,
    record_result,
    series,
)
from gm_assistant.api.heroquest import HEROES_WIN, HEROQUEST, MERCENARY_FEE, Fighter

QUESTS = (
    "tournament-gauntlet", "proven-worthy", "glory-and-gold", "infiltrating-the-fortress", "beyond-the-gate",
    "lair-of-the-ogre-horde", "tumultuous-halls", "pit-of-dread", "fortress-of-the-ogre-lord", "flight-to-the-surface",
)  # fmt: skip


@dataclass
class Log(PurseSheet):
    quest: int = counter("Quest to play", start=1, least=1, most=len(QUESTS) + 1)
    potions: int = counter("Potions of Healing")
    items: str = listing("Equipment")
    deaths: int = counter("Heroes lost")
    mercenary_fee: int = counter("Mercenary's full fee", start=MERCENARY_FEE)
    mercenary_served: bool = flag("He came through the last quest")
    mercenary_hired: bool = flag("He is hired for the next")

    @derived("Comes next", inputs="campaign.quest", labels={name: f"Quest {at}" for at, name in enumerate(QUESTS, 1)})
    def next(self) -> str:
        return "nothing" if self.complete else QUESTS[self.quest - 1]

    @property
    def complete(self) -> bool:
        return self.quest > len(QUESTS)

    @property
    def price(self) -> int:
        return -(-self.mercenary_fee // 2) if self.mercenary_served else self.mercenary_fee


campaign = Campaign(
    HEROQUEST,
    "The whole campaign",
    Log,
    remembers=("heroes", "names"),
    about="From the tournament, or from Quest 4, to the flight from the fortress.",
)
keep_a_purse(campaign, "Playing the Quests")
keep_a_shop(
    campaign,
    "Armoury",
    stock=lambda log: [each for each in HEROQUEST.sheets.items if each.price],
    resale=lambda item: item.price and item.price // 2,
)
let_the_party_change(campaign, "Playing the Quests", range(1, 5))
keep_a_checklist(
    campaign,
    "Playing the Quests",
    lambda state: {"share": "Share out what was found", "shop": "Shop at the armoury", "allies": "Hire any ally"},
)

# Each heading is summed up by whichever quest is on the table.
campaign.section("Playing the Quests")


@campaign.setup
def set_up(table: Table[Any]) -> None:
    question = "Start at which quest (1 for the tournament, 4 for the original adventure)?"
    campaign.sheet(table.state).quest = table.ask.number("start-at", question, range(1, len(QUESTS) + 1))
    _play_on(table)


def _play_on(table: Table[Any]) -> None:
    # A hero may have been changed since the party was typed, and Quest 2's set-up asks about each by name.
    staying = campaign.sheet(table.state).staying
    heroes = [each for each in table.state.sheet_holders() if each.id in staying or not staying]
    party = {"names": ", ".join(map(_as_typed, heroes))} if heroes else {}
    campaign.begin(table, f"heroquest/{campaign.sheet(table.state).next}", party)


def _as_typed(hero: Fighter) -> str:
    return hero.name if hero.name.lower() == hero.kind else f"{hero.name.replace(',', ' ')} the {hero.kind}"


@campaign.on(BEGUN)
def the_party_moves_on(table: Table[Any], before: Any) -> None:
    state = table.state
    log = campaign.sheet(table.state)
    if before.figures:
        state.carry_over(before)
    if log.mercenary_hired:
        state.add_ally("mercenary")
    log.mercenary_hired = False


@campaign.action(
    None,
    "Drink a carried potion",
    log="A Potion of Healing is drunk",
    offered=lambda s: campaign.sheet(s).potions > 0,
    minor=True,
)
def drink_potion(table: Table[Any]) -> None:
    campaign.sheet(table.state).potions -= 1
    table.tell("Roll 1 red die, and heal the hero by that much with h.")


@campaign.on(REWARD_CORRECTED)
def bank(table: Table[Any], reward: Any) -> None:
    log = campaign.sheet(table.state)
    if reward.kind == "gold":
        log.gold = max(0, log.gold + reward.amount)
    elif reward.name == "Potion of Healing":
        log.potions = max(0, log.potions + reward.amount)
    else:
        log.items = counted_in(log.items, reward.name, reward.amount)


@campaign.on(ENDED)
def count_the_takings(table: Table[Any]) -> None:
    state = table.state
    log = campaign.sheet(table.state)
    record_result(table, log)
    for reward in table.rewards():
        bank(table, reward)
    if state.outcome == HEROES_WIN.id:
        log.quest = QUESTS.index(quest_played(table)) + 2
    log.mercenary_served = state.has_mercenary
    if lost := [hero.name for hero in state.lost_heroes]:
        log.deaths += len(lost)
        table.tell(f"Replace {series(lost)} with a fresh hero of the same class, in starting gear.", basis="ruling")


@campaign.reminder(AFTERWARDS)
def between_quests(state: Any) -> Iterator[str]:
    log = campaign.sheet(state)
    if log.complete:
        yield f"The campaign is complete, with {log.gold} gold in the purse."
    else:
        hire = "is hired" if log.mercenary_hired else f"costs {log.price}"
        yield f"Shop at the armoury with {log.gold} gold. The mercenary {hire}. Quest {log.quest} is next."


@campaign.action(None, "Next quest", log="", during=AFTERWARDS, offered=lambda s: not campaign.sheet(s).complete)
def next_quest(table: Table[Any]) -> None:
    _play_on(table)


campaign.section("Ogre Mercenaries")


def _for_hire(state: Any) -> bool:
    log = campaign.sheet(state)
    return not (log.mercenary_hired or log.complete) if state.over else not state.has_mercenary


@campaign.action(
    "i", "Hire mercenary", log="The ogre mercenary is hired", during=(AFTERWARDS, SETUP), offered=_for_hire
)
def hire_mercenary(table: Table[Any]) -> None:
    log = campaign.sheet(table.state)
    pay(table, log, log.price)
    log.mercenary_hired = table.state.over
    if not table.state.over:
        table.state.add_ally("mercenary")


campaign.section("Incomplete Quests")


@campaign.action(
    "a",
    "Play again",
    log="The quest is set up again",
    during=AFTERWARDS,
    offered=lambda s: s.outcome != HEROES_WIN.id and not campaign.sheet(s).complete,
)
def replay(table: Table[Any]) -> None:
    _play_on(table)
