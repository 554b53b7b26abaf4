"""What a Conan quest may import. docs/authoring/conan.md says what each name is for."""

from gm_assistant.games.conan import CONAN, CONAN_OVERLORD_FIRST
from gm_assistant.games.conan.attack import ATTACK_ROLLED, Attack
from gm_assistant.games.conan.character import SERVANT, Character
from gm_assistant.games.conan.conditions import CONSTRICTED
from gm_assistant.games.conan.deeds import any_hero, carry_off, manipulate, who_does_it
from gm_assistant.games.conan.dice import one_die
from gm_assistant.games.conan.gems import take_a_stance
from gm_assistant.games.conan.minions import keep_minions, reinforce
from gm_assistant.games.conan.party import ask_about_gems, gather_the_party
from gm_assistant.games.conan.procedure import give_orders, spend_token
from gm_assistant.games.conan.river import TILE_ACTIVATED
from gm_assistant.games.conan.state import HEROES, HEROES_WIN, OVERLORD, OVERLORD_WINS, Chambers, ConanState

__all__ = [
    "ATTACK_ROLLED",
    "CONAN",
    "CONAN_OVERLORD_FIRST",
    "CONSTRICTED",
    "HEROES",
    "HEROES_WIN",
    "OVERLORD",
    "OVERLORD_WINS",
    "SERVANT",
    "TILE_ACTIVATED",
    "Attack",
    "Chambers",
    "Character",
    "ConanState",
    "any_hero",
    "ask_about_gems",
    "carry_off",
    "gather_the_party",
    "give_orders",
    "keep_minions",
    "manipulate",
    "one_die",
    "reinforce",
    "spend_token",
    "take_a_stance",
    "who_does_it",
]
