"""Imports run one way, and neither the engine nor the app knows a game."""

import ast
import importlib
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
MAY_IMPORT = {
    "scenarios": {"api"},
    "gm_assistant/api": {"engine", "games", "plugins"},
    "gm_assistant/games": {"engine", "games"},
    "gm_assistant/engine": {"engine"},
    "gm_assistant/storage": {"engine", "storage"},
    "gm_assistant/tui": {"engine", "tui"},
    "gm_assistant/lines": {"engine", "storage", "lines"},
    "gm_assistant/authoring": {"api", "engine", "storage", "plugins", "authoring"},
    "gm_assistant/plugins.py": {"engine"},
}


def sources(part):
    found = [ROOT / part] if part.endswith(".py") else sorted((ROOT / part).rglob("*.py"))
    assert found
    return found


def imports(path):
    package = path.relative_to(ROOT).parts[:-1]
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (tuple(each.name.split(".")) for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) - node.level + 1] if node.level else ()
            module = node.module.split(".") if node.module else []
            yield from ((*base, *module, each.name) for each in node.names)


@pytest.mark.parametrize("part", MAY_IMPORT)
def test_imports_run_one_way(part):
    used = {name[1] for path in sources(part) for name in imports(path) if name[0] == "gm_assistant"}
    assert used <= MAY_IMPORT[part]


@pytest.mark.parametrize("path", sources("scenarios"), ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_quest_imports_only_the_api_and_its_own_game(path):
    packages = ("gm_assistant.api", f"gm_assistant.api.{path.parent.name}")
    public = {f"{package}.{name}" for package in packages for name in importlib.import_module(package).__all__}
    used = {".".join(name) for name in imports(path) if name[0] not in sys.stdlib_module_names}
    assert used - public == set()


@pytest.mark.parametrize("part", [each for each in MAY_IMPORT if "tui" not in each])
def test_only_the_app_imports_textual(part):
    assert not {name[0] for path in sources(part) for name in imports(path)} & {"textual", "rich"}


@pytest.mark.parametrize("part", ["gm_assistant/engine", "gm_assistant/tui"])
def test_no_game_is_named(part):
    names = re.compile("descent|trollfens|heroquest|zargon|conan|grail|degenerates|scroglin", re.I)
    assert [path.name for path in sources(part) if names.search(path.read_text(encoding="utf-8"))] == []


def test_a_line_mode_loads_neither_textual_nor_another_quest():
    probe = (
        "import sys; from gm_assistant.cli import main; main(['new', 'descent/ghost-town', '--json']);"
        "print([name for name in sys.modules if name == 'textual' or name.startswith('gm_assistant_scenario')])"
    )
    result = subprocess.run([sys.executable, "-c", probe], input="", capture_output=True, text=True, check=True)
    assert result.stdout.splitlines()[-1] == "['gm_assistant_scenario_descent_ghost_town']"
