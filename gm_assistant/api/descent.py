"""What a Descent quest may import. docs/descent.md says what each name is for."""

from gm_assistant.games.descent import DESCENT
from gm_assistant.games.descent.campaigning import DescentSheet, descent_campaign
from gm_assistant.games.descent.model import Model
from gm_assistant.games.descent.monsters import REINFORCING
from gm_assistant.games.descent.rewards import RINGS, TALISMANS, VIALS, advanced_quest_reward, gold_reward, relic_reward
from gm_assistant.games.descent.state import (
    BOLGORETH,
    ENTRANCE,
    HEROES,
    HEROES_WIN,
    OVERLORD,
    OVERLORD_WINS,
    ActTwoState,
    DescentState,
)

__all__ = [
    "BOLGORETH", "DESCENT", "ENTRANCE", "HEROES", "HEROES_WIN", "OVERLORD", "OVERLORD_WINS", "REINFORCING", "RINGS",
    "TALISMANS", "VIALS",
    "ActTwoState", "DescentSheet", "DescentState", "Model",
    "advanced_quest_reward", "descent_campaign", "gold_reward", "relic_reward",
]  # fmt: skip
