"""`scaffold`, `check`, and the guide to writing a quest."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from gm_assistant.cli import main
from gm_assistant.engine.errors import CommandError, RuleError
from gm_assistant.plugins import Plugins
from tests.support import SCENARIOS, Play

GUIDE = Path(__file__).parents[2] / "docs" / "authoring" / "writing-a-quest.md"
*QUEST_BLOCKS, TEST_BLOCK = re.findall(r"```python\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.S)
BELL = "\n\n".join(QUEST_BLOCKS)


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "own" / "descent" / "drowned_bell.py"
    path.parent.mkdir(parents=True)
    path.write_text(BELL, encoding="utf-8")
    return path


@pytest.mark.parametrize("game", sorted({each.partition("/")[0] for each in SCENARIOS}))
def test_a_scaffolded_quest_is_listed_and_passes_the_check(game, tmp_path, capsys):
    folder = ["--scenarios", str(tmp_path / "new")]
    assert main(["scaffold", game, "night-raid", *folder]) == 0
    assert main(["list", *folder]) == 0
    assert re.search(rf"{game}/night-raid +Night Raid", capsys.readouterr().out)
    assert main(["check", str(tmp_path / "new" / game.replace("-", "_") / "night_raid.py")]) == 0


def test_the_commands_that_scaffold_suggests_can_be_pasted(tmp_path, capsys):
    assert main(["scaffold", "descent", "night-raid", "--scenarios", str(tmp_path / "my quests")]) == 0
    play, test = (shlex.split(each)[1:] for each in re.findall(r"`(.*?)`", capsys.readouterr().out))
    assert play == ["new", "descent/night-raid", "--scenarios", str(tmp_path / "my quests")]
    assert main(test) == 0


@pytest.mark.parametrize(
    ("game", "name", "cause"),
    [
        ("chess", "raid", "no game"),
        ("descent", "../raid", "cannot be a quest's name"),
        ("descent", "ghost-town", "is already"),
        ("descent", "drowned-bell", "is already"),
    ],
)
def test_scaffold_refuses_and_replaces_nothing(path, capsys, game, name, cause):
    assert main(["scaffold", game, name, "--scenarios", str(path.parents[1])]) == 1
    assert cause in capsys.readouterr().err
    assert [each.read_text(encoding="utf-8") for each in path.parents[2].rglob("*.py")] == [BELL]


def test_the_guides_quest_passes_the_guides_test_and_the_check(path, tmp_path, monkeypatch):
    monkeypatch.setenv("GM_ASSISTANT_SCENARIOS", str(path.parents[1]))
    (tmp_path / "test_bell.py").write_text(TEST_BLOCK, encoding="utf-8")
    subprocess.run([sys.executable, "-m", "pytest", "-q", "test_bell.py"], cwd=tmp_path, check=True)
    assert main(["check", str(path)]) == 0


def test_play_fails_on_a_misspelt_answer_and_on_a_forbidden_action(path):
    with pytest.raises(CommandError, match="Did you mean rope-held"):
        Play(str(path)).until("overlord", rope_hold=True)
    with pytest.raises(CommandError, match="rules forbid cut-rope"):
        Play(path).do("cut-rope")
    assert Play(path).do("cut-rope", override=True).outcome == "heroes"


def test_a_misspelt_value_is_an_error_and_not_a_silent_no_op(path):
    path.write_text(BELL.replace("table.state.rope_cut = True", "table.state.ropecut = True"), encoding="utf-8")
    with pytest.raises(RuleError, match="Did you mean rope_cut"):
        Play(path).do("cut-rope", override=True)


def test_a_checklist_may_return_its_one_line(path):
    path.write_text(BELL.replace('yield f"Belfry', 'return f"Belfry'), encoding="utf-8")
    assert "Belfry: " in Play(path).checklist


def test_an_added_quest_takes_no_bundled_quests_digit(path):
    listed = [each.id for each in Plugins(path.parents[1]).catalogue().scenarios if each.game.id == "descent"]
    assert listed[-1] == "descent/drowned-bell"


@pytest.mark.parametrize(
    ("right", "wrong", "fault"),
    [
        ('action("f"', 'action("u"', "a small letter other than u"),
        ('quest.place("Belfry")', 'quest.place("Entrance")', "2 places named entrance"),
        ('is_in_play("elite-zombie")', 'is_in_play("elite-zombi")', "Did you mean elite-zombie"),
        ("table.state.rope_cut = True", 'table.state.party[0].place = "belfrey"', 'Unknown place "belfrey"'),
        ("OVERLORD.start)", 'OVERLORD.start, rule="")', "cites no heading"),
        ("s.tolls >= 6", "s.tolls >= 0", "starts already ended"),
        ("table.state.rope_cut = True", "table.state.tolls //= 0", "ZeroDivisionError"),
        ('muster("zombie"', 'muster("zombi"', "zombi"),
        ('quest.place("Belfry")', 'quest.place("Belfry", id="The Belfry")', "such as the-belfry"),
        ("OVERLORD.start)", 'OVERLORD.start, basis="homemade")', "must be printed, ruling or house"),
        ('flag("Rope cut")', 'ruling("Rope", ["cut", "whole"], about="", rule="R")', "must map ids to labels"),
        ("table.state.rope_cut = True", 'table.ask.figure("who", "Who?", [])', "nothing to choose from"),
    ],
)
def test_check_names_a_fault_with_its_file_and_line(path, capsys, right, wrong, fault):
    path.write_text(BELL.replace(right, wrong).replace("counter, flag", "counter, flag, ruling"), encoding="utf-8")
    assert main(["check", str(path)]) == 1
    [said, *_] = [each for each in capsys.readouterr().out.splitlines() if fault in each]
    line = BELL[: BELL.index(right)].count("\n") + 1
    assert f"drowned_bell.py, line {line}" in said


def test_check_lists_an_ending_that_is_never_reached(path, capsys):
    path.write_text(BELL.replace("s.tolls >= 6", "s.tolls < 0"), encoding="utf-8")
    assert main(["check", str(path.parents[1])]) == 0
    assert "Never reached: The sixth toll." in capsys.readouterr().out


def test_check_names_the_rule_that_pays_an_unknown_side(path, capsys):
    path.write_text(
        BELL.replace('Reward("heroes"', 'Reward("party"').replace("if state.rope_cut", "if True"), encoding="utf-8"
    )
    assert main(["check", str(path)]) == 1
    line = BELL[: BELL.index("@quest.rewards")].count("\n") + 1
    assert (
        f'must be heroes, each-hero or overlord, not "party"; drowned_bell.py, line {line}' in capsys.readouterr().out
    )
