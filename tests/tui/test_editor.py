"""Drawing a quest by keys and clicks, and then playing it."""

import tomllib

import pytest

from gm_assistant.games.heroquest.files import native
from gm_assistant.library import editing
from gm_assistant.library.dispatch import run_line
from gm_assistant.storage import SaveError
from tests.games.heroquest.test_files import CELLAR, hqb
from tests.tui.driver import Terminal, in_the_app


def drawn(draft):
    return tomllib.loads(draft.path.read_text(encoding="utf-8"))


def draw(draft, *lines):
    for line in lines:
        assert run_line(draft, f"do {line}").error is None
        assert draft.session.pending is None
    return drawn(draft)["map"]


@in_the_app
async def test_a_quest_is_drawn_from_nothing_and_played_to_its_end(library):
    async with Terminal(library) as terminal:
        assert "New quest · Editor" in await terminal.press("D")
        await terminal.press("down right s 1 right right right down o right right p 2 right a u w")
        await terminal.type("Snag")
        await terminal.press("6")
        await terminal.type("Snag")
        await terminal.press("enter 1 2 8 0 enter 1 i")
        await terminal.type("Cellar")
        assert "It is ready to play" in await terminal.press("enter enter enter 3 enter g")
        await terminal.press("G enter 2 enter enter space B right right right down")
        assert "Put on the board: Snag, as the orc miniature (7,3)" in await terminal.press("o")
        assert "Barbarian finds 80 gold" in await terminal.press("right right k s 1 enter")
        await terminal.press("l y")
        assert (terminal.view.title, terminal.view.outcome.id, terminal.view.values["gold-found"]) == (
            "Cellar",
            "heroes",
            80,
        )
    assert library.plugins.find("heroquest/my-quest").title == "Cellar"


@in_the_app
async def test_the_editor_keeps_its_map_on_the_screen_and_has_no_turns(library, tmp_path):
    async with Terminal(library, editing.edit_file(library, tmp_path / "new.toml")) as terminal:
        assert "does nothing here" in await terminal.press("escape B space")
        assert "p Monster" in terminal.text
        assert "g Fill with rock" in await terminal.press("enter")
    assert not (tmp_path / "new.toml").exists()


def test_furniture_fits_its_room_turns_and_is_erased(library):
    draft = editing.edit_file(library)
    assert draw(draft, "put-furniture square=6,11 what=table") == ["Table 6 11 rightward"]
    assert "does not fit" in run_line(draft, "do turn-piece square=6,11").error
    assert draw(draft, "erase square=7,13", "put-another square=2,2", "turn-piece square=2,2") == [
        "Table 2 2 rightward"
    ]


def test_rock_is_by_the_room_and_a_piece_digs_it_out(library):
    draft = editing.edit_file(library)
    assert draw(draft, "toggle-rock square=3,3") == ["Rock 2 2 4x1", "Rock 2 3 4x1", "Rock 2 4 4x1"]
    assert "Rock 3 3 3x1" in draw(draft, "put-monster square=2,3 what=orc")
    assert draw(draft, "toggle-rock square=3,3") == ["Orc 2 3"]


def test_filling_spares_what_can_be_reached_and_any_room_in_use(library):
    draft = editing.edit_file(library)
    draw(
        draft,
        "put-way square=2,2 what=stairway",
        "put-door square=5,3",
        "put-monster square=23,17 what=orc",
        "fill-with-rock",
    )
    plan = native.read(draft.path.read_bytes()).plan
    assert len(plan.regions) - len(plan.rock) == 12 + 12 + 16


def test_a_file_written_by_hand_is_backed_up_and_a_save_is_not_opened(library, tmp_path):
    path = tmp_path / "cellar.toml"
    path.write_text("# Mine\n" + CELLAR, encoding="utf-8")
    assert "kept as" in run_line(editing.edit_file(library, path), "do put-block square=1,1").notice
    assert [each.read_text(encoding="utf-8") for each in tmp_path.rglob("as-it-was-*")] == ["# Mine\n" + CELLAR]
    assert native.read(path.read_bytes()).notes == native.read(CELLAR.encode()).notes
    with pytest.raises(SaveError, match="not a quest"):
        editing.edit_file(library, library.new("heroquest/pit-of-dread").path)


def test_a_bundled_quests_map_is_drawn_once_for_every_later_game(library):
    draft = editing.edit_quest(library, library.plugins.find("heroquest/pit-of-dread"))
    run_line(draft, "do put-way square=2,2 what=stairway")
    assert "not offered" in run_line(draft, "do write-note square=4,4").error
    game = library.new("heroquest/pit-of-dread", {"heroes": "2", "names": ""})
    run_line(game, "next")
    assert game.session.view().values["hero-1.square"] == "2,2"
    assert editing.edit_quest(library, game.session.scenario).session.view().grid.squares[2, 2].kind == "stairway"


@in_the_app
async def test_a_path_is_completed_and_one_of_its_quests_is_picked(library, tmp_path):
    source = tmp_path / "packs" / "two.hqb"
    source.parent.mkdir()
    (source.parent / "two.docx").touch()
    source.write_text(hqb({})[:-1] + ', {"title": "Second", "map": {}}]', encoding="utf-8")
    async with Terminal(library) as terminal:
        await terminal.press("I")
        await terminal.type(str(tmp_path / "pa"))
        assert "Add them all" in await terminal.press("tab tab enter")
        await terminal.press("down enter")
        assert terminal.view.title == "Second"


@in_the_app
async def test_adding_a_file_again_says_that_its_quests_are_in_the_list(library, tmp_path):
    source = tmp_path / "two.hqb"
    source.write_text(hqb({})[:-1] + ', {"title": "Second", "map": {}}]', encoding="utf-8")
    async with Terminal(library, size=(140, 40)) as terminal:
        screens = []
        for _ in range(2):
            await terminal.press("I")
            await terminal.type(str(source))
            screens.append(await terminal.press("down down enter"))
    assert "2 quests added" in screens[0]
    assert "0 quests added" in screens[1]
    assert "heroquest/two-2 is in the list already" in screens[1]


def test_a_note_too_long_to_type_is_kept_whole_by_enter(library, tmp_path):
    text = "The wall is carved with runes. " * 100 + "The end."
    path = tmp_path / "long.toml"
    path.write_text(f'quest-format = 1\ntitle = "Runes"\nmap = ["LetterA 4 4"]\nnotes.A = "{text}"', encoding="utf-8")
    draft = editing.edit_file(library, path)
    run_line(draft, "do write-note square=4,4")
    assert run_line(draft, f"answer '{draft.session.view().question.default}'").error is None
    run_line(draft, "answer gold")
    run_line(draft, "answer 5")
    run_line(draft, "answer done")
    assert drawn(draft)["notes"]["A"] == {"text": text, "gold": 5}
