"""The look-up, the recap and the players' screen, in the app."""

from gm_assistant.engine.model.visibility import Audience
from gm_assistant.library.dispatch import run_line
from gm_assistant.storage import Follower
from gm_assistant.tui.screens.watch import PlayersScreen
from tests.tui.driver import in_the_app, playing

GM, PLAYERS = Audience.GAME_MASTER, Audience.PLAYERS


@in_the_app
async def test_one_key_opens_the_rule_behind_a_question_and_typing_searches(library):
    async with playing(library, "heroquest/beyond-the-gate", "do damage") as terminal:
        assert "Each skull is a hit" in await terminal.press("/")
        assert "cannot be bought" in await terminal.press("b o n e")
        assert "Nothing matches" in await terminal.press("z z")
        await terminal.press("escape")
        assert terminal.view.question.id == "target"


@in_the_app
async def test_one_key_on_the_ending_screen_exports_the_recap(library):
    async with playing(library, "descent/food-for-worms", "do end result=heroes", "answer yes") as terminal:
        assert "E Recap" in terminal.text
        assert "# Food for Worms" in await terminal.press("E")
        assert terminal.app.game.path.with_suffix(".recap.md").read_text(encoding="utf-8") == terminal.app.clipboard


@in_the_app
async def test_the_players_screen_follows_play_undo_and_a_missing_file(library):
    file = playing(library).app.game
    app = PlayersScreen(Follower(file.path, library.plugins.find), None)
    async with app.run_test() as pilot:

        async def screen():
            app.catch_up()
            await pilot.pause()
            return "\n".join(strip.text for strip in app.screen._compositor.render_strips())

        run_line(file, "set round 4")
        assert "Round 4" in await screen()
        run_line(file, "undo")
        assert "Round 1" in await screen()
        file.path.write_text("format = ", encoding="utf-8")
        assert "waiting for the save" in await screen()
        file.path.write_bytes(library.new("conan/on-the-edge").path.read_bytes())
        assert "On the Edge" in await screen()


@in_the_app
async def test_the_players_screen_leaves_out_zargons_checklist(library):
    file = playing(library, "heroquest/beyond-the-gate", "next").app.game
    [reminder, *_] = [each.text for each in file.session.view().prompts if each.reminder]
    app = PlayersScreen(Follower(file.path, library.plugins.find), None)
    async with app.run_test(size=(140, 40)):
        text = "\n".join(strip.text for strip in app.screen._compositor.render_strips())
    assert "ZARGON" in text
    assert "Barbarian" in text
    assert reminder[:30] not in text
