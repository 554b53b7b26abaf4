"""HeroQuest with Against the Ogre Horde (2024). This module is what its quests import."""

from gm_assistant.games import ledger

from . import teams
from .arena import Alternation, ArenaState, new_round, rival
from .board.exploring import NOTE_WANTED, TREASURE_WANTED
from .board.heroscribe import QuestFile
from .cards import HEROES as HERO_PROFILES
from .cards import MONSTERS, Profile, red_dice
from .combat import strike
from .dungeon import HEROES, WANDERING, ZARGON, DungeonState, Note, Treasure
from .features import swing_blade
from .monsters import PLACED, describe, fights_in_phases, lineup, muster, named, numbers, roster
from .party import MERCENARY, MERCENARY_FEE, add_ally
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
from .treasure import FOUND, draw_a_card, wounding

__all__ = [
    "CHALLENGERS", "DEFENDERS", "FOUND", "FREE_BATTLE", "HEROES", "HEROES_WIN", "HERO_PROFILES", "MERCENARY",
    "MERCENARY_FEE", "MONSTERS", "MONSTER_BATTLE", "NOTE_WANTED", "PLACED", "TOURNAMENT_QUEST", "TREASURE_WANTED",
    "WANDERING", "ZARGON", "ZARGON_WINS",
    "Alternation", "ArenaState", "DungeonQuest", "DungeonState", "Fighter", "Note", "Profile", "QuestFile",
    "SorceryState", "Treasure",
    "add_ally", "describe", "draw_a_card", "excess_damage_ruling", "exit_ruling", "fights_in_phases", "ledger",
    "lineup", "muster", "named", "new_round", "numbers", "own_objective", "red_dice", "rival", "roster", "sorcerer",
    "strike", "swing_blade", "teams", "wounding",
]  # fmt: skip
