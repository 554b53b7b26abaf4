"""The recap of a quest, as Markdown."""

import pytest
from markdown_it import MarkdownIt

from gm_assistant.cli import main
from gm_assistant.engine.model.visibility import Audience
from gm_assistant.engine.session.recap import recap
from tests.support import Play
from tests.tui.driver import playing

GM, PLAYERS = Audience.GAME_MASTER, Audience.PLAYERS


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


@pytest.mark.parametrize(
    ("quest", "result", "is_house_rule"),
    [("descent/ghost-town", "heroes", True), ("tainted-grail/red-death", "victory", False)],
)
def test_ending_by_hand_is_a_house_rule_only_where_the_book_has_endings(quest, result, is_house_rule):
    assert ("House rules" in recap(Play(quest).do("end", result=result).session, GM)) == is_house_rule
