"""What a Tainted Grail quest may import. docs/authoring/tainted-grail.md says what each name is for."""

from gm_assistant.games.tainted_grail import DEFEAT, TAINTED_GRAIL, VICTORY
from gm_assistant.games.tainted_grail.state import DAY, RedDeathState

__all__ = ["DAY", "DEFEAT", "TAINTED_GRAIL", "VICTORY", "RedDeathState"]
