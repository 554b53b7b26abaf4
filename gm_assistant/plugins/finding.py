"""Finds scenarios by their ids.

A folder of scenarios holds `GAME/QUEST.py` files, each with a `quest` or a `campaign`. The id is `game/quest`.
A file whose name begins with an underscore is no quest, and is there for the others to import.
A `GAME/QUEST.toml` from the editor is a quest too.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from gm_assistant.engine.declare.campaign import Campaign
from gm_assistant.engine.declare.game import Game
from gm_assistant.engine.declare.quest import Quest
from gm_assistant.engine.errors import AssistantError, PluginError
from gm_assistant.engine.run.scenario import Scenario
from gm_assistant.engine.words import clean, did_you_mean, quoted, slug, typed_path
from gm_assistant.storage import disk

from . import file_quests
from .importing import Packages, load_failure

ENTRY_POINTS = "gm_assistant.scenarios"
_PACKAGE = Path(__file__).parents[1]
BUNDLED = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent / "scenarios"


@dataclass
class FoundQuests:
    """The quests that loaded, and a warning for each that did not."""

    scenarios: list[Scenario] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


class Plugins:
    def __init__(self, folder: Path | None = None, *, may_be_new: bool = False) -> None:
        named = folder or os.environ.get("GM_ASSISTANT_SCENARIOS")
        self._own = typed_path(str(named)) if named else None
        self._loaded: dict[Path, Scenario] = {}
        self._written: dict[tuple[Path, disk.Stamp | None], Scenario] = {}
        """The quests that are TOML. Their files may be edited while the program runs."""
        self._import_targets: list[Scenario] | None = None
        self._packages = Packages()
        self._warnings: list[str] = []
        if self._own and not (self._own.is_dir() or may_be_new):
            raise PluginError(f"The scenarios folder {self._own} does not exist.")

    @property
    def own_folder(self) -> Path:
        """Where the user's new quests go."""
        return self._own or _data_folder()

    def load(self, path: Path) -> Scenario:
        """The scenario in a file that the user has named. A save can never name one."""
        scenario = self._load(id_of(path), path)
        if scenario.quest.played_as:
            with _loading(path):
                scenario.fresh_state()  # A file's map is read only now.
        return scenario

    def find(self, scenario_id: str) -> Scenario:
        """The scenario with exactly this id. Only its own file is imported."""
        if path := self.path_of(scenario_id):
            return self.load(path)
        hint = did_you_mean(scenario_id, dict(self.files())) or " `gm-assistant list` shows them all."
        raise PluginError(f"There is no scenario {quoted(scenario_id)}.{hint}")

    def guess(self, typed: str) -> Scenario:
        """The scenario that someone means, whether they give its id, its id without the game, or its title."""
        wanted = "/".join(map(slug, typed.split("/")))
        if self.path_of(wanted):
            return self.find(wanted)
        game, _, quest = wanted.rpartition("/")
        found = [
            each
            for each in self.catalogue().scenarios
            if each.id.startswith(game) and quest in map(slug, (each.id.partition("/")[2], each.title, each.quest.also))
        ]
        return self.find(found[0].id if quest and len(found) == 1 else typed)

    def games(self) -> dict[str, Game]:
        """Each game that has a quest, by the first part of that quest's id."""
        games: dict[str, Game] = {}
        for scenario in self.catalogue(unlisted=True).scenarios:
            if not scenario.is_between_quests:
                games.setdefault(scenario.id.partition("/")[0], scenario.game)
        return games

    def import_targets(self) -> list[Scenario]:
        """The quests that an imported file can become."""
        if self._import_targets is None:
            plugins = dict[str, Path]()
            for name, path in self._candidates():
                if path.suffix != file_quests.SUFFIX:
                    plugins.setdefault(name, path)
            loaded = []
            for name, path in plugins.items():
                with suppress(PluginError):
                    loaded.append(self._load(name, path))
            self._import_targets = [each for each in loaded if each.quest.takes_imports]
        return self._import_targets

    def path_of(self, scenario_id: str) -> Path | None:
        return next((path for name, path in self._candidates() if name == scenario_id and _is_a_plugin(path)), None)

    def catalogue(self, *, unlisted: bool = False, with_maps: bool = False) -> FoundQuests:
        """Every scenario that loads, in book order. A broken one is a warning.

        Laying a quest file's map out is slow, so a fault there is found only `with_maps`, or when the quest is played.
        """
        found = FoundQuests()
        paths = dict[str, Path]()
        self._warnings = found.warnings
        for name, path in self.files():
            if paths.setdefault(name, path) != path and not paths[name].samefile(path):
                found.warnings.append(f"{path} is ignored, because {name} is already {paths[name]}.")
                continue
            try:
                found.scenarios.append(self.load(path) if with_maps else self._load(name, path))
            except PluginError as problem:
                found.warnings.append(str(problem))
        found.scenarios = [each for each in found.scenarios if each.quest.listed or unlisted]
        # A user's quests come last, so that the bundled ones keep their digits.
        added = {name for name, path in paths.items() if not path.is_relative_to(BUNDLED.absolute())}
        found.scenarios.sort(key=lambda it: (it.game.order, it.game.id, it.id in added, it.quest.order, it.id))
        return found

    def files(self) -> Iterator[tuple[str, Path]]:
        """Each plugin's id and file, in the order they are searched. Nothing is loaded."""
        return ((name, path) for name, path in self._candidates() if _is_a_plugin(path))

    def _candidates(self) -> Iterator[tuple[str, Path]]:
        for folder in filter(os.path.isdir, self._folders()):
            for suffix in (".py", file_quests.SUFFIX):
                for path in sorted(folder.absolute().glob(f"[!_.]*/[!_.]*{suffix}")):
                    yield id_of(path), path

    def _folders(self) -> Iterator[Path]:
        yield BUNDLED
        if self._own:
            yield self._own
        with suppress(PluginError):
            yield _data_folder()
        yield from self._installed()

    def _installed(self) -> Iterator[Path]:
        for entry in entry_points(group=ENTRY_POINTS):
            try:
                yield from map(Path, entry.load().__path__)
            except Exception as problem:
                self._warnings.append(f"The plugin package {entry.value} cannot be loaded: {clean(str(problem))}")

    def _load(self, name: str, path: Path) -> Scenario:
        path = path.resolve()
        with _loading(path):
            if path.suffix == file_quests.SUFFIX:
                version = path, disk.stamp(path)
                if version not in self._written:
                    self._written[version] = file_quests.scenario_in(path, name, self.import_targets())
                return self._written[version]
            if path not in self._loaded:
                self._loaded[path] = self._prepare(name, self._packages.plugin_in(path))
            return self._loaded[path]

    def _quests_of(self, game: Game) -> dict[str, Quest[Any]]:
        scenarios = self.catalogue().scenarios
        return {each.id: each.quest for each in scenarios if each.game.id == game.id and not each.campaign}

    def _prepare(self, name: str, plugin: Quest[Any] | Campaign[Any]) -> Scenario:
        if isinstance(plugin, Campaign):
            game = plugin.between_quests.game
            return Scenario.of_campaign(
                name, plugin, lambda quest: self.find(quest).quest, lambda: self._quests_of(game)
            )
        return Scenario(name, plugin)


def _is_a_plugin(path: Path) -> bool:
    return path.suffix != file_quests.SUFFIX or file_quests.is_a_quest(path)


@contextmanager
def _loading(path: Path) -> Iterator[None]:
    """Name the file in whatever goes wrong."""
    try:
        yield
    except AssistantError as problem:
        raise PluginError(f"{path} cannot be loaded. {problem}") from None
    except (Exception, SystemExit) as problem:
        raise load_failure(path, problem) from None


def id_of(path: Path) -> str:
    return f"{slug(path.absolute().parent.name)}/{slug(path.stem)}"


def _data_folder() -> Path:
    try:
        return user_data_path("gm-assistant").expanduser() / "scenarios"
    except RuntimeError:
        raise PluginError("There is no home folder for your own quests. Name a folder with --scenarios.") from None
