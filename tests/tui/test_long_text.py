"""No text is cut in silence, however long it is."""

import re

from textual.content import Content
from textual.widgets import Input

from gm_assistant.storage import SessionFile
from gm_assistant.tui.drawing.text import at_most
from tests import toy
from tests.support import Play
from tests.tui.driver import Terminal, in_the_app, playing

WORDS = [f"w{number:04}" for number in range(1500)]


def words_in(text):
    return set(re.findall(r"w\d{4}", text))


@in_the_app
async def test_the_last_note_can_be_read_to_its_end(library):
    words = WORDS[:300]
    async with playing(library, "descent/food-for-worms", f"note {' '.join(words)}") as terminal:
        seen = words_in(terminal.text)
        assert "▼" in terminal.text
        for _ in range(4):
            seen |= words_in(await terminal.press("pagedown"))
        assert seen == set(words)


@in_the_app
async def test_paging_past_the_end_of_a_long_message_does_not_lose_it(library):
    async with playing(library, "descent/food-for-worms", f"note {' '.join(WORDS[:150])}") as terminal:
        assert WORDS[0] in await terminal.press("pagedown " * 15 + "pageup " * 15)


def asking_for_text(library, default, told="Here it is."):
    quest = toy.lighthouse()

    @quest.action("z", "Write", rule="R")
    def write(table):
        table.tell(told)
        table.ask.text("words", "What does it say?", default)

    game = SessionFile.create(library.folder / "toy.toml", Play(toy.scenario(quest)).session)
    return Terminal(library, game)


@in_the_app
async def test_the_answer_box_holds_a_very_long_default_and_one_letter_of_it_can_be_changed(library, monkeypatch):
    default = " ".join(WORDS)
    terminal = asking_for_text(library, default)
    async with terminal:
        await terminal.press("z")
        assert terminal.app.screen.query_one(Input).value == default
        assert "w149X" in await terminal.press("end backspace X")
        sent = []
        monkeypatch.setattr(terminal.app.screen.play, "send", lambda *words: sent.append(words))
        await terminal.press("enter")
        assert sent == [("answer", default[:-1] + "X")]


@in_the_app
async def test_the_page_keys_work_while_the_answer_box_is_open(library):
    terminal = asking_for_text(library, "", told=" ".join(WORDS[:150]))
    async with terminal:
        assert WORDS[0] not in await terminal.press("z")
        assert WORDS[0] in await terminal.press("pageup pageup pageup")


def test_lines_that_are_left_out_leave_an_ellipsis():
    lines = [Content(each) for each in ("one", "three", "two")]
    assert [each.plain for each in at_most(2, lines, 5)] == ["one", "thre…"]
    assert at_most(3, lines, 5) == lines
