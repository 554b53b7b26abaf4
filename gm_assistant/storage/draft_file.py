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
        self._is_backed_up = False
        self._is_by_hand = self._on_disk not in ("", self._text())
        self._blank = None if self._stamp else self._text()
        """What a new file would hold if nothing were drawn. There is no file for as long as that is all."""

    def keep(self) -> None:
        """Write the file though nothing has been drawn, since what it began with is worth keeping."""
        self._blank = None
        self.save()

    def _text(self) -> str:
        return self._written_as(self.session)

    def _write(self) -> None:
        """Undo ends with the editor, so the file is backed up before its first change."""
        if self._text() == self._blank:
            self.path.unlink(missing_ok=True)
            self._stamp = None
            return
        if not self._is_backed_up and self.path.exists():
            copy = backups.keep_as_it_was(self.path)
            if self._is_by_hand:
                self._news = f"The file as it was, with any comments, is kept as {copy}."
        self._is_backed_up = True
        self.path.parent.mkdir(parents=True, exist_ok=True)
        super()._write()

    def _step_aside(self) -> None:
        """Games look for a map under one name only, so the editor keeps that name and the other version moves."""
        if self._text() == self._blank:
            return
        if self.map_of is None:
            super()._step_aside()
            return
        copy = backups.keep_as_it_was(self.path)
        self._is_backed_up = True
        self._write()
        self._news = f"Something else changed this map while you were drawing. Its version is kept as {copy}."
