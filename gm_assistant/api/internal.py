"""What only the bundled games and quests need. It promises nothing: any of it may change or go in any release."""

from gm_assistant.engine.declare.campaign import BEGINNING
from gm_assistant.kit.party import ask_for_names, everyone, next_party, seat
from gm_assistant.kit.squares import FigureOnSquares, taken_by
from gm_assistant.storage.decoding import decode

__all__ = ["BEGINNING", "FigureOnSquares", "ask_for_names", "decode", "everyone", "next_party", "seat", "taken_by"]
