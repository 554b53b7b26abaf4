"""My Quest: kill the kraken before the ship goes down."""

from collections.abc import Iterator
from dataclasses import dataclass

from gm_assistant.api import Quest, Reward, Table, Who, counter

from ._game import CREW_WINS, GAME, SEA, SEA_WINS, GameState

SINKS_AT = 6


# Whatever is declared here is drawn, saved, undone, and can be set by hand.
@dataclass
class State(GameState):
    water: int = counter("Water in the hold", limit=SINKS_AT)


quest = Quest(GAME, "My Quest", State, about="Kill the kraken before the ship goes down.")
BOW = quest.place("At the bow", id="bow")


@quest.setup
def set_up(table: Table[State]) -> None:
    table.state.add_monster("kraken", "Kraken", 4 * table.state.heroes, BOW)


@quest.checklist
def lay_out(state: State) -> Iterator[str]:
    yield f"Put the kraken at the bow, with {state.figures['kraken'].grit} Grit."


# A heading, summed up for `/`. The rules below it cite it in their prompts.
quest.section("The Leak", "The water rises by 1 in each watch. A sailor may bail 1 out instead of attacking.")


@quest.on(SEA.start)
def water_rises(table: Table[State]) -> None:
    table.state.water += 1
    table.tell(f"The water rises to {table.state.water}.")


# A quest's own events take the letters e, f, g, j, v and w. This one is on each sailor's menu too.
@quest.action("w", "Bail water", who=Who(lambda s: s.sailors), log="A sailor bails", offered=lambda s: s.water > 0)
def bail(table: Table[State]) -> None:
    table.state.water -= 1


# An ending is proposed as soon as its test holds. `goal` is its line in the To win panel.
quest.section("Victory", f"Kill the kraken before the water reaches {SINKS_AT}.")
quest.ending(
    CREW_WINS,
    "The kraken is dead.",
    id="kraken-dead",
    holds=lambda s: s.is_defeated("kraken"),
    goal=lambda s: "kill the kraken",
)
quest.ending(
    SEA_WINS, "The ship goes down.", id="sunk", holds=lambda s: s.water >= SINKS_AT, goal=lambda s: f"{SINKS_AT} water"
)


@quest.rewards
def rewards(state: State) -> Iterator[Reward]:
    if state.outcome == CREW_WINS.id:
        yield Reward("crew", "pearls", "pearls", 2 * len(state.sailors), "2 for each sailor standing")
        yield Reward("captain", "chart", "The kraken's lair")
