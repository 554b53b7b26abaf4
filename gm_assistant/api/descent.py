"""What a Descent quest may import."""

from gm_assistant.games import ledger
from gm_assistant.games.descent import DESCENT, rewards
from gm_assistant.games.descent.campaigning import PHASE, REMEMBERED, DescentSheet, campaign_phase, keep_the_books
from gm_assistant.games.descent.cards import MONSTERS
from gm_assistant.games.descent.monsters import REINFORCING, is_full, limit, lineup, muster, place_bolgoreth, spawn
from gm_assistant.games.descent.state import (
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
