"""Quest 7, Tumultuous Halls: through the ogres' mess halls."""

from dataclasses import dataclass

from gm_assistant.api import GM, Table
from gm_assistant.api.heroquest import DungeonQuest, DungeonState, Treasure, exit_ruling, swing_blade


@dataclass
class State(DungeonState):
    ending: str = exit_ruling()


quest = DungeonQuest("Tumultuous Halls", State, order=7, about="Quest 7. Through the mess halls to the inner fortress.")
quest.mentor("rowdy halls lie between the heroes and the ogres' leader.")
quest.wandering({"abomination": 2})

quest.section(
    "Notes", "The heroes must cross the mess halls. The notes give no ending, so we use the map's exit.", visible=GM
)
quest.way_out_by_ruling("get through the halls")

quest.note("A", "Opening the right-hand door sets off the swinging blade. Nothing else does, not even its squares.")


@quest.action("e", "Door A's blade", log="The trapped door is opened", footer=lambda s: "a" in s.notes_read)
def open_trapped_door(table: Table[State]) -> None:
    if not table.ask.yes("disarmed", "Was the blade disarmed before the right-hand door opened?"):
        swing_blade(table)


quest.note("B", "A chest.", Treasure("200 gold", 200))
quest.note(
    "C",
    "A cache. The chainmail is metal, so a pit of darkness costs its wearer 2.",
    Treasure("bloodred chainmail and 2 Potions of Healing", potions=2, items=["Bloodred chainmail"]),
)
quest.note("D", "A loose stone in the fireplace.", Treasure("5 diamonds, worth 500 gold together", 500))
