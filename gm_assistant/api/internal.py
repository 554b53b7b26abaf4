"""What only the bundled games and quests need. It promises nothing: any of it may change or go in any release."""

from gm_assistant.storage.decoding import decode

__all__ = ["decode"]
