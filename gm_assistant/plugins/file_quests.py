"""Quests that are TOML files, and run no code. A game plays each as it would an import."""

from collections.abc import Iterable
from pathlib import Path

from gm_assistant.engine.errors import DataError
from gm_assistant.engine.run.scenario import Scenario
from gm_assistant.engine.words import clean
from gm_assistant.storage import disk
from gm_assistant.storage.bounded_toml import read_toml
from gm_assistant.storage.decoding import decode

SUFFIX = ".toml"
LARGEST = 5_000_000
_KEY = "quest-format"


def is_a_quest(path: Path) -> bool:
    """A plugin may keep its own data beside it, so a quest is known by the key that gives its format."""
    try:
        return _KEY in decode(disk.read_bytes(path, LARGEST)).text and not path.with_suffix(".py").exists()
    except DataError:
        return False


def scenario_in(path: Path, quest_id: str, targets: Iterable[Scenario]) -> Scenario:
    """`targets` are the quests that take imports. The map is not laid out until a game of it begins."""
    readers = ((target, each) for target in targets for each in target.game.importers if each.suffix == SUFFIX)
    target, importer = next(readers, (None, None))
    if target is None or importer is None:
        raise DataError("No game reads such a quest.")
    data = disk.read_bytes(path, LARGEST)
    quest = target.quest_to_lend()
    quest.fill = lambda state: importer.load(state, data)
    quest.about = f"Your own, from {path.name}."
    scenario = target.lent_to(quest_id, quest)
    title = read_toml(data).get("title")
    quest.title = (isinstance(title, str) and clean(title)) or scenario.fresh_state().title()
    return scenario
