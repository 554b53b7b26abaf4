"""What import-linter cannot hold: the words that the engine and the app may use, and what is loaded when."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from textual.app import App
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Input, OptionList

PACKAGE = Path(__file__).parents[1] / "gm_assistant"
GAME_WORDS = re.compile(
    r"descent|trollfens|heroquest|heroscribe|zargon|conan|grail|degenerates|scroglin"
    r"|overlord|relic|\bluck|\bgold|\bpower|next.quest\b[\"']",
    re.I,
)


@pytest.mark.parametrize("part", ["engine", "tui", "phones"])
def test_no_games_word_is_used(part):
    sources = sorted((PACKAGE / part).rglob("*.py"))
    assert sources
    assert [
        (path.name, word) for path in sources for word in GAME_WORDS.findall(path.read_text(encoding="utf-8"))
    ] == []


def test_a_game_loads_neither_the_web_server_nor_another_quest():
    probe = (
        "import sys; from gm_assistant.cli import main; main(['new', 'descent/ghost-town', '--json']);"
        "print([name for name in sys.modules if name.startswith(('gm_assistant_scenario', 'aiohttp'))"
        " and '._' not in name])"
    )
    result = subprocess.run([sys.executable, "-c", probe], input="", capture_output=True, text=True, check=True)
    assert result.stdout.splitlines()[-1] == "['gm_assistant_scenario_1', 'gm_assistant_scenario_1.ghost_town']"


def test_the_app_loads_aiohttp_only_for_the_phones():
    probe = "import sys, gm_assistant.tui.app; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", probe], capture_output=True, text=True, check=True).stdout.split()
    assert "textual" in loaded
    assert "aiohttp" not in loaded


def test_the_app_uses_no_private_name_of_textuals():
    private = {
        name
        for each in (App(), Screen(), Widget(), Input(), OptionList())
        for name in dir(each)
        if name.startswith("_") and not name.endswith("__")
    }
    assert "_extend_compose" in private
    sources = {path: path.read_text(encoding="utf-8") for path in sorted((PACKAGE / "tui").rglob("*.py"))}
    used = [
        (path.name, name)
        for path, source in sources.items()
        for name in re.findall(r"textual[\w.]*\._\w+|(?<=\.)_\w+|(?<=def )_\w+", source)
        if "from textual" in source and (name in private or name.startswith("textual"))
    ]
    assert used == []
