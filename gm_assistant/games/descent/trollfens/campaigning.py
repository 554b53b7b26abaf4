"""What every Descent campaign does between quests: pay rewards, move relics, and record spending."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

from gm_assistant.api.game import (
    BEGUN,
    ENDED,
    OFF_DUTY,
    REWARD_CORRECTED,
    Campaign,
    Choice,
    PurseSheet,
    Reward,
    State,
    Table,
    counted_in,
    counter,
    entries,
    keep_a_purse,
    never,
    record_result,
    text,
    without,
)

from . import DESCENT
from .options import PARTY_QUESTIONS
from .rewards import RELICS
from .state import DescentState

_PHASE = "Campaign phase"
_OTHER_FACE = {one.name: other.name for relic in RELICS for one, other in (relic, reversed(relic))}


@dataclass
class DescentSheet(PurseSheet):
    """The base of a campaign's sheet. XP is kept as earned, with each player's spending beside it."""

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
        """The size of the party."""
        return int(self.answers.get("heroes", 4))

    def campaign_phase(self, shopping: str = "shop from 5 cards") -> Iterator[str]:
        """The steps between two quests, with the sums done."""
        yield f"Cash in Search cards, clear all damage and conditions, {shopping}, and spend XP."
        heroes = ", ".join(str(_unspent(self, each)) for each in _hero_ids(self))
        yield f"Purse: {self.gold} gold. Unspent XP: heroes {heroes}; overlord {_unspent(self, 'overlord')}."


C = TypeVar("C", bound=DescentSheet)


def descent_campaign(title: str, sheet: type[C], *, about: str = "", order: int = 100) -> Campaign[C]:
    """A campaign that keeps its party, pays rewards into its sheet, and records spending under `Campaign phase`."""
    campaign = Campaign(DESCENT, title, sheet, remembers=PARTY_QUESTIONS, about=about, order=order)

    campaign.section(
        _PHASE,
        "The heroes cash in their Search cards, and lose all damage, fatigue and conditions. Rewards are paid, the "
        "heroes shop from 5 cards, and everyone may spend XP. Then choose the next quest, set it up and travel there. "
        "As Act II begins, the shop offers every Act I item left, and then the Act II cards come in.",
    )
    keep_a_purse(campaign, _PHASE)

    @campaign.action("e", "Spend XP", log="{who} spends {amount} XP", during=OFF_DUTY)
    def spend_xp(table: Table[State[Any]]) -> None:
        _spend_xp(table, campaign.sheet(table.state))

    @campaign.on(BEGUN)
    def same_heroes(table: Table[State[Any]], before: State[Any]) -> None:
        if isinstance(before, DescentState) and isinstance(table.state, DescentState):
            for old, new in zip(before.party, table.state.party, strict=False):
                new.name = old.name
                new.kind = old.kind
                new.learn_health(old.full_life)

    campaign.section(
        "Additional Quest Rewards",
        "In the mini campaign every player earns 1 XP a quest; a win adds 1 random Shop Item for one hero, or 1 more "
        "XP for the overlord. A relic that the winning side already has pays each of its players 1 XP instead, and one "
        "that the other side has is taken from it. We apply the relic rule in any campaign.",
    )

    @campaign.on(ENDED)
    def pay_rewards(table: Table[State[Any]]) -> None:
        if not table.scenario.is_between_quests:
            record_result(table, campaign.sheet(table.state))
        _check_the_relic(table, campaign.sheet(table.state))
        for reward in table.rewards():
            _pay(table, campaign.sheet(table.state), reward)

    @campaign.on(REWARD_CORRECTED)
    def pay_the_difference(table: Table[State[Any]], difference: Reward) -> None:
        _pay(table, campaign.sheet(table.state), difference)

    return campaign


def _hero_ids(sheet: DescentSheet) -> list[str]:
    return [f"hero-{number}" for number in range(1, sheet.heroes + 1)]


def _spent_field(player: str) -> str:
    return f"{player.replace('-', '_')}_spent"


def _unspent(sheet: DescentSheet, player: str) -> int:
    earned = sheet.overlord_xp if player == "overlord" else sheet.hero_xp
    return earned - int(getattr(sheet, _spent_field(player)))


def _spend_xp(table: Table[State[Any]], sheet: DescentSheet) -> None:
    names = {each: each.replace("-", " ").capitalize() for each in (*_hero_ids(sheet), "overlord")}
    names |= {each.id: each.name for each in table.state.figures.values() if each.id in names}
    players = [Choice(each, name, f"has {_unspent(sheet, each)}") for each, name in names.items()]
    player = table.ask.choice("who", "Who spends XP?", players)
    amount = table.ask.number("amount", "How much XP?", range(1, 10))
    table.warn_if(amount > _unspent(sheet, player), f"Only {_unspent(sheet, player)} XP is unspent.")
    setattr(sheet, _spent_field(player), getattr(sheet, _spent_field(player)) + amount)
    table.tell(f"That leaves {_unspent(sheet, player)} XP.")


def _check_the_relic(table: Table[Any], sheet: DescentSheet) -> None:
    for relic in (each for each in table.rewards() if each.kind == "relic"):
        if relic.name in entries(sheet.overlord_relics if relic.to == "overlord" else sheet.hero_relics):
            table.state.relic_is_owned = True
            table.tell(f"That side already has the {relic.name}, so each of its players earns 1 XP instead.")


def _pay(table: Table[Any], sheet: DescentSheet, reward: Reward) -> None:
    amount = 1 if reward.amount is None else reward.amount
    match reward.kind, reward.to:
        case "gold", _:
            sheet.gold = max(0, sheet.gold + amount)
        case "xp", "overlord":
            sheet.overlord_xp = max(0, sheet.overlord_xp + amount)
        case "xp", _:
            sheet.hero_xp = max(0, sheet.hero_xp + amount)
        case "relic", _:
            _award_relic(table, sheet, reward)
        case "card", "overlord":
            sheet.overlord_cards = counted_in(sheet.overlord_cards, reward.name, amount)
        case "card", _:
            sheet.hero_cards = counted_in(sheet.hero_cards, reward.name, amount)
        case "item", _:
            sheet.items = counted_in(sheet.items, reward.name, amount)


def _award_relic(table: Table[Any], sheet: DescentSheet, relic: Reward) -> None:
    held = {"heroes": sheet.hero_relics, "overlord": sheet.overlord_relics}
    winner, loser = ("overlord", "heroes") if relic.to == "overlord" else ("heroes", "overlord")
    if (other_face := _OTHER_FACE.get(relic.name, "")) in entries(held[loser]):
        held[loser] = without(held[loser], other_face)
        table.tell(f"Take the {other_face} from the {loser}, and turn it over.")
    held[winner] = counted_in(held[winner], relic.name, relic.amount or 1)
    sheet.hero_relics = held["heroes"]
    sheet.overlord_relics = held["overlord"]
