"""What a Tainted Grail quest may import."""

from gm_assistant.games.tainted_grail import DEFEAT, PARTY, TAINTED_GRAIL, VICTORY
from gm_assistant.games.tainted_grail.state import HOMES, Character, RedDeathState

__all__ = ["DEFEAT", "HOMES", "PARTY", "TAINTED_GRAIL", "VICTORY", "Character", "RedDeathState"]
