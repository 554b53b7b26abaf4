"""What a search for treasure can turn up: a note's once-only find, a card from the deck, or a supply crate."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from gm_assistant.api.game import ALL, Choice, Rules, Table, adding, entries, give, hurt, share_out

from ..data.catalogues import ITEMS
from ..fighter import Fighter
from ..heroes.potions import healing_potion
from ..heroes.turns import take_the_action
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
POTION_CARDS = {"heroic-brew": "Heroic Brew", "strength": "Potion of Strength", "defense": "Potion of Defense"}
DECK = {
    **dict.fromkeys(("gold-15", "gold-25", "gold-35", "gold-50"), 2),
    **dict.fromkeys(POTION_CARDS, 1),
    "healing": 3,
    "hazard": 4,
    "wandering": 6,
}
"""The copies of each card."""
_SHUFFLED_BACK = ("hazard", "wandering")
_NAMES = {card: name for card, name in CARDS.items() if card != "other"} | POTION_CARDS | {"other": CARDS["other"]}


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
    heals: int = 0
    """The Body that each of its potions restores, from 2 to 6. Otherwise it is 1 red die."""

    def pay(self, table: Table[DungeonState]) -> None:
        state = table.state
        is_somebodys = state.sheets and (self.potions or (self.gold and state.purse == "each"))
        finder = _searcher(table) if is_somebodys else state.figures.get(state.searching_hero)
        state.find_gold(self.gold, finder)
        potion = healing_potion(self.heals)
        if finder and state.sheets:
            finder.belongings += [potion.name] * self.potions
        else:
            state.potions_found += self.potions
            state.found_potion_strengths += [potion.heals] * self.potions if potion.heals else []
        state.items += self.items
        table.record(f"Found {self.words}", visible=ALL)
        table.tell(f"{f'{finder.name} finds' if finder else 'Found:'} {self.words}.", visible=ALL)
        share_out(table, *self.items, finder=finder.id if finder else "")


def _searcher(table: Table[DungeonState]) -> Fighter | None:
    """Whoever the search is known to be by, or else whoever the table says."""
    state = table.state
    heroes = state.living_heroes
    known = next((each for each in heroes if each.id == state.searching_hero), None)
    if known or not heroes:
        return known
    hero = table.ask.figure("hero", "Who searched?", heroes, helpless(heroes), default=state.likeliest_of(heroes))
    table.begin_acting(hero)
    take_the_action(table, hero, "search")
    return hero


def wounding(trap: str, damage: int) -> Callable[[Table[DungeonState]], None]:
    """A chest's trap that costs the searcher some Body."""
    return partial(_wound_searcher, cause=trap, damage=damage)


def _wound_searcher(table: Table[DungeonState], cause: str, damage: int) -> None:
    if hero := _searcher(table):
        hero.lose_the_turn()
        table.tell(f"{cause}: {hero.loss(damage)}.", visible=ALL)
        hurt(table, hero, damage, hazard=True)


RULES: Rules[DungeonState] = Rules()
RULES.section(
    "Treasure",
    "Each hero may search each room once, if no monster is in it. The first search finds whatever the quest has put "
    "there, and sets off a trapped chest that was not disarmed. Any other search draws a treasure card.",
)


def cards_left(state: DungeonState) -> list[str]:
    """Gold and potions stay out until the next quest."""
    drawn = entries(state.treasure_cards)
    out = {card: 0 if card in _SHUFFLED_BACK else drawn.count(_NAMES[card]) for card in DECK}
    return [card for card, copies in DECK.items() for _ in range(copies - out[card])]


def ask_for_a_card(table: Table[DungeonState]) -> str:
    """The app takes the assistant's draw as it is. A line mode is offered it as the default."""
    state = table.state
    left = cards_left(state)
    drawn = table.ask.draw("card-drawn", left) if state.draws_the_treasure else None
    if drawn and table.ask.in_the_app and not table.ask.is_given("card"):
        table.tell(f"The treasure card is: {_NAMES[drawn]}.", visible=ALL)
        return drawn
    choices = [
        Choice(card, name, warning=None if card in (*left, "other") else "Every copy of that card is out of the deck.")
        for card, name in _NAMES.items()
    ]
    return table.ask.choice("card", "Which treasure card is drawn?", choices, drawn or "other")


def draw_a_card(table: Table[DungeonState]) -> None:
    take(table, ask_for_a_card(table))


def take(table: Table[DungeonState], find: str) -> None:
    """Resolve one of `FINDS` or of `POTION_CARDS`."""
    state = table.state
    if find in DECK:
        state.treasure_cards = adding(state.treasure_cards, _NAMES[find])
    if (gold := find.removeprefix("gold-")).isdigit():
        Treasure(f"{gold} gold", gold=int(gold)).pay(table)
    elif find == "healing":
        Treasure("1 Potion of Healing", potions=1).pay(table)
    elif find in POTION_CARDS:
        state.take_up_sheets()
        if finder := _searcher(table):
            give(table, finder, POTION_CARDS[find])
    elif find == "other" and state.sheets:
        _take_another_card(table)
    elif find == "hazard":
        _wound_searcher(table, "A hazard ends the turn", 1)
    elif find == "wandering":
        call_wanderers(table)
    elif find == CRATE:
        open_supply_crate(table)


def _take_another_card(table: Table[DungeonState]) -> None:
    state = table.state
    potions = ITEMS.among(POTION_CARDS.values())
    if name := table.ask.entry("item", "What is on the card?", ITEMS, potions, optional=True):
        state.treasure_cards = adding(state.treasure_cards, name)
        share_out(table, name, finder=state.searching_hero)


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
