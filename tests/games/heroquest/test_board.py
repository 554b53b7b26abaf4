"""The board and HeroScribe import, on small quests of our own. Room A is columns 2-5 of rows 2-4; B is beside it."""

import re
import socket

import pytest

from gm_assistant.library.dispatch import run_line
from gm_assistant.storage import SaveError
from tests.support import Play
from tests.tui.driver import Terminal, in_the_app

ENTRY = [("Stairway", 2, 2), ("Door", 5, 3, "rightward")]
BEYOND = [
    ("Fimir", 7, 3),
    ("TreasureChest", 8, 2),
    ("LetterA", 8, 4),
    ("PitTrap", 9, 3),
    ("SecretDoor", 9, 4, "upward"),
]
NOTES = "<note>A: The chest holds 40 gold.</note><note>Wandering Monster in this quest: Fimir</note>"


def board(objects):
    tags = (
        f'<object id="{name}" left="{x}.0" top="{y}.0" rotation="{"".join(turn) or "downward"}" zorder="0.0"/>'
        for name, x, y, *turn in objects
    )
    return f'<board><dark left="20" top="1" width="2" height="1"/>{"".join(tags)}</board>'


def xml(objects=(*ENTRY, *BEYOND), text="<speech>Find the cellar.</speech>" + NOTES):
    return f'<quest name="The Cellar" version="1.5" width="1" height="1">{board(objects)}{text}</quest>'


@pytest.fixture
def imported(library, tmp_path):
    def start(text=None, scenario=None):
        source = tmp_path / "cellar.xml"
        source.write_text(xml() if text is None else text, encoding="utf-8")
        file = library.import_quest(source, scenario, {"heroes": "2"})
        source.unlink()
        while question := file.session.view().question:
            run_line(file, f'answer "{question.default}"')
        assert run_line(file, "next").error is None
        return file

    return start


def test_opening_a_door_says_what_to_put_out_and_wakes_monsters_under_their_new_names(imported):
    play = Play.at(imported().session)
    assert play["abomination-1.body"] is None
    play.do("look", square="5,3")
    assert "1 abomination" in play.says
    assert "1 treasure chest" in play.says
    assert "pit" not in play.says
    assert play["abomination-1.body"] == 2


@pytest.mark.parametrize(
    ("sought", "found"), [("traps", "pit trap"), ("doors", "secret door"), ("treasure", "40 gold")]
)
def test_a_search_says_what_is_found_there(imported, sought, found):
    play = Play.at(imported().session).do("look", square="5,3").do("defeat", target="abomination-1")
    assert found in play.do("search-here", square="7,2", **{"for": sought}).says


def test_the_players_see_the_same_whatever_is_hidden(imported):
    other = [("Orc", 6, 2), ("Rack", 7, 2), ("LetterB", 3, 4), ("SpearTrap", 4, 4), ("SecretDoor", 4, 4, "upward")]
    first, second = (Play.at(imported(xml([*ENTRY, *hidden])).session) for hidden in (BEYOND, other))
    assert first.view.grid != second.view.grid
    assert first.players == second.players


def test_a_trapped_chest_looks_like_any_other_to_the_players(imported):
    plays = [Play.at(imported(xml([*ENTRY, (each, 8, 2)])).session) for each in ("TreasureChest", "TreasureChestTrap")]
    first, second = (each.do("look", square="5,3") for each in plays)
    assert first.view.grid != second.view.grid
    assert first.players == second.players


def test_the_save_does_not_need_the_file_again(imported, library):
    file = imported()
    run_line(file, "do look square=5,3")
    assert library.open(file.path).session.view() == file.session.view()


@pytest.mark.parametrize("note", ["A: Mind the step.", "A - Mind the step.", "A Mind the step."])
def test_a_note_is_found_however_its_letter_is_written(imported, note):
    play = Play.at(imported(xml(text=f"<note>{note}</note>")).session)
    assert "Mind the step." in play.do("read-here", square="8,4").says


