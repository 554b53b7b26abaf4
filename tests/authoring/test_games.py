"""`scaffold --new-game`, and the guide to writing a game."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from gm_assistant.cli import main
from gm_assistant.engine.model.visibility import Audience
from gm_assistant.engine.session.recap import recap
from gm_assistant.library.saves import Library
from gm_assistant.plugins.finding import Plugins
from tests.support import Play

GUIDE = Path(__file__).parents[2] / "docs" / "authoring" / "writing-a-game.md"


@pytest.fixture
def own(tmp_path, monkeypatch):
    monkeypatch.setenv("GM_ASSISTANT_SCENARIOS", str(tmp_path / "own"))
    return tmp_path / "own"


def test_a_scaffolded_game_is_listed_checked_and_takes_more_quests(own, capsys):
    assert main(["scaffold", "sea-wolves", "maiden-voyage", "--new-game"]) == 0
    assert main(["scaffold", "sea-wolves", "second-voyage"]) == 0
    assert main(["check", str(own)]) == 0
    assert main(["list"]) == 0
    assert re.search(r"Sea Wolves\n +sea-wolves/maiden-voyage +Maiden Voyage\n.*Second Voyage", capsys.readouterr().out)


def test_a_scaffolded_game_speaks_its_own_words_and_pays_its_own_sides(own):
    main(["scaffold", "sea-wolves", "maiden-voyage", "--new-game"])
    game = Play(Plugins().find("sea-wolves/maiden-voyage"), heroes=1)
    assert game.view.heading == "Maiden Voyage · 1 sailor · Watch 1 · Crew"
    game.send("do attack hits=4")
    assert game.view.question.text.endswith("end the voyage?")
    game.send("answer yes")
    assert game.rewards == {("crew", "2 pearls"), ("captain", "The kraken's lair")}
    assert "The crew: 2 pearls" in recap(game.session, Audience.PLAYERS)


@pytest.mark.parametrize(("game", "cause"), [("descent", "already a game"), ("../up", "cannot be a game's name")])
def test_a_new_game_needs_a_name_of_its_own(own, capsys, game, cause):
    assert main(["scaffold", game, "raid", "--new-game"]) == 1
    assert cause in capsys.readouterr().err
    assert not own.exists()


@pytest.fixture
def night_watch(own, tmp_path):
    """Each block of the guide begins with the name of the file that it goes in."""
    for name, code in re.findall(r"```python\n# (\S+)\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.S):
        path = (tmp_path if name.startswith("test_") else own) / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8") as file:
            file.write(code + "\n\n")
    return own / "night_watch"


def test_the_guides_game_passes_the_guides_test_and_the_check(night_watch, tmp_path):
    subprocess.run([sys.executable, "-m", "pytest", "-q", "test_night_watch.py"], cwd=tmp_path, check=True)
    assert main(["check", str(night_watch)]) == 0


def test_a_file_goes_to_the_importer_for_its_suffix(night_watch, tmp_path):
    with (night_watch / "_game.py").open("a", encoding="utf-8") as file:
        file.write(
            "from dataclasses import replace\n"
            "from gm_assistant.api.game import Importer\n"
            "def reader(by):\n"
            "    return lambda state, data: setattr(state, 'lanterns', by * int(data)) or []\n"
            "importers = [Importer('Plain', '.one', reader(1)), Importer('Double', '.two', reader(2))]\n"
            "GAME = replace(GAME, importers=importers)\n"
        )
    with (night_watch / "the_long_night.py").open("a", encoding="utf-8") as file:
        file.write("quest.takes_imports = True\n")
    library = Library(Plugins(), tmp_path / "saves")
    for name, lanterns in (("a.one", 4), ("b.TWO", 8)):
        (tmp_path / name).write_text("4", encoding="utf-8")
        assert library.import_quest(tmp_path / name).session.view().values["lanterns"] == lanterns
