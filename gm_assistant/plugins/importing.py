"""Runs a plugin's file in a package that stands for its folder, so that the files there can import each other."""

import importlib.util
import itertools
import sys
import traceback
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import Any

from gm_assistant.engine.declare.campaign import Campaign
from gm_assistant.engine.declare.origin import PLUGIN_PREFIX
from gm_assistant.engine.declare.quest import Quest
from gm_assistant.engine.errors import PluginError
from gm_assistant.engine.words import clean

_PACKAGE_NUMBERS = itertools.count(1)


class Packages:
    """Two folders may have one name, and a file may change between two readers, so no package's name is used twice."""

    def __init__(self) -> None:
        self._names: dict[Path, str] = {}

    def plugin_in(self, path: Path) -> Quest[Any] | Campaign[Any]:
        module = self._import(path)
        plugin = getattr(module, "quest", None) or getattr(module, "campaign", None)
        if not isinstance(plugin, Quest | Campaign):
            raise PluginError(
                "It must define `quest = Quest(...)` or `campaign = Campaign(...)`. "
                "If it is only for quests to import, begin its name with an underscore."
            )
        return plugin

    def _import(self, path: Path) -> ModuleType:
        name = f"{self._package_for(path.parent)}.{path.stem.replace('.', '_')}"
        if name in sys.modules:  # Another quest has imported it.
            return sys.modules[name]
        spec = importlib.util.spec_from_file_location(name, path)
        if not (spec and spec.loader):
            raise PluginError("It is not a Python file.")
        # Dataclasses look their module up by name to resolve annotations.
        module = sys.modules[name] = importlib.util.module_from_spec(spec)
        try:
            spec.loader.exec_module(module)
        except BaseException:
            del sys.modules[name]
            raise
        return module

    def _package_for(self, folder: Path) -> str:
        if folder not in self._names:
            spec = ModuleSpec(f"{PLUGIN_PREFIX}{next(_PACKAGE_NUMBERS)}", None, is_package=True)
            spec.submodule_search_locations = [str(folder)]
            sys.modules[spec.name] = importlib.util.module_from_spec(spec)
            self._names[folder] = spec.name
        return self._names[folder]


def load_failure(path: Path, problem: BaseException) -> PluginError:
    """Names the last line that ran in the plugin's folder, which may be in a module that its quests share."""
    frames = [each for each in traceback.extract_tb(problem.__traceback__) if Path(each.filename).parent == path.parent]
    cause = f"{type(problem).__name__}: {clean(str(problem))}"
    if not frames:
        return PluginError(f"{path} cannot be loaded. {cause}")
    if frames[-1].filename == str(path):
        return PluginError(f"{path}, line {frames[-1].lineno}, cannot be loaded. {cause}")
    return PluginError(f"{path} cannot be loaded. {cause} ({Path(frames[-1].filename).name}, line {frames[-1].lineno})")
