"""The plugin API is flat, documented and kept."""

import importlib
import re
import tomllib
from pathlib import Path
from types import FunctionType, ModuleType

import pytest

from gm_assistant.api.descent import DescentState

ROOT = Path(__file__).parents[1]
MANUALS = {
    "gm_assistant.api": "writing-a-quest",
    "gm_assistant.api.conan": "conan",
    "gm_assistant.api.degenerates": "degenerates",
    "gm_assistant.api.descent": "descent",
    "gm_assistant.api.heroquest": "heroquest",
    "gm_assistant.api.tainted_grail": "tainted-grail",
}


@pytest.mark.parametrize("name", MANUALS)
def test_every_export_is_in_the_manual_and_none_is_a_module(name):
    module = importlib.import_module(name)
    manual = (ROOT / "docs" / f"{MANUALS[name]}.md").read_text(encoding="utf-8")
    named = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", manual))))
    assert set(module.__all__) - named == set()
    assert [each for each in module.__all__ if isinstance(getattr(module, each), ModuleType)] == []


@pytest.mark.parametrize("name", MANUALS)
def test_no_promised_name_has_gone(name):
    promised = tomllib.loads((ROOT / "tests" / "promised.toml").read_text(encoding="utf-8"))
    assert set(promised[name].split()) - set(importlib.import_module(name).__all__) == set()


def test_descents_manual_names_every_helper_on_its_state():
    members = vars(DescentState).items()
    helpers = {name for name, each in members if isinstance(each, FunctionType | property) and name[0] != "_"}
    manual = (ROOT / "docs" / "descent.md").read_text(encoding="utf-8")
    assert helpers - set(re.findall(r"`(?:state\.)?(\w+)", manual)) == {"caption"}
