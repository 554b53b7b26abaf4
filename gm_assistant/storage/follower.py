"""Follows a save that another program is writing. It takes no lock, and never writes."""

from collections.abc import Callable
from pathlib import Path

from gm_assistant.engine.errors import AssistantError
from gm_assistant.engine.model.visibility import Audience
from gm_assistant.engine.run.scenario import Scenario

from . import disk
from .session_file import SessionFile


class Follower:
    """Holds only the players' view, so that no screen built on it can show a secret."""

    POLL_SECONDS = 0.2

    def __init__(self, path: Path, find: Callable[[str], Scenario]) -> None:
        self._path = path
        self._find = find
        self._stamp = disk.stamp(path)
        self.view = SessionFile.read(path, find, with_undo=False).session.view(Audience.PLAYERS)
        self.stale = False
        """Whether the file cannot be read now. The reason is not kept, since it could name a secret."""

    def poll(self) -> bool:
        """Catch up with the file. Returns whether there is anything new to show."""
        stamp = disk.stamp(self._path)
        before = (self.view, self.stale)
        if stamp == self._stamp:
            return False
        try:
            self.view = SessionFile.read(self._path, self._find, with_undo=False).session.view(Audience.PLAYERS)
            self._stamp = stamp
            self.stale = False
        except AssistantError:
            self.stale = True
            self._stamp = (0, 0, 0)  # A read can fail while the file stays the same, so the next poll tries again.
        return (self.view, self.stale) != before
