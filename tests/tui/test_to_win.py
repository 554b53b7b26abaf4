"""To win keeps a line for each side, however little room there is."""

import pytest
from textual.geometry import Size

from gm_assistant.tui.drawing.goals import Goals, draw_goals
from gm_assistant.tui.widgets.side import CountersPanel, GoalsPanel, share_rows
from tests.support import SCENARIOS, Play
from tests.tui.driver import in_the_app, playing

COUNTERS = [f"do add-counter name={each}" for each in ("Ale", "Bread", "Cheese", "Dates", "Eggs", "Figs")]


def assert_each_side_says_something(lines, goals):
    text = " ".join(lines)
    sides = list(dict.fromkeys(each.side for each in goals))
    for side, following in zip(sides, [*sides[1:], None], strict=False):
        said = text.partition(f"{side}:")[2]
        assert len((said.partition(f"{following}:")[0] if following else said).strip(" …□▼")) > 3, lines


@pytest.mark.parametrize("quest", SCENARIOS)
def test_the_goals_fit_any_room_that_has_a_line_for_each_side(quest):
    goals = Play(quest).view.goals
    for rows in range(len({each.side for each in goals}), 8):
        for before in ((), goals, goals[1:]):
            lines = [each.plain for each in draw_goals(Goals(goals, before), Size(24, rows)).lines]
            assert len(lines) <= rows
            assert_each_side_says_something(lines, goals)


def test_rows_are_dealt_to_whichever_panel_has_fewest():
    assert share_rows(7, [0, 0, 2], [9, 2, 6]) == [3, 2, 2]
    assert share_rows(20, [0, 0, 2], [9, 2, 6]) == [9, 2, 6]
    assert share_rows(1, [0, 0, 2], [9, 2, 6]) == [0, 0, 2]


@pytest.mark.parametrize("size", [(80, 24), (110, 34)])
@in_the_app
async def test_counters_and_pools_give_way_under_a_menu_and_a_form(library, size):
    async with playing(library, "descent/ghost-town", *COUNTERS, size=size) as terminal:
        panel = terminal.app.screen.query_one(GoalsPanel)
        for keys in ("", "enter", "escape 1", "a", "4 0"):
            rows = (await terminal.press(keys)).splitlines()
            x, y, width, height = panel.content_region
            assert_each_side_says_something([each[x : x + width] for each in rows[y : y + height]], terminal.view.goals)
            assert terminal.app.screen.query_one(CountersPanel).size.height > 0
