"""A tile's miniatures as figures, for a table that wants them. Only the book's diagram says how many there are."""

from typing import Any

from gm_assistant.api.game import SETUP, Place, Rules, Table
from gm_assistant.games.conan.cards import label
from gm_assistant.games.conan.state import HEROES, OVERLORD, ConanState

MOST_STANDING = 9
"""Of one tile."""


def _room_for(state: ConanState, kind: str) -> int:
    return max(0, MOST_STANDING - sum(each.standing for each in state.miniatures(kind)))


def keep_minions(rules: Rules[Any], kind: str, place: Place) -> None:
    """Give a scenario the key that starts to track them."""

    @rules.action(
        "p",
        f"Place {label(kind)}",
        log="",
        during=(SETUP, HEROES, OVERLORD),
        offered=lambda state: _room_for(state, kind) > 0,
        footer=lambda state: not state.round,
        rule="Setup",
    )
    def place_minions(table: Table[ConanState]) -> None:
        state = table.state
        question = f"How many {state.name_of(kind)} are put on the board?"
        number = table.ask.number("number", question, range(1, _room_for(state, kind) + 1))
        for _ in range(number):
            table.log(f"{state.add_minion(kind, place).name} is placed")


def reinforce(table: Table[ConanState], kind: str, most: int, place: Place) -> None:
    """If they are tracked, ask how many come back. Only those that were killed can."""
    dead = [each for each in table.state.miniatures(kind) if not each.standing]
    if not dead:
        if table.state.miniatures(kind):
            table.tell(f"No {table.state.name_of(kind)} have been killed, so none can come back.")
        return
    most = min(most, len(dead), _room_for(table.state, kind))
    number = table.ask.number("number", f"How many {table.state.name_of(kind)} come back?", range(most + 1), most)
    for old in dead[:number]:
        table.log(f"{table.state.spawn(old.id, kind, old.full_life, place).name} is back")
