"""A quest or a map in the editor. Each step is written to its own file, which holds no history."""

from collections.abc import Callable
from pathlib import Path

from gm_assistant.engine.session.session import Session

from . import backups, disk
from .session_file import SessionFile


class DraftFile(SessionFile):
    def __init__(
        self, path: Path, session: Session, write: Callable[[Session], str], map_of: str | None = None
    ) -> None:
        """The file need not exist yet, and is not touched until something is drawn."""
        super().__init__(path, session)
        self.map_of = map_of
        """The id of the quest that this is only the map of, if it is."""
        self._written_as = write
        self._stamp = disk.stamp(path)
        self._on_disk = disk.read(path) if self._stamp else ""
        self._is_by_hand = self._on_disk not in ("", self._text())

    def _text(self) -> str:
        return self._written_as(self.session)

    def _write(self) -> None:
        if self._is_by_hand and self.path.exists():
            self._news = f"The file as it was, with any comments, is kept as {backups.keep_as_it_was(self.path)}."
        self._is_by_hand = False
        self.path.parent.mkdir(parents=True, exist_ok=True)
        super()._write()
