"""What the missions share as servants of the King: setting out, reporting back, betrayal, and his enemy the General."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from gm_assistant.engine import Quest, Reward, Rules, Table, ruling

from . import board
from .movement import ARRIVED
from .state import DEFEAT, ESTABLISH_A_BASE, GENERAL, KING, VICTORY, Counter, MissionState

M = TypeVar("M", bound=MissionState)
RULES: Rules[MissionState] = Rules()
BASE = "Establish a Base"
SERVANTS = "Servants of the King"


@RULES.setup
def set_out(table: Table[MissionState]) -> None:
    table.ask.value("heroes", "How many adventurers?")
    table.state.put(KING, "Scroglin King", board.TOWER_ISLAND)


@RULES.checklist
def at_tower_island(state: MissionState) -> Iterator[str]:
    yield f"Bounty Level {state.bounty}. Tower Island: the party, and the King with the Crown of Cruelty."
    yield "In the King's space you need fight nothing, and Danger counts as 0 and never rises."


RULES.explain(
    "In the King's space you need not fight him or any monster, and Danger counts as 0 when you check for an attack. "
    "Nothing ever raises the Danger Level there.",
    rule=SERVANTS,
)
RULES.explain(
    "Map Action: each party takes a stance, then travels or Rests. Danger: draw a card, and check for an attack. "
    "Encounter: fight, then resolve any Encounter card. A Test is 2D6, at or under the attribute.",
    rule="The turn",
)
RULES.explain(
    "We move a counter one space a turn by the shortest route; each road or path is a space. If your rules say "
    "otherwise, press m and type a few letters of the right place. An Epic Monster entering a Town lowers it.",
    rule="Moving Epic Monsters",
    basis="ruling",
)
RULES.ending(
    DEFEAT,
    "The Scroglin King is destroyed.",
    holds=lambda s: s.is_defeated(KING),
    rule="The King's death",
    basis="ruling",
)


@RULES.rewards
def onward(state: MissionState) -> Iterator[Reward]:
    if state.outcome in (DEFEAT.id, ESTABLISH_A_BASE.id):
        yield Reward("heroes", "quest", BASE, note="in the base game's Missions book, page 5")


def luck() -> Reward:
    return Reward("each-hero", "luck", "Luck", 1)


def report_back(quest: Quest[M], goal: str, unfinished: Callable[[M], str | None]) -> None:
    """Declare that the mission is completed by a Rest with the King. `unfinished` says what is still to do."""
    done = quest.ending(VICTORY, "The party has reported to the King.", goal=lambda s: goal, rule="Objective")

    @quest.action("r", "Rest with the King", rule="Objective", warning=unfinished)
    def rest_with_king(table: Table[M]) -> None:
        table.propose(done)


def allow_betrayal(quest: Quest[Any], other_way: str = "") -> None:
    """Declare that the party may walk away. `other_way` explains any further betrayal that the mission offers."""
    leaving = (
        "The party may drop the King's errand and Establish a Base instead. He stays at Tower Island, with the Crown "
        "of Cruelty under his card, and Servants of the King no longer applies."
    )
    quest.explain(f"{leaving} {other_way}".strip(), rule="Betraying the King")
    betrayed = quest.ending(ESTABLISH_A_BASE, "The party abandons the King.", rule="Betraying the King")

    @quest.action("b", "Betray the King", rule="Betraying the King", minor=True)
    def betray_the_king(table: Table[Any]) -> None:
        table.tell("Leave the King at Tower Island, with the Crown under his card. His protection ends.")
        table.propose(betrayed)


@dataclass
class HuntedState(MissionState):
    """The state of a mission in which the Plaguefinder General may appear."""

    blocking: str = ruling(
        "The party in the General's way",
        {"no-blocking": "Cannot stop him", "fights-first": "Fights him before he strikes"},
        about="The book has him destroy his quarry by moving in, and says nothing of a party that is already there.",
        rule="The Plaguefinder General",
    )


def place_general(state: MissionState, space: str) -> Counter:
    return state.put(GENERAL, "Plaguefinder General", space)


def watch_for_the_general(table: Table[MissionState], clues: Mapping[str, str]) -> None:
    """Ask whether the first party's Danger card brings him out at one of `clues`."""
    space = table.ask.choice(
        "clue-card", "Does the first party's Danger card name one of these?", {"none": "No", **clues}
    )
    if space != "none":
        place_general(table.state, space)
        table.record("The Plaguefinder General appears")
        table.tell(f"Place the Plaguefinder General at {board.SPACES[space]}. He moves from next turn.")


def is_stopped(table: Table[HuntedState]) -> bool:
    """Whether, by the table's ruling, the party has cut the General down as he moved in."""
    if table.state.blocking == "no-blocking" or not table.ask.yes(
        "blocked", "Is the party there, and does it destroy him?"
    ):
        return False
    table.state.figures[GENERAL].status = "defeated"
    table.state.figures[GENERAL].hp = 0
    return True


def fear_the_general(quest: Quest[Any]) -> None:
    """Declare that he destroys the King by moving into his space."""
    quest.explain(
        "An Epic Monster who destroys his quarry by moving into its space, and starts moving on the turn after he is "
        "placed. If he reaches the King, the mission fails. A party in his way cannot stop him, unless a ruling "
        "lets it.",
        rule="The Plaguefinder General",
    )

    @quest.action(
        None,
        "Place the General by hand",
        rule="The Plaguefinder General",
        offered=lambda s: not s.is_in_play(GENERAL),
        minor=True,
    )
    def place_the_general(table: Table[Any]) -> None:
        """For one who is left on the board from an earlier mission."""
        place_general(table.state, table.ask.choice("place", "Where is he?", board.SPACES))

    @quest.on(ARRIVED, rule="The Plaguefinder General")
    def general_reaches_the_king(table: Table[Any], figure: Counter) -> None:
        king = table.state.figures[KING]
        if figure.id == GENERAL and figure.place == king.place and not is_stopped(table):
            king.status, king.hp = "defeated", 0
