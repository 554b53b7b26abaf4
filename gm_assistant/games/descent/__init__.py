"""Descent: Journeys in the Dark (second edition) with The Trollfens. This module is what its quests import."""

from gm_assistant.games import ledger

from . import rewards
from .campaigning import PHASE, REMEMBERED, DescentSheet, campaign_phase, keep_the_books
from .cards import MONSTERS
from .game import DESCENT
from .monsters import REINFORCING, is_full, limit, lineup, muster, place_bolgoreth, spawn
from .state import (
    BOLGORETH,
    ENTRANCE,
    HEROES,
    HEROES_WIN,
    OVERLORD,
    OVERLORD_WINS,
    ActTwoState,
    DescentState,
    Model,
)

__all__ = [
    "BOLGORETH", "DESCENT", "ENTRANCE", "HEROES", "HEROES_WIN", "MONSTERS", "OVERLORD", "OVERLORD_WINS", "PHASE",
    "REINFORCING", "REMEMBERED",
    "ActTwoState", "DescentSheet", "DescentState", "Model",
    "campaign_phase", "is_full", "keep_the_books", "ledger", "limit", "lineup", "muster", "place_bolgoreth", "rewards",
    "spawn",
]  # fmt: skip
