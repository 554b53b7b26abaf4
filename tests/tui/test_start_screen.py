"""Telling saves apart, and looking after them."""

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
