"""The quests and saves on this machine: where plugins and storage meet, for every front end."""

from collections.abc import Mapping
from pathlib import Path

from gm_assistant.engine.session import Session
from gm_assistant.plugins import Catalogue, Plugins
from gm_assistant.storage import Listing, SessionFile, fresh_path, list_saves, settings


class Library:
    def __init__(self, plugins: Plugins, folder: Path, seed: int | None = None) -> None:
        self.plugins, self.folder, self._seed = plugins, folder, seed

    def catalogue(self) -> Catalogue:
        return self.plugins.catalogue()

    def saves(self) -> list[Listing]:
        return list_saves(self.folder)

    def new(self, scenario: str, given: Mapping[str, str] | None = None, path: Path | None = None) -> SessionFile:
        session = Session.start(self.plugins.guess(scenario), given or {}, self._seed)
        return SessionFile.create(path or self.name_for(session), session)

    def open(self, path: Path) -> SessionFile:
        return SessionFile.open(path, self.plugins.find, self._seed)

    def open_copy(self, path: Path) -> SessionFile:
        """Play on from a save without changing it, as the examples want."""
        session = self.open(path).session
        return SessionFile.create(self.name_for(session), session)

    @property
    def theme(self) -> str | None:
        return settings.read().get("theme")

    @theme.setter
    def theme(self, name: str) -> None:
        settings.write("theme", name)

    def name_for(self, session: Session) -> Path:
        saga = session.scenario.saga
        return fresh_path(self.folder, saga.id.replace("/", "-") if saga else session.scenario.id.partition("/")[2])
