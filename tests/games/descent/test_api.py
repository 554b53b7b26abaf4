import re
from pathlib import Path
from types import FunctionType, ModuleType

from gm_assistant.api import descent

MANUAL = (Path(__file__).parents[3] / "docs" / "descent.md").read_text(encoding="utf-8")


def test_the_api_is_flat():
    assert not [name for name in descent.__all__ if isinstance(getattr(descent, name), ModuleType)]


def test_the_manual_names_every_export_and_every_helper_on_the_state():
    members = vars(descent.DescentState).items()
    helpers = {name for name, each in members if isinstance(each, FunctionType | property) and name[0] != "_"}
    named = set(re.findall(r"`(?:state\.)?(\w+)", MANUAL))
    assert {*descent.__all__, *helpers} - named == {"caption"}
