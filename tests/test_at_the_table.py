"""The recap, the rule look-up and the players' screen."""

import pytest
from markdown_it import MarkdownIt

from gm_assistant.cli import main
from gm_assistant.engine.recap import recap
from gm_assistant.engine.rulebook import search, topics
from gm_assistant.engine.visibility import Audience
from gm_assistant.storage import Follower
from gm_assistant.tui.watch import PlayersScreen
from tests.support import Play
from tests.tui.driver import in_the_app, playing

GM, PLAYERS = Audience.GAME_MASTER, Audience.PLAYERS


def found(play, query, audience=GM):
    session = play.session
    return [each.heading for each in search(topics(session.viewer(audience), session.view(audience)), query)]


def test_a_recap_tells_the_result_events_rewards_notes_and_house_rules():
    play = Play("descent/food-for-worms", heroes=3).run("note Pizza came").next(2)
    play.do("defeat", target="bolgoreth").do("end", result="heroes")
    text = recap(play.session, GM)
    assert text.startswith("# Food for Worms\n\n**The heroes win** after 2 rounds")
    assert "- **Round 2:** Bol'Goreth falls" in text
    assert "## Notes\n\n- **Round 1:** Pizza came" in text
    assert "## Rewards" in text
    assert "ended by the table's decision" in text
    assert "Pizza" not in recap(play.session, PLAYERS)


def test_a_recap_names_a_switched_ruling_and_forgets_what_was_undone():
    play = Play("heroquest/beyond-the-gate").set("chamber-turn", "resets").run("note Oops").run("undo")
    assert "## House rules" in recap(play.session, GM)
    assert "Oops" not in recap(play.session, GM)
    assert "## House rules" not in recap(play.session, PLAYERS)


@pytest.mark.parametrize(
    "note", ["*a* _b_ `c` ~~d~~", "[x](http://e.invalid) ![y](z)", "<b>&amp;</b> # | \\", "1. - >"]
)
def test_a_note_stays_text_in_a_recap(note):
    play = Play("descent/ghost-town").run(f"note '{note}'")
    tokens = MarkdownIt().enable("strikethrough").parse(recap(play.session, GM))
    last = [each for each in tokens if each.type == "inline"][-1].children[-1]
    assert (last.type, last.content) == ("text", f" {note}")


def test_the_recap_command_reads_a_saves_marks_back(library, capsys):
    file = playing(library, "descent/food-for-worms", "note Pizza came").app.game
    assert main(["recap", str(file.path)]) == 0
    assert capsys.readouterr().out == recap(file.session, GM)


def test_a_heading_is_found_before_a_mention():
    assert found(Play("heroquest/beyond-the-gate"), "mind po")[0] == "Mind Points"


def test_the_players_cannot_look_up_a_secret_ruling():
    play = Play("heroquest/beyond-the-gate")
    assert found(play, "chamber")
    assert not found(play, "chamber", PLAYERS)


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
        assert terminal.app.game.path.with_suffix(".recap.md").read_text() == terminal.app.clipboard


@in_the_app
async def test_the_players_screen_follows_play_undo_and_a_missing_file(library):
    file = playing(library).app.game
    app = PlayersScreen(Follower(file.path, library.plugins.find), None)
    async with app.run_test() as pilot:

        async def screen():
            app.catch_up()
            await pilot.pause()
            return "\n".join(strip.text for strip in app.screen._compositor.render_strips())

        file.run("set round 4")
        assert "Round 4" in await screen()
        file.run("undo")
        assert "Round 1" in await screen()
        file.path.write_text("format = ")
        assert "waiting for the save" in await screen()
        file.path.write_bytes(library.new("conan/on-the-edge").path.read_bytes())
        assert "On the Edge" in await screen()


@pytest.mark.parametrize(
    ("quest", "result", "is_house_rule"),
    [("descent/ghost-town", "heroes", True), ("tainted-grail/red-death", "victory", False)],
)
def test_ending_by_hand_is_a_house_rule_only_where_the_book_has_endings(quest, result, is_house_rule):
    assert ("House rules" in recap(Play(quest).do("end", result=result).session, GM)) == is_house_rule
