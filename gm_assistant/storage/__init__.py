"""Sessions as TOML files."""

from .errors import SaveError
from .folder import Listing, fresh_path, list_saves, saves_folder
from .follower import Follower
from .lock import WriterLock
from .session_file import SessionFile

__all__ = ["Follower", "Listing", "SaveError", "SessionFile", "WriterLock", "fresh_path", "list_saves", "saves_folder"]
