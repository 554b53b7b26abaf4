"""What only the bundled games and quests need. It promises nothing: any of it may change or go in any release."""

from gm_assistant.engine.model.questions import Question
from gm_assistant.kit.names import ask_for_a_name
from gm_assistant.storage.decoding import decode

__all__ = ["Question", "ask_for_a_name", "decode"]
