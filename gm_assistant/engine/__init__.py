"""Rules as transactions over plain data. It does no I/O and knows no game.

This module is what a game or a quest imports.
"""

from .dice import Die, Roll
from .events import AFFLICTING, DAMAGING, DEFEATED, ENDED, HEALING, MOVING, REVIVED, SETUP, Event, Phase
from .figures import fall
from .quest import Game, Place, Quest
from .questions import Choice
from .rules import Outcome, Reward, Rules
from .state import OFF_MAP, Figure, State
from .table import Table
from .turns import Cycle, TurnOrder, TurnRow
from .values import choice, counter, derived, flag, option, pool, ruling, tags, text
from .visibility import ALL, GM, Visibility, after, gm_until, never
from .words import count, series, slug

__all__ = [
    "AFFLICTING", "ALL", "DAMAGING", "DEFEATED", "ENDED", "GM", "HEALING", "MOVING", "OFF_MAP", "REVIVED", "SETUP",
    "Choice", "Cycle", "Die", "Event", "Figure", "Game", "Outcome", "Phase", "Place", "Quest", "Reward",
    "Roll", "Rules", "State", "Table", "TurnOrder", "TurnRow", "Visibility",
    "after", "choice", "count", "counter", "derived", "fall", "flag", "gm_until", "never", "option", "pool",
    "ruling", "series", "slug", "tags", "text",
]  # fmt: skip
