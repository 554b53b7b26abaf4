"""My Quest: pull the lever, and get out."""

from dataclasses import dataclass

from gm_assistant.api import GM, Table, flag
from gm_assistant.api.heroquest import DungeonQuest, DungeonState, Treasure, a_hero


# Whatever is declared here is drawn, saved and undone. `visible=GM` keeps it from the players.
@dataclass
class State(DungeonState):
    lever_pulled: bool = flag("Lever pulled", visible=GM)


quest = DungeonQuest("My Quest", State, about="Find the lever that opens the way out.")
quest.mentor("a portcullis has dropped behind the heroes.")
quest.wandering({"orc": 1})

# A section is a heading for `/` to look up. The rules under it cite it, and are as secret as it is.
quest.section("Notes", "The heroes cannot leave until the lever is pulled.", visible=GM)

# The heroes win by leaving. The function says why they may not yet. The game supplies Zargon's win.
quest.way_out("find a way out", lambda s: None if s.lever_pulled else "The portcullis is down.")

# A note is a letter on your map, and a secret section. Zargon reads it with `v`, and `s` pays its treasure once.
quest.note("A", "A chest.", Treasure("100 gold", 100))
quest.note("B", "A lever behind the bookcase raises the portcullis.")


# An action is a key: take e, f, g, j or w. `who` also puts it on each hero's menu.
@quest.action("e", "Pull the lever", who=a_hero(), log="The lever is pulled", offered=lambda s: not s.lever_pulled)
def pull_lever(table: Table[State]) -> None:
    table.state.lever_pulled = True
    table.tell("Remove the portcullis.")
