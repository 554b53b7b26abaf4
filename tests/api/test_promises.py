"""The plugin API is flat, documented and kept."""

from types import ModuleType

import pytest

from gm_assistant.api import Reward
from tests.api.surface import MANUALS, exports, members_shown, named_in, promised, still_accepts, surface


@pytest.mark.parametrize("module", MANUALS)
def test_every_export_is_in_the_manual_and_none_is_a_module(module):
    assert exports(module).keys() - named_in(MANUALS[module], MANUALS["api"]) == set()
    assert [name for name, each in exports(module).items() if isinstance(each, ModuleType)] == []


def test_a_game_can_import_all_that_a_quest_can():
    assert exports("api").items() <= exports("api.game").items()


@pytest.mark.parametrize("module", MANUALS)
def test_no_promised_name_member_or_parameter_has_gone(module):
    now = surface()[module]
    broken = [name for name, was in promised()[module].items() if name not in now or not still_accepts(now[name], was)]
    assert broken == []


@pytest.mark.parametrize("module", MANUALS)
def test_a_public_module_exports_only_what_is_pinned_and_nothing_internal(module):
    shared = promised()["api"].keys() if module == "api.game" else set()
    assert exports(module).keys() - promised()[module].keys() - shared == set()
    assert exports(module).keys() & exports("api.internal").keys() == set()


def test_whatever_is_new_has_been_promised():
    assert surface() == promised(), "Run `python -m tests.api.surface`."


@pytest.mark.parametrize(
    ("now", "accepts"),
    [
        ("a, b=, *, c=", True),
        ("a=, b=, d=, *, c=, e=", True),
        ("a, b, *, c=", False),
        ("b=, a=, *, c=", False),
        ("a, *, b=, c=", False),
        ("a, b=", False),
        ("a, b=, *, c=, d", False),
    ],
)
def test_which_changes_break_a_signature(now, accepts):
    assert still_accepts(now, "a, b=, *, c=") == accepts


def test_a_reward_still_words_itself():
    assert Reward("each-hero", "luck", "Luck").prize == "1 Luck"
    assert Reward("overlord", "relic", "Omen of Rot").prize == "Omen of Rot"
    assert Reward("each-hero", "xp", "XP").recipient == "Each hero"


@pytest.mark.parametrize(
    ("page", "shown"),
    [
        ("| On a `Ship` | Is |\n|---|---|\n| `sail(wind)` | Faster than `row` |", {("Ship", "sail")}),
        ("| On a `Ship` or `Raft` | Is |\n|---|---|\n| `@sink` | A rule |", {("Ship", "sink"), ("Raft", "sink")}),
        ("| On `Table.ask` | Is |\n|---|---|\n| `table.ask.yes` | Asks |", {("Table", "ask"), ("Table.ask", "yes")}),
        ("`Ship.crew` and `Raft(logs, rope=)`", {("Ship", "crew"), ("Raft", "logs"), ("Raft", "rope")}),
        ("A `Ship` has a `crew`.\n\n| Name | Is |\n|---|---|\n| `sail` | For a `Ship` |", set()),
    ],
)
def test_a_member_is_shown_only_together_with_its_class(page, shown):
    assert members_shown(page) == shown
