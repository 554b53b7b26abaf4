"""What a HeroQuest quest may import."""

from gm_assistant.games import ledger
from gm_assistant.games.heroquest import teams
from gm_assistant.games.heroquest.arena import Alternation, ArenaState, new_round, rival
from gm_assistant.games.heroquest.board.exploring import NOTE_WANTED, TREASURE_WANTED
from gm_assistant.games.heroquest.board.heroscribe import QuestFile
from gm_assistant.games.heroquest.cards import HEROES as HERO_PROFILES
from gm_assistant.games.heroquest.cards import MONSTERS, Profile, red_dice
from gm_assistant.games.heroquest.combat import strike
from gm_assistant.games.heroquest.dungeon import HEROES, WANDERING, ZARGON, DungeonState, Note, Treasure
from gm_assistant.games.heroquest.features import swing_blade
from gm_assistant.games.heroquest.monsters import (
    PLACED,
    describe,
    fights_in_phases,
    lineup,
    muster,
    named,
    numbers,
    roster,
)
from gm_assistant.games.heroquest.party import MERCENARY, MERCENARY_FEE, add_ally
from gm_assistant.games.heroquest.quests import (
    FREE_BATTLE,
    MONSTER_BATTLE,
    TOURNAMENT_QUEST,
    DungeonQuest,
    excess_damage_ruling,
    exit_ruling,
    own_objective,
)
from gm_assistant.games.heroquest.spells import SorceryState, sorcerer
from gm_assistant.games.heroquest.state import CHALLENGERS, DEFENDERS, HEROES_WIN, ZARGON_WINS, Fighter
from gm_assistant.games.heroquest.treasure import FOUND, draw_a_card, wounding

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
