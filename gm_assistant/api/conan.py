"""What a Conan quest may import."""

from gm_assistant.games import ledger
from gm_assistant.games.conan import CONAN, CONAN_OVERLORD_FIRST, gems, party, river
from gm_assistant.games.conan.cards import one_die
from gm_assistant.games.conan.state import HEROES, HEROES_WIN, OVERLORD, OVERLORD_WINS, SERVANT, Character, ConanState

__all__ = [
    "CONAN", "CONAN_OVERLORD_FIRST", "HEROES", "HEROES_WIN", "OVERLORD", "OVERLORD_WINS", "SERVANT",
    "Character", "ConanState",
    "gems", "ledger", "one_die", "party", "river",
]  # fmt: skip
