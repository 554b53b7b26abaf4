"""My Quest: kill the elite zombie before the candles burn down."""

from collections.abc import Iterator
from dataclasses import dataclass

from gm_assistant.api import Quest, Table, Who, counter
from gm_assistant.api.descent import DESCENT, HEROES_WIN, OVERLORD, OVERLORD_WINS, DescentState

CANDLES = 6


# Whatever is declared here is drawn, saved, undone, and can be set by hand.
@dataclass
class State(DescentState):
    burnt: int = counter("Candles burnt", limit=CANDLES)


quest = Quest(DESCENT, "My Quest", State, about="Kill the elite zombie before the candles burn down.")
CRYPT = quest.place("Crypt", id="crypt")


# The game has already asked about the heroes, so the group comes out at the right size.
@quest.setup
def set_up(table: Table[State]) -> None:
    table.state.muster("zombie", CRYPT)


@quest.checklist
def lay_out(state: State) -> Iterator[str]:
    yield f"Crypt: {state.lineup('zombie')}."


# A heading, summed up for `/`. The rules below it cite it in their prompts.
quest.section("The Candles", "One burns each overlord turn, or two if the crypt door is open. A hero may relight one.")


@quest.on(OVERLORD.start)
def candles_burn(table: Table[State]) -> None:
    table.state.burnt += 2 if table.ask.yes("door-open", "Is the crypt door open?") else 1
    table.tell(f"Candles burnt: {table.state.burnt} of {CANDLES}.")


# A quest's own events have the keys e, f, g, j, v and w. `who` also puts this one on each hero's menu.
@quest.action("e", "Relight a candle", who=Who(lambda s: s.standing_heroes), offered=lambda s: s.burnt > 0)
def relight_candle(table: Table[State]) -> None:
    table.state.burnt -= 1


quest.section("Victory", "The heroes must kill the elite zombie before the last candle is out.")

# An ending is proposed as soon as its test holds. `goal` is its line in the To win panel.
quest.ending(
    HEROES_WIN,
    "The elite zombie is dead.",
    id="the-elite-zombie-is-dead",
    holds=lambda s: s.is_defeated("elite-zombie"),
    goal=lambda s: "kill the elite zombie",
)
quest.ending(
    OVERLORD_WINS,
    "The last candle is out.",
    id="the-last-candle-is-out",
    holds=lambda s: s.burnt >= CANDLES,
    goal=lambda s: f"burn {CANDLES} candles",
)
