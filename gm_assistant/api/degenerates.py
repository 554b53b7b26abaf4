"""What a Dungeon Degenerates quest may import."""

from gm_assistant.games import ledger
from gm_assistant.games.degenerates import DEGENERATES, board, service
from gm_assistant.games.degenerates.dice import D6
from gm_assistant.games.degenerates.movement import ARRIVED, break_tie, lower_town, step
from gm_assistant.games.degenerates.state import (
    DANGER,
    DEFEAT,
    ENCOUNTER,
    ESTABLISH_A_BASE,
    GENERAL,
    KING,
    MAP_ACTION,
    VICTORY,
    Counter,
    MissionState,
)
from gm_assistant.games.degenerates.turns import encounter_later

__all__ = [
    "ARRIVED", "D6", "DANGER", "DEFEAT", "DEGENERATES", "ENCOUNTER", "ESTABLISH_A_BASE", "GENERAL", "KING",
    "MAP_ACTION", "VICTORY",
    "Counter", "MissionState",
    "board", "break_tie", "encounter_later", "ledger", "lower_town", "service", "step",
]  # fmt: skip
