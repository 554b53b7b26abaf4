"""Dungeon Degenerates, with the Scroglin King's missions. This module is what they import."""

from gm_assistant.engine import Game, Place
from gm_assistant.games import ledger
from gm_assistant.games.data import reference

from . import board, movement, service, turns
from .dice import D6, SIX_SIDED, THREE_SIDED
from .movement import ARRIVED, break_tie, lower_town, step
from .odds import ODDS
from .state import (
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
from .turns import encounter_later

DEGENERATES = Game(
    id="degenerates",
    title="Dungeon Degenerates",
    order=5,
    turns=turns.TURNS,
    outcomes=(VICTORY, DEFEAT, ESTABLISH_A_BASE),
    figure=Counter,
    rules=(service.RULES, movement.RULES, turns.RULES, reference(__file__)),
    places=[Place(name) for name in board.SPACES.values()],
    tokens=lambda state, place: state.tokens(place.id),
    dice=(SIX_SIDED, THREE_SIDED),
    odds=ODDS,
    open_rules=True,
)

__all__ = [
    "ARRIVED", "D6", "DANGER", "DEFEAT", "DEGENERATES", "ENCOUNTER", "ESTABLISH_A_BASE", "GENERAL", "KING",
    "MAP_ACTION", "VICTORY",
    "Counter", "MissionState",
    "board", "break_tie", "encounter_later", "ledger", "lower_town", "service", "step",
]  # fmt: skip
