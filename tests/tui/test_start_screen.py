"""Picking a game and a quest, telling saves apart, and looking after them."""

import pytest

from gm_assistant.library import editing
from gm_assistant.library.dispatch import run_line
from gm_assistant.library.saves import Library
from gm_assistant.tui.screens.start_keys import ACTIONS, ROW_KEYS
from tests.tui.driver import Terminal, in_the_app, playing

QUEST_FILE = '<quest name="Mine" width="1" height="1"><board left="1" top="1"/></quest>'


@in_the_app
async def test_two_games_of_one_kind_show_their_groups(library):
    for names in ("Ann, Bob, Cy", "Dee, Eve, Flo"):
        playing(library, "descent/mini-campaign", names=names)
    async with Terminal(library, size=(140, 40)) as terminal:
        assert "Ann, Bob, Cy" in terminal.text
        assert "Dee, Eve, Flo" in terminal.text


@in_the_app
async def test_a_save_is_named_deleted_and_brought_back(library):
    path = playing(library).app.game.path
    library.close()
    async with Terminal(library) as terminal:
        await terminal.press("N")
        assert "Tuesdays" in await terminal.type("Tuesdays")
        assert "Deleted Tuesdays" in await terminal.press("X")
        assert not path.exists()
        await terminal.press("u enter enter")
        assert (terminal.app.game.path, terminal.app.game.name) == (path, "Tuesdays")


@in_the_app
async def test_going_back_to_a_deleted_game_says_how_to_get_it_back(library):
    async with playing(library) as terminal:
        await terminal.press("O")
        assert "That game has been deleted. u brings it back." in await terminal.press("X escape")


@in_the_app
async def test_a_game_from_a_file_called_example_is_no_bundled_example(library, tmp_path):
    (tmp_path / "Example.xml").write_text(QUEST_FILE, encoding="utf-8")
    path = library.import_quest(tmp_path / "Example.xml").path
    async with Terminal(library) as terminal:
        await terminal.press("enter")
        assert terminal.app.game.path == path


@in_the_app
async def test_resuming_shows_the_last_note(library):
    playing(library, "descent/food-for-worms", "note Bob owes pizza", "set clock 2")
    async with Terminal(library) as terminal:
        assert "Note: Bob owes pizza" in terminal.text


@in_the_app
async def test_a_first_click_shows_a_quest_and_a_second_starts_it(library):
    async with Terminal(library) as terminal:
        await terminal.click("Three Heads")
        assert terminal.app.game is None
        await terminal.click("▸Three Heads")
        assert terminal.view.scenario == "descent/three-heads-one-mind"


@in_the_app
async def test_only_the_saves_in_sight_are_read(library, monkeypatch):
    save = playing(library).app.game.path.read_bytes()
    for number in range(300):
        (library.folder / f"{number}.toml").write_bytes(save)
    read = []
    summary = library.summary
    monkeypatch.setattr(library, "summary", lambda path: read.append(path) or summary(path))
    async with Terminal(library):
        assert 0 < len(read) < 24


@in_the_app
async def test_the_quests_on_show_are_those_of_the_game_that_was_last_played(library):
    async with playing(library, "conan/on-the-edge") as terminal:
        assert "Citadel of Horrors" in await terminal.press("O")


@in_the_app
async def test_every_game_is_in_sight_and_only_the_list_that_a_digit_picks_from_has_keys(library):
    async with Terminal(library) as terminal:
        games = ["1 ▸Descent", "2 HeroQuest", "3 Conan", "4 Tainted Grail", "5 Dungeon Degenerates"]
        assert all(each in terminal.text for each in games)
        assert "2 Food for Worms" not in terminal.text
        text = await terminal.press("2")
        assert "3 Conan" not in text
        assert all(each.title in text for each in library.catalogue().scenarios if each.game.id == "heroquest")
        assert "3 Conan" in await terminal.press("escape")


@pytest.mark.parametrize(
    ("keys", "quest"),
    [
        ("1 2", "descent/food-for-worms"),
        ("2 a", "heroquest/tournament"),
        ("up up up right down enter", "conan/citadel-of-horrors"),
        ("tab tab enter", "descent/ghost-town"),
    ],
)
@in_the_app
async def test_a_quest_is_started_by_two_keys_or_by_the_arrows(library, keys, quest):
    playing(library, "descent/three-heads-one-mind")
    library.close()
    async with Terminal(library) as terminal:
        await terminal.press(keys)
        assert terminal.view.scenario == quest


def test_no_key_of_a_quest_does_anything_else():
    assert "q" in ACTIONS
    assert not set(ROW_KEYS) & ACTIONS.keys()


@in_the_app
async def test_it_says_who_plays_the_enemy_and_has_help(library):
    async with Terminal(library) as terminal:
        assert "One of you must play the enemy" in await terminal.press("3")
        assert "needs nobody to play the enemy" in await terminal.press("escape 4")
        assert "needs nobody to play the enemy" in await terminal.press("escape 5")
        assert "The assistant can play it instead: press A" in await terminal.press("escape 2")
        assert "press the number of its game" in await terminal.press("question_mark")


@in_the_app
async def test_the_choice_of_who_plays_the_enemy_is_remembered_between_runs(library):
    async with Terminal(library) as terminal:
        await terminal.press("2 A")
    async with Terminal(Library(library.plugins, library.folder)) as terminal:
        assert "The assistant will play the enemy" in await terminal.press("2")
        await terminal.press("5")
        assert terminal.app.game.session.scenario.id == "heroquest/beyond-the-gate"
        while question := terminal.view.question:
            run_line(terminal.app.game, f'answer "{question.default}"')
        assert terminal.app.game.session.is_unattended


def test_the_editor_leaves_no_quest_behind_when_nothing_is_drawn(library):
    draft = editing.edit_file(library)
    run_line(draft, "do put-furniture square=6,11")
    assert draft.session.pending
    assert not draft.path.exists()
    run_line(draft, "answer table")
    assert draft.path.exists()
    run_line(draft, "undo")
    assert not draft.path.exists()
    assert "New quest" not in [each.title for each in library.catalogue().scenarios]
    run_line(draft, "redo")
    assert "Table" in draft.path.read_text(encoding="utf-8")
