"""What a Dungeon Degenerates quest may import. docs/authoring/degenerates.md says what each name is for."""

from gm_assistant.games.degenerates import DEGENERATES
from gm_assistant.games.degenerates.adventurers import Prize, highest_named
from gm_assistant.games.degenerates.board import SPACES, TOWER_ISLAND
from gm_assistant.games.degenerates.danger_cards import RESHUFFLE
from gm_assistant.games.degenerates.dice import D6, most_pass
from gm_assistant.games.degenerates.fights import fight_later, note_a_fight
from gm_assistant.games.degenerates.general import HuntedState, fear_the_general, strikes, watch_for_the_general
from gm_assistant.games.degenerates.levels import lower_danger, lower_town, raise_danger, relief
from gm_assistant.games.degenerates.movement import ARRIVED, break_tie, move_counter
from gm_assistant.games.degenerates.service import LUCK, allow_betrayal, report_back
from gm_assistant.games.degenerates.state import (
    DANGER,
    DEFEAT,
    ENCOUNTER,
    ESTABLISH_A_BASE,
    GENERAL,
    MAP_ACTION,
    VICTORY,
    Counter,
    MissionState,
)
from gm_assistant.games.degenerates.turns import encounter_later

__all__ = [
    "ARRIVED",
    "D6",
    "DANGER",
    "DEFEAT",
    "DEGENERATES",
    "ENCOUNTER",
    "ESTABLISH_A_BASE",
    "GENERAL",
    "LUCK",
    "MAP_ACTION",
    "RESHUFFLE",
    "SPACES",
    "TOWER_ISLAND",
    "VICTORY",
    "Counter",
    "HuntedState",
    "MissionState",
    "Prize",
    "allow_betrayal",
    "break_tie",
    "encounter_later",
    "fear_the_general",
    "fight_later",
    "highest_named",
    "lower_danger",
    "lower_town",
    "most_pass",
    "move_counter",
    "note_a_fight",
    "raise_danger",
    "relief",
    "report_back",
    "strikes",
    "watch_for_the_general",
]
