"""My Quest: kill the elite zombie before the candles burn down."""

from collections.abc import Iterator
from dataclasses import dataclass

from gm_assistant.api import Quest, Table, counter
from gm_assistant.api.descent import DESCENT, HEROES_WIN, OVERLORD, OVERLORD_WINS, DescentState, lineup, muster

CANDLES = 6


# Whatever is declared here is drawn, saved, undone, and can be set by hand.
@dataclass
class State(DescentState):
    burnt: int = counter("Candles burnt", limit=CANDLES)


quest = Quest(DESCENT, "My Quest", State, about="Kill the elite zombie before the candles burn down.")
CRYPT = quest.place("Crypt")


# The game has already asked about the heroes, so the group comes out at the right size.
@quest.setup
def set_up(table: Table[State]) -> None:
    muster(table.state, "zombie", CRYPT.id)


@quest.checklist
def lay_out(state: State) -> Iterator[str]:
    yield f"Crypt: {lineup(state, 'zombie')}."


# A trigger. `rule` is the heading that its prompts cite, and that `/` opens.
@quest.on(OVERLORD.start, rule="The Candles")
def candles_burn(table: Table[State]) -> None:
    table.state.burnt += 2 if table.ask.yes("door-open", "Is the crypt door open?") else 1
    table.tell(f"Candles burnt: {table.state.burnt} of {CANDLES}.")


quest.explain("One burns each overlord turn, or two if the crypt door is open.", rule="The Candles")

# An ending is proposed as soon as its test holds. `goal` is its line in the To win panel.
quest.ending(
    HEROES_WIN,
    "The elite zombie is dead.",
    holds=lambda s: s.is_defeated("elite-zombie"),
    goal=lambda s: "kill the elite zombie",
    rule="Victory",
)
quest.ending(
    OVERLORD_WINS,
    "The last candle is out.",
    holds=lambda s: s.burnt >= CANDLES,
    goal=lambda s: f"burn {CANDLES} candles",
    rule="Victory",
)
