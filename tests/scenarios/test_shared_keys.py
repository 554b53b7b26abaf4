"""A key that several games have means the same in each."""

import re

import pytest

from tests.support import PLUGINS, SCENARIOS

MEANINGS = {
    "d": "^damage$",
    "h": "^heal$",
    "k": "^defeat$",
    "c": "^condition$",
    "x": "^end the quest",
    "m": "move|travel",
    "l": "leave|escape",
    "o": "door",
    "p": "place|spawn|monster",
    "r": "flip|turn a token|read|reveal|play a rumor",
    "s": "search|explore|chest",
}


@pytest.mark.parametrize("quest", SCENARIOS)
def test_a_shared_key_is_used_for_nothing_else(quest):
    shared = [(each.key, each.label) for each in PLUGINS.find(quest).actions if each.key in MEANINGS]
    assert shared
    assert [(key, label) for key, label in shared if not re.search(MEANINGS[key], label, re.I)] == []
