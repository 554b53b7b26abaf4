"""A key that several games have means the same in each."""

import re

import pytest

from tests.support import PLUGINS, SCENARIOS, Play

MEANINGS = {
    "d": "^damage$",
    "h": "^heal$",
    "k": "^defeat$",
    "c": "^condition$",
    "x": r"^end the \w+ by hand",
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


@pytest.mark.parametrize(
    ("quest", "theirs"),
    [("descent/three-heads-one-mind", "chikriy-leaves"), ("descent/source-of-sickness", "worm-leaves")],
)
def test_where_both_sides_can_leave_the_key_follows_the_turn_and_both_stay_offered(quest, theirs):
    game = Play(quest)
    if "chikriy-returns" in game.offered:
        game.do("chikriy-returns", override=True)
    for phase, keyed in (("overlord", theirs), ("heroes", "leave")):
        game.until(phase)
        assert {"leave", theirs} <= game.offered
        assert [each.id for each in game.view.actions if each.key == "l"] == [keyed]
