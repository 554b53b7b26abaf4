"""A session together with the file that it is written to after every command."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from gm_assistant.engine.commands import parse
from gm_assistant.engine.errors import AssistantError
from gm_assistant.engine.scenario import Scenario
from gm_assistant.engine.session import Reply, Session
from gm_assistant.engine.visibility import Audience

from . import disk, layout
from .errors import SaveError, cause


class SessionFile:
    def __init__(self, path: Path, session: Session, hide_secrets: bool = False) -> None:
        self.path, self.session, self.hide_secrets = path, session, hide_secrets
        self.opening_notice: str | None = None
        self.unsaved: str | None = None
        """Why the last save failed. Play goes on, and the next command tries again."""
        self._encoder = layout.Encoder()

    @classmethod
    def create(cls, path: Path, session: Session) -> SessionFile:
        file = cls(path, session)
        file.save_copy(path)
        return file

    @classmethod
    def read(cls, path: Path, find: Callable[[str], Scenario], seed: int | None = None) -> SessionFile:
        """Load a save, writing nothing. `find` turns the scenario's id into its rules."""
        try:
            contents = layout.decode(disk.read(path))
            session = Session(find(layout.played(contents.document)), contents.document, contents.history, seed)
            file = cls(path, session, contents.hide_secrets)
            file.opening_notice = session.resume(contents.pending)
        except AssistantError as problem:
            raise SaveError(f"Cannot open {path}. {problem} The file was left as it is.") from None
        return file

    def run(self, line: str, audience: Audience = Audience.GAME_MASTER) -> Reply:
        """Carry out one line, and have the result on disk before returning."""
        document, pending = self.session.document, self.session.pending
        try:
            reply = Reply(notice=self.session.run(parse(line), audience))
        except AssistantError as problem:
            reply = Reply(error=str(problem))
        if self.unsaved or self.session.document is not document or self.session.pending is not pending:
            self.save()
        return reply

    def save(self) -> None:
        try:
            disk.write(self.path, self._text())
            self.unsaved = None
        except OSError as problem:
            self.unsaved = f"NOT SAVED to {self.path}: {cause(problem)}."

    def save_copy(self, path: Path) -> None:
        """Write the game to a new file. If its own file cannot be written, play carries on in the new one."""
        try:
            disk.create(path, self._text())
        except OSError as problem:
            if isinstance(problem, FileExistsError) and (path.exists() or path.is_symlink()):
                raise SaveError(f"{path} already exists. Open it, or choose another name.") from None
            why = (
                "part of that path is a file, not a folder" if isinstance(problem, FileExistsError) else cause(problem)
            )
            raise SaveError(f"Cannot write {path}: {why}. Choose another place.") from None
        if self.unsaved:
            self.path, self.unsaved = path, None

    def export(self, suffix: str, text: str) -> Path:
        """Write something made from the game beside its save, in place of the last one."""
        path = self.path.with_suffix(suffix)
        try:
            disk.write(path, text)
        except OSError as problem:
            raise SaveError(f"Cannot write {path}: {cause(problem)}.") from None
        return path

    def _text(self) -> str:
        session = self.session
        return self._encoder.encode(
            layout.Contents(session.document, session.history, session.pending, self.hide_secrets)
        )
