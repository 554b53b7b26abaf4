"""My Quest: pull the lever, and get out."""

from collections.abc import Iterator
from dataclasses import dataclass

from gm_assistant.api import GM, Table, flag
from gm_assistant.api.heroquest import DungeonQuest, DungeonState, Note, Treasure


# Whatever is declared here is drawn, saved and undone. `visible=GM` keeps it from the players.
@dataclass
class State(DungeonState):
    lever_pulled: bool = flag("Lever pulled", visible=GM)


# Each note is a letter on your map. Zargon reads it with `r`, and `s` pays its treasure once.
quest = DungeonQuest(
    "My Quest",
    State,
    order=99,
    about="Find the lever that opens the way out.",
    wandering={"orc": 1},
    notes=[
        Note("A", "A chest.", Treasure("100 gold", 100)),
        Note("B", "A lever behind the bookcase raises the portcullis."),
    ],
)


@quest.checklist
def introduction(state: State) -> Iterator[str]:
    yield "Read aloud: a portcullis has dropped behind the heroes."


# An action is a key. `rule` is the heading that its prompts cite, and that `/` opens.
@quest.action("e", "Pull the lever", rule="Note B", visible=GM, offered=lambda s: not s.lever_pulled)
def pull_lever(table: Table[State]) -> None:
    table.state.lever_pulled = True
    table.tell("Remove the portcullis.")


# The heroes win by leaving. The function says why they may not yet. The game supplies Zargon's win.
quest.way_out("find a way out", lambda s: None if s.lever_pulled else "The portcullis is down.")
