"""HeroQuest with Against the Ogre Horde (2024). This module is what its quests import."""

from . import teams
from .arena import ArenaState
from .cards import MONSTERS, Profile, red_dice
from .combat import strike
from .dungeon import HEROES, WANDERING, ZARGON, DungeonState, Note, Treasure
from .features import swing_blade
from .monsters import PLACED, describe, fights_in_phases, lineup, muster, named, numbers, roster
from .quests import (
    FREE_BATTLE,
    MONSTER_BATTLE,
    TOURNAMENT_QUEST,
    DungeonQuest,
    excess_damage_ruling,
    exit_ruling,
    own_objective,
)
from .spells import SorceryState, sorcerer
from .state import CHALLENGERS, DEFENDERS, HEROES_WIN, ZARGON_WINS, Fighter
from .treasure import FOUND, wounding

__all__ = [
    "CHALLENGERS", "DEFENDERS", "FOUND", "FREE_BATTLE", "HEROES", "HEROES_WIN", "MONSTERS", "MONSTER_BATTLE",
    "PLACED", "TOURNAMENT_QUEST", "WANDERING", "ZARGON", "ZARGON_WINS",
    "ArenaState", "DungeonQuest", "DungeonState", "Fighter", "Note", "Profile", "SorceryState", "Treasure",
    "describe", "excess_damage_ruling", "exit_ruling", "fights_in_phases", "lineup", "muster", "named", "numbers",
    "own_objective", "red_dice", "roster", "sorcerer", "strike", "swing_blade", "teams", "wounding",
]  # fmt: skip
