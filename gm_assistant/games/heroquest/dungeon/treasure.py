"""What a search for treasure can turn up: a note's once-only find, a card from the deck, or a supply crate."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from gm_assistant.api.game import ALL, Rules, Table, adding, hurt, share_out

from ..data.catalogues import ITEMS
from ..state import helpless
from .rounds import call_wanderers
from .state import DungeonState

CRATE = "crate"
CARDS = {
    "gold-15": "Coins: 15 gold",
    "gold-25": "Coins: 25 gold",
    "gold-35": "A gem: 35 gold",
    "gold-50": "Jewels: 50 gold",
    "healing": "Potion of Healing",
    "hazard": "A hazard",
    "wandering": "Wandering monster",
    "other": "Another card",
}
FINDS = CARDS | {CRATE: "Supply crate"}
"""All that needs no note. There are nine, so each has a digit."""


@dataclass(frozen=True)
class Treasure:
    """What the first hero to search a room finds."""

    words: str
    gold: int = 0
    potions: int = 0
    items: Sequence[str] = ()
    trap: Callable[[Table[DungeonState]], None] | None = None
    """What a search sets off, unless it was disarmed."""
    withheld: Callable[[DungeonState], str | None] = lambda state: None
    """Why it cannot be found yet. A search then does not use it up."""

    def pay(self, table: Table[DungeonState]) -> None:
        state = table.state
        state.gold_found += self.gold
        state.potions_found += self.potions
        state.items += self.items
        table.record(f"Found {self.words}", visible=ALL)
        table.tell(f"Found: {self.words}.", visible=ALL)
        share_out(table, *self.items, finder=state.searching_hero)


def wounding(trap: str, damage: int) -> Callable[[Table[DungeonState]], None]:
    """A chest's trap that costs the searcher some Body."""
    return partial(_wound_searcher, cause=trap, damage=damage)


def _wound_searcher(table: Table[DungeonState], cause: str, damage: int) -> None:
    if heroes := table.state.living_heroes:
        known = next((each for each in heroes if each.id == table.state.searching_hero), None)
        hero = known or table.ask.figure("hero", "Who searched?", heroes, helpless(heroes))
        table.tell(f"{cause}: {hero.loss(damage)}.", visible=ALL)
        hurt(table, hero, damage, hazard=True)


RULES: Rules[DungeonState] = Rules()
RULES.section(
    "Treasure",
    "Each hero may search each room once, if no monster is in it. The first search finds whatever the quest has put "
    "there, and sets off a trapped chest that was not disarmed. Any other search draws a treasure card.",
)


def draw_a_card(table: Table[DungeonState]) -> None:
    take(table, table.ask.choice("card", "Which treasure card is drawn?", CARDS, "other"))


def take(table: Table[DungeonState], find: str) -> None:
    """Resolve one of `FINDS`."""
    state = table.state
    if find == "other" and state.sheets:
        potions = ITEMS.among(("Heroic Brew", "Potion of Strength", "Potion of Defense"))
        if name := table.ask.entry("item", "What is on the card?", ITEMS, potions, optional=True):
            state.treasure_cards = adding(state.treasure_cards, name)
            share_out(table, name, finder=state.searching_hero)
    elif find in CARDS and find != "other":
        state.treasure_cards = adding(state.treasure_cards, CARDS[find])
    if (gold := find.removeprefix("gold-")).isdigit():
        Treasure(f"{gold} gold", gold=int(gold)).pay(table)
    elif find == "healing":
        Treasure("1 Potion of Healing", potions=1).pay(table)
    elif find == "hazard":
        _wound_searcher(table, "A hazard ends the turn", 1)
    elif find == "wandering":
        call_wanderers(table)
    elif find == CRATE:
        open_supply_crate(table)


RULES.section(
    "Supply Crate",
    "The first search for treasure in its room finds 4 Potions of Healing, each worth 1 red die of Body.",
)


# With no board, the crate is in the list of a search. A board may lack it, as one that is drawn in play does.
@RULES.action(
    None,
    "Supply crate",
    log="A supply crate is opened",
    listed=lambda s: s.has_a_board and not s.is_unattended,
    minor=True,
)
def open_supply_crate(table: Table[DungeonState]) -> None:
    Treasure("4 Potions of Healing, each worth 1 red die of Body", potions=4).pay(table)
