"""Slips that Python itself lets pass, and that `check` must not."""

import pytest

from gm_assistant.authoring.check import check
from gm_assistant.plugins import Plugins

QUEST = """
from gm_assistant.api import Quest
from gm_assistant.api.descent import DESCENT, ENTRANCE, DescentState

quest = Quest(DESCENT, "Slips", DescentState)
quest.section("Setup")


@quest.setup
def set_up(table):
    for _ in range(table.state.heroes):
        table.state.spawn("zombie", ENTRANCE)


@quest.checklist
def lay_out(state):
    yield f"Place {state.heroes} zombies."
"""


@pytest.mark.parametrize(
    ("right", "wrong", "fault"),
    [
        ("", "", None),
        ("@quest.checklist", "quest.checklist", "The rule lay_out lacks the @"),
        ('f"Place', '"Place', "{state.heroes} lacks its f"),
        (
            "range(table.state.heroes)",
            "range(6 - table.state.heroes)",
            "A party of 3 meets 3 enemies, and one of 2 meets 4",
        ),
        ('"zombie"', '"zombi"', "Did you mean zombie?"),
    ],
)
def test_check_names_the_slip(tmp_path, right, wrong, fault):
    path = tmp_path / "descent" / "slips.py"
    path.parent.mkdir()
    path.write_text(QUEST.replace(right, wrong), encoding="utf-8")
    faults = check(Plugins(tmp_path), path).faults
    assert fault in faults[0] if fault else faults == []


def test_a_quest_that_is_only_a_file_is_played_and_not_read_as_code(tmp_path):
    path = tmp_path / "heroquest" / "bare.toml"
    path.parent.mkdir()
    path.write_text('quest-format = 1\ntitle = "Bare"\nmap = ["Stairway 2 2"]', encoding="utf-8")
    assert check(Plugins(tmp_path), path).faults == []
