"""Sessions as TOML files."""

from .errors import SaveError
from .folder import DELETED, Listing, fresh_path, list_saves, move_save, saves_folder
from .follower import Follower
from .lock import WriterLock
from .session_file import SessionFile
from .summary import Summary, summarise

__all__ = [
    "DELETED",
    "Follower",
    "Listing",
    "SaveError",
    "SessionFile",
    "Summary",
    "WriterLock",
    "fresh_path",
    "list_saves",
    "move_save",
    "saves_folder",
    "summarise",
]
