"""What import-linter cannot hold: the words that the engine and the app may use, and what is loaded when."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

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


def test_a_line_mode_loads_neither_textual_nor_another_quest():
    probe = (
        "import sys; from gm_assistant.cli import main; main(['new', 'descent/ghost-town', '--json']);"
        "print([name for name in sys.modules if name.startswith(('gm_assistant_scenario', 'textual', 'aiohttp'))])"
    )
    result = subprocess.run([sys.executable, "-c", probe], input="", capture_output=True, text=True, check=True)
    assert result.stdout.splitlines()[-1] == "['gm_assistant_scenario_1', 'gm_assistant_scenario_1.ghost_town']"


def test_resuming_in_the_app_loads_no_line_mode_and_no_rare_dialog():
    probe = "import sys, gm_assistant.cli.running, gm_assistant.cli.playing, gm_assistant.tui.app; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", probe], capture_output=True, text=True, check=True).stdout.split()
    dialogs = {name.rpartition(".")[2] for name in loaded if name.startswith("gm_assistant.tui.dialogs.")}
    assert dialogs == {"base", "picker", "prompt"}
    assert "gm_assistant.cli.line_modes" not in loaded