def test_the_other_dialect_gives_the_same_introduction_and_wandering_monster(imported):
    text = "<questtext>Find the cellar.</questtext><notes><note>A: The chest holds 40 gold.</note></notes>"
    first, second = imported(), imported(xml(text=text + "<wanderingmonster>Fimir</wanderingmonster>"))
    assert (
        first.path.read_text(encoding="utf-8").count("Find the cellar.")
        == second.path.read_text(encoding="utf-8").count("Find the cellar.")
        == 1
    )
    for each in (first, second):
        play = Play.at(each.session).do("search-treasure", note="wandering")
        assert play["abomination-1.body"] == 2


def test_several_boards_lie_side_by_side(imported):
    text = f'<quest name="Wide" width="2" height="1">{board(ENTRY)}{board([("Orc", 2, 2)])}</quest>'
    play = Play.at(imported(text).session)
    assert "1 orc" in play.do("look", square="29,2").says


def test_an_unknown_object_is_a_warning_and_is_drawn_by_name(imported):
    file = imported(xml([*ENTRY, ("BrassGong", 4, 4)]))
    assert "BrassGong" in file.opening_notice
    assert "brass gong" in file.session.view().grid.about((4, 4))


def test_a_map_attached_to_a_bundled_quest_keeps_that_quests_notes(imported, library):
    quest = [each for each in library.catalogue().scenarios if each.game.id == "heroquest"][3]
    play = Play.at(imported(scenario=quest.id).session)
    assert play.view.scenario == quest.id
    assert "1 abomination" in play.do("look", square="5,3").says
    assert "40 gold" not in play.do("read-here", square="8,4").says


def test_only_a_blades_gold_square_is_a_trap_to_step_on(imported):
    play = Play.at(imported(xml([*ENTRY, ("SwingingBladeTrap", 4, 4), ("SwingingAxe", 5, 4)])).session)
    assert "blade" not in play.do("move-on-board", square="4,4", target="hero-1").says
    assert "blade" in play.do("move-on-board", square="5,4", target="hero-2").says


def test_the_first_search_of_a_room_with_a_supply_crate_finds_four_potions(imported):
    play = Play.at(imported(xml([*ENTRY, ("SupplyCrate", 4, 4)])).session)
    assert ("card" in play.do("search-here", square="3,3").asked, play["potions-found"]) == (False, 4)
    assert ("card" in play.do("search-here", square="3,3").asked, play["potions-found"]) == (True, 4)


def test_a_note_applies_to_the_monsters_that_a_map_puts_in_its_room(imported):
    """Festral's guards in room A roll 5 Attack and 5 Defend dice."""
    text = xml([*ENTRY, ("ChaosWarrior", 7, 3), ("LetterA", 8, 4)])
    play = Play.at(imported(text, "heroquest/pit-of-dread").session).do("look", square="5,3")
    assert (play["dread-warrior-1.attack"], play["dread-warrior-1.defend"]) == (5, 5)


def test_a_doctype_is_never_fetched(imported, monkeypatch):
    monkeypatch.setattr(socket, "socket", None)
    file = imported('<!DOCTYPE quest SYSTEM "http://example.invalid/quest.dtd">' + xml())
    assert file.session.view().round == 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('<!DOCTYPE quest [<!ENTITY a "aaaa">]><quest>&a;</quest>', "entities"),
        (xml()[:150], "cut short"),
        ("", "It is empty"),
        ("<html/>", "not a HeroScribe quest"),
        (xml().replace('left="5.0"', 'left="nan"'), "left"),
        (xml() + " " * 5_000_000, "5 MB"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_file_is_refused_by_name_and_leaves_no_save(imported, library, text, cause):
    with pytest.raises(SaveError, match=rf"cellar\.xml.*{cause}"):
        imported(text)
    assert not library.saves()


@in_the_app
async def test_a_room_is_opened_and_cleared_by_keys(imported, library):
    async with Terminal(library, imported()) as terminal:
        assert "1 abomination" in await terminal.press("B right right right down o")
        assert re.search(r"Abomination \d 2/2", await terminal.press("right right"))
        await terminal.press("k")
        assert terminal.view.values["abomination-1.body"] == 0
