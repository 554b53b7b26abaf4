"""Writes a new quest from its game's template, or a new game with its first quest. It never replaces a file."""

import re
from collections.abc import Mapping
from pathlib import Path

from gm_assistant.engine.errors import DataError, PluginError
from gm_assistant.engine.words import quoted, series, slug
from gm_assistant.plugins.finding import Plugins
from gm_assistant.storage import disk
from gm_assistant.storage.errors import cause

NEW_GAME = Path(__file__).with_name("new_game")
QUEST_TITLE = "My Quest"
GAME_TITLE = "My Game"
GAME_ID = "my-game"
"""What the templates call them."""


def scaffold_quest(plugins: Plugins, game: str, name: str) -> Path:
    games = plugins.games()
    if slug(game) not in games:
        raise PluginError(f"There is no game {quoted(game)}. Choose {series(games, 'or')}, or add --new-game.")
    template = games[slug(game)].template
    if template is None:
        raise PluginError(f"{games[slug(game)].title} has no template. Copy one of its quests instead.")
    _require_a_name("quest", name)
    quest_id = f"{slug(game)}/{slug(name)}"
    files = dict(plugins.files())
    if quest_id in files:
        raise PluginError(f"{quest_id} is already {files[quest_id]}. Choose another name.")
    # A template that lies among its game's quests imports the game from there, so its copy must stay beside it.
    among_quests = any(each.resolve().parent == template.parent for each in files.values())
    folder = template.parent if among_quests else plugins.own_folder / _file_name(game)
    return _copy(template, folder / f"{_file_name(name)}.py", {QUEST_TITLE: _title(name)})


def scaffold_game(plugins: Plugins, game: str, name: str) -> list[Path]:
    """Returns the files that it wrote, with the quest's last."""
    _require_a_name("game", game)
    _require_a_name("quest", name)
    folder = plugins.own_folder / _file_name(game)
    if any(quest_id.startswith(f"{slug(game)}/") for quest_id, _ in plugins.files()):
        raise PluginError(f"There is already a game {slug(game)}. Leave out --new-game to add a quest to it.")
    if any(folder.glob("*.py")):
        raise PluginError(f"{folder} already has Python files in it. Choose another name for the game.")
    return [
        _copy(NEW_GAME / "_game.py", folder / "_game.py", {GAME_ID: slug(game), GAME_TITLE: _title(game)}),
        _copy(NEW_GAME / "_template.py", folder / "_template.py", {}),
        _copy(NEW_GAME / "_template.py", folder / f"{_file_name(name)}.py", {QUEST_TITLE: _title(name)}),
    ]


def _require_a_name(what: str, name: str) -> None:
    if not re.fullmatch(r"[^\W_][\w -]{0,59}", name):
        raise PluginError(f"{quoted(name)} cannot be a {what}'s name. Use up to 60 letters, digits and hyphens.")


def _file_name(name: str) -> str:
    return slug(name).replace("-", "_")


def _title(name: str) -> str:
    return slug(name).replace("-", " ").title()


def _copy(template: Path, path: Path, replacements: Mapping[str, str]) -> Path:
    try:
        text = disk.read(template)
    except DataError as problem:
        raise PluginError(f"Cannot read the template {template}. {problem}") from None
    for old, new in replacements.items():
        text = text.replace(old, new)
    try:
        disk.create(path, text)
    except OSError as problem:
        raise PluginError(f"Cannot write {path}: {cause(problem)}.") from None
    return path
