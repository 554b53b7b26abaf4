"""A session together with the file that it is kept in."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from gm_assistant.engine.errors import AssistantError
from gm_assistant.engine.run.scenario import Scenario
from gm_assistant.engine.session.session import Session
from gm_assistant.engine.words import clean, joined

from . import backups, disk, layout
from .decoding import decode
from .errors import SaveError, TooLarge, cause
from .folder import fresh_path
from .lock import WriterLock
from .upgrading import upgraded


class SessionFile:
    def __init__(self, path: Path, session: Session, hide_secrets: bool = False, name: str = "") -> None:
        self.path = path
        self.session = session
        self.hide_secrets = hide_secrets
        self.name = name
        """What the table has called this game, if anything."""
        self.saves: Path | None = None
        """The folder of saves that it is played from, where drawn maps are kept too."""
        self.maps_written: set[Path] = set()
        """The kept maps that it has changed since it was opened."""
        self.opening_notice: str | None = None
        self.unsaved: str | None = None
        """Why the last save failed. Play goes on, and the next command tries again."""
        self.too_large: str | None = None
        """The limit that the last save would have crossed, if that is why it failed."""
        self.on_save: Callable[[], None] = lambda: None
        """Called whenever the game has changed, whether or not it could be written."""
        self._lock = WriterLock()
        self._stamp: disk.Stamp | None = None
        self._on_disk = ""
        self._is_utf_8 = True
        self._format = layout.FORMAT
        self._backed_up = self._milestone()
        self._news: str | None = None

    @classmethod
    def create(cls, path: Path, session: Session, lock: WriterLock | None = None) -> SessionFile:
        file = cls(path, session)
        file._lock = lock or file._lock
        file._move_to(path)
        return file

    @classmethod
    def read(
        cls, path: Path, find: Callable[[str], Scenario], seed: int | None = None, *, with_undo: bool = True
    ) -> SessionFile:
        """Load a save, writing nothing. `find` turns the scenario's id into its rules."""
        try:
            stamp = disk.stamp(path)
            read = decode(disk.read_bytes(path))
            contents = upgraded(layout.decode(read.text), find, with_undo=with_undo)
            session = Session(find(layout.played(contents.document)), contents.document, contents.history, seed)
            file = cls(path, session, contents.hide_secrets, contents.name)
            file.opening_notice = session.resume(contents.pending)
        except AssistantError as problem:
            raise SaveError(f"Cannot open {path}. {problem} The file was left as it is.") from None
        file._stamp = stamp
        file._on_disk = read.text
        file._format = contents.format
        file._is_utf_8 = read.encoding.startswith("utf-8")
        if not file._is_utf_8:
            encoding = read.encoding.upper()
            file._add_notice(f"This save is not UTF-8, and was read as {encoding}: check its accented letters.")
        return file

    def _add_notice(self, notice: str) -> None:
        self.opening_notice = joined(self.opening_notice, clean(notice), between=" ")

    def claim(self, lock: WriterLock) -> None:
        """Become the file's only writer."""
        lock.move_to(self.path)
        self._lock = lock
        if not self._is_utf_8 or self._format != layout.FORMAT:
            with suppress(OSError):
                copy = backups.keep_as_it_was(self.path)
                if not self._is_utf_8:
                    self._add_notice(f"The file as it was is kept as {copy}.")

    def save(self) -> None:
        self.too_large = None
        self.on_save()
        try:
            if self._changed_outside():
                self._step_aside()
            else:
                self._write()
            self.unsaved = None
        except OSError as problem:
            self.unsaved = clean(f"NOT SAVED to {self.path}: {cause(problem)}.")
        except TooLarge as problem:
            self.too_large = str(problem)
            self.unsaved = f"NOT SAVED. {problem}"
        except SaveError as problem:
            self.unsaved = clean(f"NOT SAVED: {self.path} was changed by something else. {problem}")

    def rename(self, name: str) -> None:
        """The file keeps its own name, so that its backups and any players' screen still find it."""
        if len(clean(name)) > layout.LONGEST_NAME:
            raise SaveError(f"A name may be at most {layout.LONGEST_NAME} characters long.")
        self.name = clean(name)
        self.save()

    def take_news(self) -> str | None:
        """What the table has not yet been told about the file."""
        news = self._news
        self._news = None
        return news

    def save_copy(self, path: Path) -> None:
        """Write the game to a new file. If its own file cannot be written, play carries on in the new one."""
        if self.unsaved:
            self._move_to(path)
        else:
            write_new(path, self._text())

    def export(self, suffix: str, text: str) -> Path:
        """Write something made from the game beside its save, in place of the last one."""
        path = self.path.with_suffix(suffix)
        try:
            disk.write(path, text, as_private_as=self.path)
        except OSError as problem:
            raise SaveError(f"Cannot write {path}: {cause(problem)}.") from None
        return path

    def _write(self) -> None:
        text = self._text()
        disk.write(self.path, text)
        self._stamp = disk.stamp(self.path)
        self._on_disk = text
        if not self.session.pending and self._milestone() != self._backed_up:
            backups.keep(self.path, text)
            self._backed_up = self._milestone()

    def _milestone(self) -> tuple[object, ...]:
        """It changes with each round, and at the end of a quest."""
        state = self.session.document["state"]
        return self.session.document["scenario"], state["round"], state["outcome"]

    def _changed_outside(self) -> bool:
        """A file that has only been touched, or has gone, holds nothing to lose."""
        if disk.stamp(self.path) in (self._stamp, None):
            return False
        try:
            return disk.read(self.path) != self._on_disk
        except AssistantError:
            return True

    def _step_aside(self) -> None:
        theirs = self.path
        self._move_to(fresh_path(theirs.parent, theirs.stem))
        self._news = f"{theirs.name} was changed by something else, and is left so. Play goes on in {self.path}."

    def _move_to(self, path: Path) -> None:
        text = self._text()
        write_new(path, text)
        try:
            self._lock.move_to(path)
        except SaveError:
            path.unlink(missing_ok=True)  # The other program still plays under this name, though its file had gone.
            raise
        self.path = path
        self.unsaved = None
        self._stamp = disk.stamp(path)
        self._on_disk = text

    def _text(self) -> str:
        session = self.session
        return layout.encode(
            layout.Contents(session.document, session.history, session.pending, self.hide_secrets, self.name)
        )


def write_new(path: Path, text: str) -> None:
    """It never replaces a file."""
    try:
        disk.create(path, text)
    except OSError as problem:
        if isinstance(problem, FileExistsError) and (path.exists() or path.is_symlink()):
            raise SaveError(f"{path} already exists. Open it, or choose another name.") from None
        why = "part of that path is a file, not a folder" if isinstance(problem, FileExistsError) else cause(problem)
        raise SaveError(f"Cannot write {path}: {why}. Choose another place.") from None
