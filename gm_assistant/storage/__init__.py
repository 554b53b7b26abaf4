"""Sessions as TOML files."""

from .errors import SaveError
from .folder import Listing, fresh_path, list_saves, saves_folder
from .session_file import SessionFile

__all__ = ["Listing", "SaveError", "SessionFile", "fresh_path", "list_saves", "saves_folder"]
