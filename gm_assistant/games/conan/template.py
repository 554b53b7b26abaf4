"""My Quest: kill the champion before the tide comes in."""

from collections.abc import Iterator
from dataclasses import dataclass

from gm_assistant.api import Quest, Table, counter
from gm_assistant.api.conan import CONAN, HEROES_WIN, OVERLORD, OVERLORD_WINS, ConanState, any_hero, gather_the_party

HIGH_TIDE = 8


# Whatever is declared here is drawn, saved, undone, and can be set by hand.
@dataclass
class State(ConanState):
    tide: int = counter("Tide", limit=HIGH_TIDE)


quest = Quest(CONAN, "My Quest", State, about="Kill the champion before the tide comes in.")
SHORE = quest.place("Shore", id="shore")
CAVE = quest.place("Cave", id="cave")


@quest.setup
def set_up(table: Table[State]) -> None:
    gather_the_party(table, SHORE, tired=3)
    table.state.spawn("champion", "deep-one-champion", 2 * table.state.heroes + 2, CAVE)


@quest.checklist
def lay_out(state: State) -> Iterator[str]:
    yield f"Cave: the Deep One Champion, with {state.figures['champion'].life} Life. Shore: the heroes."


# A section is a heading of your quest's page. `/` looks it up, and the rules below it cite it.
quest.section("The Tide", "It rises by 1 as each of the overlord's turns starts.")


# A trigger runs by itself.
@quest.on(OVERLORD.start)
def tide_rises(table: Table[State]) -> None:
    table.state.tide += 1
    table.tell(f"Move the tide marker to {table.state.tide}.")


quest.section("The Sluice", "A hero on the shore can open it with a complex Manipulation of 3, to lower the tide by 1.")


# An action is something that happened on the board. Your own have the keys e, f, g, j, v and w.
# `who` also puts it on the heroes' menus.
@quest.action("e", "Open the sluice", who=any_hero(), log="The sluice is opened", offered=lambda s: s.tide > 0)
def open_sluice(table: Table[State]) -> None:
    table.state.tide -= 1
    table.tell(f"Move the tide marker back to {table.state.tide}.")


quest.section("Objective", f"Kill the champion before the tide reaches {HIGH_TIDE}.")

# An ending is proposed as soon as its test holds. `goal` is its line in the To win panel.
quest.ending(
    HEROES_WIN,
    "The champion is dead.",
    id="the-champion-is-dead",
    holds=lambda s: s.is_defeated("champion"),
    goal=lambda s: "kill the champion",
)
quest.ending(
    OVERLORD_WINS,
    "The cave is flooded.",
    id="the-cave-is-flooded",
    holds=lambda s: s.tide >= HIGH_TIDE,
    goal=lambda s: f"last until tide {HIGH_TIDE}",
)
