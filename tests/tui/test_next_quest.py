"""Nothing on the screen outlives the quest that it describes."""

from gm_assistant.library.dispatch import run_line
from gm_assistant.tui.play.pointer import Pointer
from gm_assistant.tui.widgets.play import NowPanel, TurnOrderPanel
from tests.tui.driver import END_BY_HAND, Terminal, in_the_app, playing, text_of, watching

CAMPAIGN = "descent/mini-campaign"


def monsters(view):
    return {each.name for each in view.units if not each.is_hero}


async def on_to_the_next_quest(terminal):
    await terminal.press(END_BY_HAND)
    while terminal.view.outcome or not terminal.app.screen.play.in_play:
        await terminal.press("enter" if terminal.view.question else "space")


@in_the_app
async def test_turn_order_lists_the_new_quests_monsters(library):
    async with playing(library, CAMPAIGN) as terminal:
        first = monsters(terminal.view)
        await on_to_the_next_quest(terminal)
        second = monsters(terminal.view)
        assert first - second
        assert {each for each in first | second if each in terminal.text} == second


@in_the_app
async def test_the_players_screen_lists_the_new_quests_monsters_and_no_old_turn(library):
    game = playing(library, CAMPAIGN).app.game
    app = watching(library, game.path)

    async def after(line):
        assert run_line(game, line).error is None
        while question := game.session.view().question:
            run_line(game, f"answer {'yes' if question.kind == 'yes-no' else question.default}")
        app.catch_up()
        await pilot.pause()
        return text_of(app)

    async with app.run_test(size=(80, 24)) as pilot:
        first = monsters(game.session.view())
        assert "▶ HEROES" in text_of(app)
        assert "▶" not in await after("do end")
        assert "▶" not in await after(f"do {game.session.view().onward.id}")
        text = await after("next")
        second = monsters(game.session.view())
        assert first - second
        assert {each for each in first | second if each in text} == second


@in_the_app
async def test_the_next_quest_looks_as_it_would_in_a_game_that_was_just_opened(library):
    async with playing(library, CAMPAIGN) as terminal:
        await terminal.press("space enter u B right down V right")
        await on_to_the_next_quest(terminal)
        play = terminal.app.screen.play
        assert play.pointer == Pointer()
        turn_order, now = (terminal.app.screen.query_one(each).region for each in (TurnOrderPanel, NowPanel))
    async with Terminal(library, terminal.app.game) as terminal:
        assert terminal.app.screen.query_one(TurnOrderPanel).region == turn_order
        # A game that was just opened shows even the reminders that the last quest had.
        assert terminal.app.screen.query_one(NowPanel).region.height >= now.height


@in_the_app
async def test_a_jump_back_to_another_quest_lets_go_of_the_selection_and_the_goals(library):
    async with playing(library, CAMPAIGN) as terminal:
        step = terminal.view.step
        await on_to_the_next_quest(terminal)
        play = terminal.app.screen.play
        play.selection.name = "hero-1"
        play.send("jump", str(step))
        assert (play.selected, play.goals_before) == (None, ())
