"""What a Conan quest may import. docs/games/conan.md says what each name is for."""

from gm_assistant.games.conan import CONAN, CONAN_OVERLORD_FIRST
from gm_assistant.games.conan.cards import one_die
from gm_assistant.games.conan.party import ask_about_gems, gather_the_party
from gm_assistant.games.conan.river import TILE_ACTIVATED
from gm_assistant.games.conan.state import (
    HEROES,
    HEROES_WIN,
    OVERLORD,
    OVERLORD_WINS,
    SERVANT,
    Chambers,
    Character,
    ConanState,
)

__all__ = [
    "CONAN",
    "CONAN_OVERLORD_FIRST",
    "HEROES",
    "HEROES_WIN",
    "OVERLORD",
    "OVERLORD_WINS",
    "SERVANT",
    "TILE_ACTIVATED",
    "Chambers",
    "Character",
    "ConanState",
    "ask_about_gems",
    "gather_the_party",
    "one_die",
]
