"""Rules as transactions over plain data. It does no I/O and knows no game.

This module is what a game imports. A quest imports `gm_assistant.api`.
"""

from . import grid
from .campaign import BEGUN, BETWEEN, Campaign, Sheet
from .dice import Die, Roll
from .events import (
    AFFLICTING,
    AFTERWARDS,
    DAMAGED,
    DAMAGING,
    DEFEATED,
    ENDED,
    FALLING,
    HEALING,
    MOVING,
    REVIVED,
    SETUP,
    Event,
    Phase,
)
from .figures import fall, hurt
from .quest import Game, Place, Quest
from .questions import Choice
from .roster import Recruit, Roster
from .rules import Ending, Outcome, Reward, Rules
from .state import OFF_MAP, Figure, State
from .table import Table
from .turns import Cycle, TurnOrder, TurnRow
from .values import choice, counter, derived, flag, material, option, pool, ruling, tags, text
from .visibility import ALL, GM, Visibility, after, gm_until, never
from .words import count, series, slug

__all__ = [
    "AFFLICTING", "AFTERWARDS", "ALL", "BEGUN", "BETWEEN", "DAMAGED", "DAMAGING", "DEFEATED", "ENDED", "FALLING",
    "GM", "HEALING", "MOVING", "OFF_MAP", "REVIVED", "SETUP",
    "Campaign", "Choice", "Cycle", "Die", "Ending", "Event", "Figure", "Game", "Outcome", "Phase", "Place", "Quest",
    "Recruit", "Reward", "Roll", "Roster", "Rules", "Sheet", "State", "Table", "TurnOrder", "TurnRow", "Visibility",
    "after", "choice", "count", "counter", "derived", "fall", "flag", "gm_until", "grid", "hurt", "material", "never",
    "option", "pool", "ruling", "series", "slug", "tags", "text",
]  # fmt: skip
