"""Searching for treasure: a note's once-only find, a supply crate, or a card from the deck."""

from collections.abc import Callable, Mapping

from gm_assistant.engine import ALL, GM, Event, Rules, Table, hurt

from .board.exploring import TREASURE_WANTED
from .dungeon import WANDERING, DungeonState, Note, Treasure

FOUND: Event[Note] = Event("found")
"""A note's treasure has been paid out."""
CARDS = {
    "gold-15": "15 gold",
    "gold-25": "25 gold",
    "gold-35": "A gem: 35 gold",
    "gold-50": "Jewels: 50 gold",
    "healing": "Potion of Healing",
    "hazard": "A hazard",
    "wandering": "Wandering monster",
    "other": "Something else",
}


def wounding(trap: str, damage: int) -> Callable[[Table[DungeonState]], None]:
    """A chest's trap that costs the searcher some Body."""

    def spring(table: Table[DungeonState]) -> None:
        _wound_searcher(table, trap, damage)

    return spring


def _wound_searcher(table: Table[DungeonState], cause: str, damage: int) -> None:
    if heroes := table.state.living_heroes:
        hero = table.ask.figure("hero", "Who searched?", heroes)
        table.tell(f"{cause}: {hero.name} loses {damage} Body.", visible=ALL)
        hurt(table, hero, damage)


def _pay(table: Table[DungeonState], treasure: Treasure) -> None:
    state = table.state
    state.gold_found += treasure.gold
    state.potions_found += treasure.potions
    state.items += treasure.items
    table.record(f"Found {treasure.words}", visible=ALL)
    table.tell(f"Found: {treasure.words}.", visible=ALL)


def draw_a_card(table: Table[DungeonState]) -> None:
    card = table.ask.choice("card", "Draw a treasure card. What is it?", CARDS, "other")
    if (gold := card.removeprefix("gold-")).isdigit():
        _pay(table, Treasure(f"{gold} gold", gold=int(gold)))
    elif card == "healing":
        _pay(table, Treasure("1 Potion of Healing", potions=1))
    elif card == "hazard":
        _wound_searcher(table, "A hazard, and the turn ends", 1)
    elif card == "wandering":
        table.emit(WANDERING)


def treasure_rules(notes: Mapping[str, Note]) -> Rules[DungeonState]:
    rules: Rules[DungeonState] = Rules()

    @rules.action("s", "Search", rule="Treasure", visible=GM)
    def search_treasure(table: Table[DungeonState]) -> None:
        rooms = {name: f"Note {each.letter}" for name, each in notes.items()} | {"z": "A room with no note"}
        search_room(table, table.ask.choice("note", "Where is the search for treasure?", rooms, "z"))

    @rules.on(TREASURE_WANTED, rule="Treasure", visible=GM)
    def search_room(table: Table[DungeonState], letter: str) -> None:
        state, note = table.state, notes.get(letter)
        if not note or not note.treasure:
            draw_a_card(table)
        elif note.id in state.treasure_taken:
            table.tell("That treasure is already taken. Draw a treasure card instead.")
            draw_a_card(table)
        elif reason := note.treasure.withheld(state):
            table.tell(reason)
        else:
            if note.treasure.trap and not table.ask.yes("disarmed", "Was the chest's trap disarmed first?"):
                note.treasure.trap(table)
            state.treasure_taken.append(note.id)
            _pay(table, note.treasure)
            table.emit(FOUND, note)

    return rules


RULES: Rules[DungeonState] = Rules()


@RULES.action("g", "Supply crate", rule="Supply Crate", minor=True)
def open_supply_crate(table: Table[DungeonState]) -> None:
    _pay(table, Treasure("4 Potions of Healing, each worth 1 red die of Body", potions=4))
