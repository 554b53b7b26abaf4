"""Quests that are TOML files, and run no code. A game plays each as it would an import."""

from collections.abc import Iterable
from copy import copy
from pathlib import Path
from typing import Any

from gm_assistant.engine.declare.quest import Quest
from gm_assistant.engine.errors import DataError
from gm_assistant.engine.run.scenario import Scenario

SUFFIX = ".toml"
LARGEST = 5_000_000
_KEY = "quest-format"


def is_a_quest(path: Path) -> bool:
    """A plugin may keep its own data beside it, so a quest is known by the key that gives its format."""
    try:
        if not path.is_file() or path.with_suffix(".py").exists() or path.stat().st_size > LARGEST:
            return False
        return _KEY.encode() in path.read_bytes().replace(b"\0", b"")
    except OSError:
        return False


def quest_in(path: Path, targets: Iterable[Scenario]) -> Quest[Any]:
    """`targets` are the quests that take imports."""
    for target in targets:
        for importer in (each for each in target.game.importers if each.suffix == SUFFIX):
            state = target.fresh_state()
            importer.load(state, path.read_bytes())
            quest = copy(target.quest)
            quest.material = target.encode(state)["options"]
            quest.title = state.title()
            quest.about = f"Your own, from {path.name}."
            quest.listed = True
            quest.takes_imports = False
            return quest
    raise DataError("No game reads such a quest.")
