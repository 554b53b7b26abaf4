"""Writes a new quest from its game's template."""

import re
from pathlib import Path

from gm_assistant.engine.errors import PluginError
from gm_assistant.engine.words import quoted, series, slug
from gm_assistant.plugins import Plugins
from gm_assistant.storage import disk
from gm_assistant.storage.errors import cause

TEMPLATES = {slug(each.stem): each for each in sorted(Path(__file__).with_name("templates").glob("[!_]*.py"))}
TEMPLATE_TITLE = "My Quest"


def scaffold(plugins: Plugins, game: str, name: str) -> tuple[str, Path]:
    """Returns the new quest's id and its file. It never replaces a quest."""
    if (template := TEMPLATES.get(slug(game))) is None:
        raise PluginError(f"There is no game {quoted(game)}. Choose {series(TEMPLATES, 'or')}.")
    if not re.fullmatch(r"[^\W_][\w -]{0,59}", name):
        raise PluginError(f"{quoted(name)} cannot be a quest's name. Use up to 60 letters, digits and hyphens.")
    quest_id = f"{slug(game)}/{slug(name)}"
    if taken := dict(plugins.files()).get(quest_id):
        raise PluginError(f"{quest_id} is already {taken}. Choose another name.")
    path = plugins.own_folder / template.stem / f"{slug(name).replace('-', '_')}.py"
    title = slug(name).replace("-", " ").title()
    try:
        disk.create(path, template.read_text(encoding="utf-8").replace(TEMPLATE_TITLE, title))
    except OSError as problem:
        raise PluginError(f"Cannot write {path}: {cause(problem)}.") from None
    return quest_id, path
