"""My Quest: collect the King's tribute before he loses patience."""

from collections.abc import Iterator
from dataclasses import dataclass

from gm_assistant.api import Quest, Table, counter, pool
from gm_assistant.api.degenerates import D6, DANGER, DEFEAT, DEGENERATES, VICTORY, MissionState

TRIBUTE = 10
PATIENCE = 6


# Whatever is declared here is drawn, saved, undone, and can be set by hand.
@dataclass
class State(MissionState):
    tribute: int = pool("Tribute", limit=TRIBUTE)
    anger: int = counter("The King's anger", limit=PATIENCE)


# The game supplies the board, the King and the turn order.
quest = Quest(DEGENERATES, "My Quest", State, about="Collect the King's tribute before he loses patience.")


@quest.checklist
def lay_out(state: State) -> Iterator[str]:
    yield f"Read aloud: the King wants {TRIBUTE} tribute, and soon."


# A section is a heading of your quest's page. `/` looks it up, and the rules below it cite it.
quest.section("Tribute", "Resting in a Town, roll D6 for tribute. The King's anger rises each turn.")


# An action is a key, and an entry in the menu. A mission's own events use e, f, g, j, v and w.
@quest.action("e", "Extort a Town", log="A Town pays {roll} in tribute")
def extort(table: Table[State]) -> None:
    table.state.tribute += table.ask.roll("roll", "Roll D6 for the tribute.", D6)


# A trigger runs by itself, here as each Danger phase starts.
@quest.on(DANGER.start)
def king_frets(table: Table[State]) -> None:
    table.state.anger += 1


quest.section("Objective", f"Collect {TRIBUTE} tribute before the King's anger reaches {PATIENCE}.")

# An ending is proposed as soon as its test holds. `goal` is its line in the To win panel.
quest.ending(
    VICTORY,
    "The tribute is paid.",
    id="the-tribute-is-paid",
    holds=lambda s: s.tribute >= TRIBUTE,
    goal=lambda s: f"collect {TRIBUTE} tribute",
)
quest.ending(
    DEFEAT,
    "The King loses patience.",
    id="the-king-loses-patience",
    holds=lambda s: s.anger >= PATIENCE,
    goal=lambda s: f"his anger reaches {PATIENCE}",
)
