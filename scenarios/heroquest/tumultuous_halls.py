"""Quest 7, Tumultuous Halls: through the ogres' mess halls."""

from collections.abc import Iterator
from dataclasses import dataclass

from gm_assistant.api import GM, Table
from gm_assistant.api.heroquest import (
    DungeonQuest,
    DungeonState,
    Note,
    Treasure,
    exit_ruling,
    own_objective,
    swing_blade,
)


@dataclass
class State(DungeonState):
    ending: str = exit_ruling()


quest = DungeonQuest(
    "Tumultuous Halls",
    State,
    order=7,
    about="Quest 7. Through the mess halls to the inner fortress.",
    general="The heroes must cross the mess halls. The notes give no ending, so we use the map's exit.",
    wandering={"abomination": 2},
    notes=[
        Note("A", "Opening the right-hand door sets off the swinging blade. Nothing else does, not even its squares."),
        Note("B", "A chest.", Treasure("200 gold", 200)),
        Note(
            "C",
            "A cache. The chainmail is metal, so a pit of darkness costs its wearer 2.",
            Treasure("bloodred chainmail and 2 Potions of Healing", potions=2, items=["Bloodred chainmail"]),
        ),
        Note("D", "A loose stone in the fireplace.", Treasure("5 diamonds, worth 500 gold together", 500)),
    ],
)


@quest.checklist
def introduction(state: State) -> Iterator[str]:
    yield "Read aloud Mentor's message: rowdy halls lie between the heroes and the ogres' leader."


@quest.action("e", "Right-hand door", rule="Note A", visible=GM, footer=lambda s: "a" in s.notes_read)
def open_trapped_door(table: Table[State]) -> None:
    if not table.ask.yes("disarmed", "Was the blade disarmed first?"):
        swing_blade(table)


quest.way_out("get through the halls", own_objective, printed=False)
