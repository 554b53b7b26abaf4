"""What a HeroQuest quest may import. docs/games/heroquest.md says what each name is for."""

from gm_assistant.games.heroquest.arena import Alternation, ArenaState
from gm_assistant.games.heroquest.cards import MONSTERS, Profile, red_dice
from gm_assistant.games.heroquest.combat import strike
from gm_assistant.games.heroquest.dungeon import HEROES, WANDERING, ZARGON, DungeonState
from gm_assistant.games.heroquest.features import swing_blade
from gm_assistant.games.heroquest.monsters import PLACED, named, roster
from gm_assistant.games.heroquest.notes import FOUND, DungeonQuest, exit_ruling
from gm_assistant.games.heroquest.party import MERCENARY_FEE
from gm_assistant.games.heroquest.quests import FREE_BATTLE, HEROQUEST, MONSTER_BATTLE, ArenaQuest, excess_damage_ruling
from gm_assistant.games.heroquest.spells import SorceryState, sorcerer
from gm_assistant.games.heroquest.state import CHALLENGERS, DEFENDERS, HEROES_WIN, ZARGON_WINS, Fighter, helpless
from gm_assistant.games.heroquest.teams import PoweredState, ask_teams
from gm_assistant.games.heroquest.treasure import Treasure, wounding

__all__ = [
    "CHALLENGERS",
    "DEFENDERS",
    "FOUND",
    "FREE_BATTLE",
    "HEROES",
    "HEROES_WIN",
    "HEROQUEST",
    "MERCENARY_FEE",
    "MONSTERS",
    "MONSTER_BATTLE",
    "PLACED",
    "WANDERING",
    "ZARGON",
    "ZARGON_WINS",
    "Alternation",
    "ArenaQuest",
    "ArenaState",
    "DungeonQuest",
    "DungeonState",
    "Fighter",
    "PoweredState",
    "Profile",
    "SorceryState",
    "Treasure",
    "ask_teams",
    "excess_damage_ruling",
    "exit_ruling",
    "helpless",
    "named",
    "red_dice",
    "roster",
    "sorcerer",
    "strike",
    "swing_blade",
    "wounding",
]
