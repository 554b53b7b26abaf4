"""A kept map changes only when the table means it to, follows undo, and is backed up before it is replaced."""

import tomllib

import pytest

from gm_assistant.library import editing
from gm_assistant.library.dispatch import run_line
from gm_assistant.library.kept_maps import CHANGES_LATER_GAMES, NOT_THE_KEPT_MAP
from gm_assistant.library.saves import Library
from gm_assistant.storage import SaveError, disk
from tests.games.heroquest.test_files import xml

QUEST = "heroquest/pit-of-dread"
PARTY = {"heroes": "2", "names": ""}
THRONE = "do draw-here square=3,3 what=throne"
CHEST = "do draw-here square=7,7 what=treasurechest"


def run(file, *lines):
    """Returns the last notice."""
    for line in lines:
        reply = run_line(file, line)
        assert reply.error is None
    return reply.notice


def game(library, *lines, **where):
    file = library.new(QUEST, PARTY, **where)
    run(file, "next", *lines)
    return file


def editor(library):
    return editing.edit_quest(library, library.plugins.find(QUEST))


def lines_in(path):
    return tomllib.loads(path.read_text(encoding="utf-8"))["plan-lines"]


@pytest.fixture
def path(library):
    return library.folder / "maps" / "heroquest-pit-of-dread.toml"


@pytest.fixture
def other(library):
    """A second program."""
    return Library(library.plugins, library.folder)


@pytest.fixture
def map_file(tmp_path):
    (tmp_path / "map.xml").write_text(xml(), encoding="utf-8")
    return tmp_path / "map.xml"


def backed_up(library):
    return sorted(lines_in(each) for each in (library.folder / "maps").rglob("as-it-was-*"))


def test_what_is_drawn_in_play_is_kept_and_follows_undo(library, path):
    file = game(library, THRONE, CHEST)
    assert lines_in(path) == ["Throne 3 3", "TreasureChest 7 7"]
    run(file, "undo")
    assert lines_in(path) == ["Throne 3 3"]
    run(file, "undo")
    assert not path.exists()
    run(file, "jump 4")
    assert lines_in(path) == ["Throne 3 3", "TreasureChest 7 7"]


def test_an_erasing_that_is_undone_costs_later_games_nothing(library, path):
    game(library, THRONE, CHEST)
    file = game(library, "do draw-here square=3,3 what=erase")
    assert (lines_in(path), backed_up(library)) == (["TreasureChest 7 7"], [["Throne 3 3", "TreasureChest 7 7"]])
    run(library.open(file.path), "undo")
    assert lines_in(path) == ["Throne 3 3", "TreasureChest 7 7"]


def test_the_first_change_to_an_earlier_games_map_says_that_later_games_get_it(library):
    game(library, THRONE)
    file = game(library)
    assert run(file, CHEST) == CHANGES_LATER_GAMES
    assert run(file, "do draw-here square=3,3 what=erase") is None


@pytest.mark.parametrize("drawn_before", [[], [THRONE]])
def test_an_old_game_never_overwrites_a_map_that_was_finished_since(library, other, path, drawn_before):
    file = game(library, *drawn_before)
    run(editor(other), "do put-block square=9,9")
    finished = lines_in(path)
    assert run(file, CHEST) == NOT_THE_KEPT_MAP
    run(file, "jump 2", "redo")
    assert lines_in(path) == finished


def test_leaving_the_map_out_changes_nothing_until_another_is_kept_on_purpose(library, path):
    game(library, THRONE)
    file = game(library, "jump 1", "next", CHEST)
    assert lines_in(path) == ["Throne 3 3"]
    assert run(file, "keep-map").startswith("Later games of this quest start with this map. The map that was kept")
    assert (lines_in(path), backed_up(library)) == (["TreasureChest 7 7"], [["Throne 3 3"]])
    run(file, "undo")
    assert lines_in(path) == ["Throne 3 3"]


def test_a_blank_map_is_not_kept(library):
    assert "nothing to keep" in run_line(game(library), "keep-map").error


def test_undoing_an_attached_map_brings_back_the_one_that_it_replaced(library, path, map_file):
    game(library, THRONE)
    file = game(library, "jump 1")
    library.attach_map(file, map_file)
    assert (lines_in(path), backed_up(library)) == (["Stairway 2 2"], [["Throne 3 3"]])
    run(file, "undo")
    assert lines_in(path) == ["Throne 3 3"]


def test_an_imported_map_is_kept_for_games_anywhere(library, map_file, tmp_path):
    library.import_quest(map_file, QUEST, PARTY, tmp_path / "a" / "1.toml")
    for where in ({}, {"path": tmp_path / "b" / "2.toml"}):
        assert game(library, **where).session.view().values["hero-1.square"] == "2,2"


def test_what_is_drawn_in_a_folder_of_its_own_stays_there(library, tmp_path):
    game(library, "do draw-here square=2,2 what=stairway", path=tmp_path / "a" / "1.toml")
    assert "hero-1.square" not in game(library).session.view().values
    assert "hero-1.square" in game(library, path=tmp_path / "a" / "2.toml").session.view().values


def test_a_failure_to_keep_it_is_said(library, monkeypatch):
    file = game(library)
    write = disk.write

    def read_only_maps(path, *rest):
        if path.parent.name == "maps":
            raise PermissionError(13, "Permission denied")
        write(path, *rest)

    monkeypatch.setattr(disk, "write", read_only_maps)
    notice = run(file, THRONE)
    assert ("NOT KEPT" in notice, "permission denied" in notice, file.unsaved) == (True, True, None)


def test_a_damaged_map_is_not_drawn_over(library, path):
    file = game(library)
    path.parent.mkdir()
    path.write_text("map-format = 1\nplan-lines = [", encoding="utf-8")
    assert run(file, THRONE) == NOT_THE_KEPT_MAP
    assert path.read_text(encoding="utf-8").endswith("[")


@pytest.mark.parametrize("line", ['plan-lines = ["Door x"]', "boards = [1]", "plan-lines = 3", "boards = ["])
def test_the_editor_names_a_damaged_map(library, path, line):
    path.parent.mkdir(parents=True)
    path.write_text(f"map-format = 1\n{line}", encoding="utf-8")
    with pytest.raises(SaveError, match=r"Cannot open the map kept in .*pit-of-dread\.toml"):
        editor(library)


def test_a_second_editor_is_refused(library, other):
    editor(library)
    with pytest.raises(SaveError, match="open in another"):
        editor(other)


def test_the_editor_backs_the_map_up_and_keeps_its_name_when_a_game_changes_it(library, other, path):
    file = game(library, THRONE)
    draft = editor(other)
    run(file, CHEST)
    assert "Something else changed this map" in run(draft, "do put-block square=9,9")
    assert lines_in(path) == ["Throne 3 3", "SingleBlockedSquare 9 9"]
    assert ["Throne 3 3", "TreasureChest 7 7"] in backed_up(library)
