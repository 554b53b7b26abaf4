"""Descent: Journeys in the Dark (second edition) with The Trollfens. This module is what its quests import."""

from . import rewards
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
    "BOLGORETH", "DESCENT", "ENTRANCE", "HEROES", "HEROES_WIN", "OVERLORD", "OVERLORD_WINS", "REINFORCING",
    "ActTwoState", "DescentState", "Model",
    "is_full", "limit", "lineup", "muster", "place_bolgoreth", "rewards", "spawn",
]  # fmt: skip
