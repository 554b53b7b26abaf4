import pytest

from gm_assistant.engine.errors import PluginError
from gm_assistant.plugins import Plugins

QUEST = """
from gm_assistant.api import Quest
from gm_assistant.api.descent import DESCENT, DescentState
quest = Quest(DESCENT, "Mine", DescentState)
"""


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def test_a_users_folder_adds_quests(tmp_path):
    write(tmp_path / "descent/my_quest.py", QUEST)
    assert Plugins(tmp_path).find("descent/my-quest").title == "Mine"


def test_an_installed_package_adds_quests(tmp_path, monkeypatch):
    write(tmp_path / "extra_quests/descent/bought.py", QUEST)
    write(tmp_path / "extra-1.dist-info/METADATA", "Name: extra\nVersion: 1\n")
    write(tmp_path / "extra-1.dist-info/entry_points.txt", "[gm_assistant.scenarios]\nextra = extra_quests\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert Plugins().find("descent/bought").title == "Mine"


@pytest.mark.parametrize(
    ("text", "cause"), [("\n1 / 0", "line 2.*ZeroDivision"), ("def (", "SyntaxError"), ("", "must define")]
)
def test_a_broken_plugin_is_a_warning_until_it_is_asked_for(tmp_path, text, cause):
    write(tmp_path / "descent/broken.py", text)
    catalogue = Plugins(tmp_path).catalogue()
    assert catalogue.scenarios[0].id == "descent/ghost-town"
    assert ["broken.py" in each for each in catalogue.warnings] == [True]
    with pytest.raises(PluginError, match=cause):
        Plugins(tmp_path).find("descent/broken")


def test_a_bundled_quest_cannot_be_shadowed(tmp_path):
    write(tmp_path / "descent/ghost_town.py", QUEST)
    assert Plugins(tmp_path).find("descent/ghost-town").title == "Ghost Town"
    assert "is ignored" in Plugins(tmp_path).catalogue().warnings[0]


def test_quests_share_a_module_with_their_own_folder_alone(tmp_path):
    for game in ("descent", "conan"):
        write(tmp_path / game / "_names.py", f"TITLE = '{game} title'")
        write(tmp_path / game / "mine.py", "from ._names import TITLE" + QUEST.replace('"Mine"', "TITLE"))
    catalogue = Plugins(tmp_path).catalogue()
    assert catalogue.warnings == []
    assert {each.title for each in catalogue.scenarios if "mine" in each.id} == {"descent title", "conan title"}


def test_a_fault_in_a_shared_module_is_named_there(tmp_path):
    write(tmp_path / "descent/_names.py", "\n\nTITLE = 1 / 0")
    write(tmp_path / "descent/mine.py", "from ._names import TITLE" + QUEST)
    with pytest.raises(PluginError, match=r"ZeroDivisionError.*_names.py, line 3"):
        Plugins(tmp_path).find("descent/mine")
