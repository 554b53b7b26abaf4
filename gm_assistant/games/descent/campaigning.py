"""What both Descent campaigns do between quests: pay rewards, move relics, and record spending."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from gm_assistant.engine import BEGUN, ENDED, Campaign, Choice, Reward, State, Table, counter, never, text
from gm_assistant.games import ledger

from .rewards import RINGS, TALISMANS, VIALS

REMEMBERED = ("heroes", "names", "class-tokens", "prophet", "stalker", "infector")
_OTHER_FACE = {
    one[0]: other[0]
    for card in (RINGS, VIALS, TALISMANS)
    for one, other in ((card.heroes, card.overlord), (card.overlord, card.heroes))
}
PHASE = "Campaign phase"


@dataclass
class DescentSheet(ledger.PurseSheet):
    act: int = counter("Act", start=1, least=1, most=2)
    hero_xp: int = counter("XP, each hero")
    overlord_xp: int = counter("XP, overlord")
    hero_relics: str = text("Heroes' relics")
    overlord_relics: str = text("Overlord's relics")
    hero_cards: str = text("Heroes' cards")
    overlord_cards: str = text("Overlord's cards")
    items: str = text("Items")
    hero_1_spent: int = counter("XP spent by hero 1", drawn=never)
    hero_2_spent: int = counter("XP spent by hero 2", drawn=never)
    hero_3_spent: int = counter("XP spent by hero 3", drawn=never)
    hero_4_spent: int = counter("XP spent by hero 4", drawn=never)
    overlord_spent: int = counter("XP spent by the overlord", drawn=never)

    @property
    def heroes(self) -> int:
        return int(self.answers.get("heroes", 4))

    def unspent(self, who: str) -> int:
        spent = int(getattr(self, f"{who.replace('-', '_')}_spent"))
        return (self.overlord_xp if who == "overlord" else self.hero_xp) - spent


def keep_the_books(campaign: Campaign[Any]) -> None:
    """Declare the rules that both campaigns share."""
    ledger.keep_a_purse(campaign, PHASE)
    campaign.explain(
        "The heroes cash in their Search cards, and lose all damage, fatigue and conditions. Rewards are paid, the "
        "heroes shop from 5 cards, and everyone may spend XP. Then choose the next quest, set it up and travel there. "
        "As Act II begins, the shop offers every Act I item left, and then the Act II cards come in.",
        rule=PHASE,
    )
    campaign.explain(
        "In the mini campaign every player earns 1 XP a quest; a win adds 1 random Shop Item for one hero, or 1 more "
        "XP for the overlord. A relic that the winning side already has pays each of its players 1 XP instead, and one "
        "that the other side has is taken from it. We apply the relic rule in any campaign.",
        rule="Additional Quest Rewards",
    )

    @campaign.on(ENDED, rule="Additional Quest Rewards")
    def pay_rewards(table: Table[State[Any]]) -> None:
        sheet = campaign.sheet(table.state)
        if not table.scenario.is_camp:
            ledger.record_result(table, sheet)
        for reward in table.rewards():
            _pay(table, sheet, reward)

    @campaign.on(BEGUN, rule=PHASE)
    def same_heroes(table: Table[State[Any]], before: State[Any]) -> None:
        for old, new in zip(getattr(before, "party", []), getattr(table.state, "party", []), strict=False):
            new.name, new.kind, new.health, new.full_life = old.name, old.kind, old.full_life, old.full_life

    @campaign.action("e", "Spend XP", rule=PHASE, during=ledger.OFF_DUTY)
    def spend_xp(table: Table[State[Any]]) -> None:
        sheet, figures = campaign.sheet(table.state), table.state.figures
        ids = [f"hero-{number}" for number in range(1, sheet.heroes + 1)]
        names = {each: figures[each].name if each in figures else each.replace("-", " ").capitalize() for each in ids}
        choices = [
            Choice(who, name, f"has {sheet.unspent(who)}") for who, name in (names | {"overlord": "Overlord"}).items()
        ]
        who = table.ask.choice("who", "Who spends XP?", choices)
        amount = table.ask.number("amount", "How much?", range(1, 10))
        table.warn_if(amount > sheet.unspent(who), f"Only {sheet.unspent(who)} XP is unspent.")
        attribute = f"{who.replace('-', '_')}_spent"
        setattr(sheet, attribute, getattr(sheet, attribute) + amount)
        table.tell(f"That leaves {sheet.unspent(who)} XP.")


def _pay(table: Table[Any], sheet: DescentSheet, reward: Reward) -> None:
    theirs = reward.to == "overlord"
    if reward.kind == "gold":
        sheet.gold += reward.amount or 0
    elif reward.kind == "xp":
        _earn(sheet, theirs, reward.amount or 0)
    elif reward.kind == "relic":
        _award_relic(table, sheet, theirs, reward.name)
    elif reward.kind == "card" and theirs:
        sheet.overlord_cards = ledger.adding(sheet.overlord_cards, reward.name)
    elif reward.kind == "card":
        sheet.hero_cards = ledger.adding(sheet.hero_cards, reward.name)
    elif reward.kind == "item":
        sheet.items = ledger.adding(sheet.items, reward.name)


def _earn(sheet: DescentSheet, overlord: bool, xp: int) -> None:
    sheet.overlord_xp += xp * overlord
    sheet.hero_xp += xp * (not overlord)


def _award_relic(table: Table[Any], sheet: DescentSheet, overlord: bool, name: str) -> None:
    mine, theirs = ("overlord_relics", "hero_relics")[:: 1 if overlord else -1]
    if name in ledger.entries(getattr(sheet, mine)):
        _earn(sheet, overlord, 1)
        table.tell(f"That side already has the {name}, so each of its players earns 1 XP instead.")
        return
    if _OTHER_FACE.get(name) in ledger.entries(getattr(sheet, theirs)):
        setattr(sheet, theirs, ledger.without(getattr(sheet, theirs), _OTHER_FACE[name]))
        table.tell(f"Take the {_OTHER_FACE[name]} from the other side, and turn it over.")
    setattr(sheet, mine, ledger.adding(getattr(sheet, mine), name))


def campaign_phase(sheet: DescentSheet, *, new_act: bool = False) -> Iterator[str]:
    """The steps between two quests, with the sums done."""
    shop = "buy from all the Act I items left, then change to Act II cards" if new_act else "shop from 5 cards"
    yield f"Cash in Search cards, clear all damage and conditions, {shop}, and spend XP."
    heroes = ", ".join(str(sheet.unspent(f"hero-{number + 1}")) for number in range(sheet.heroes))
    yield f"Purse: {sheet.gold}. Unspent XP: heroes {heroes}; overlord {sheet.unspent('overlord')}."
