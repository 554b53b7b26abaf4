"""Every map on the smallest screen, and the one cursor."""

import re

import pytest
from msgspec.structs import replace
from textual.geometry import Size

from gm_assistant.storage import Follower
from gm_assistant.tui.drawing.board import board_in, draw_board
from gm_assistant.tui.drawing.map_picture import natural_size
from gm_assistant.tui.screens.watch import PlayersScreen
from tests.support import Play
from tests.tui.driver import Terminal, in_the_app, playing

DUNGEON = ("do draw-here square=5,3 what=door side=east", "do look square=3,3", "do place-here square=4,3 monster=orc")
MAPS = {
    "descent/ghost-town": (),
    "descent/food-for-worms": ("do explore-secret-room",),
    "descent/three-heads-one-mind": (),
    "heroquest/beyond-the-gate": DUNGEON,
    "heroquest/tournament": (),
    "conan/on-the-edge": ("do mark-here area=area-9 what=well",),
    "conan/citadel-of-horrors": (),
    "conan/depths-of-the-lost-citadel": (),
    "degenerates/blow-them-to-bits": ("set track-board yes", "do travel to=fishmonger-camp"),
    "tainted-grail/red-death": ("do reveal-location number=402 beside=401 side=north",),
}


@pytest.mark.parametrize("quest", MAPS, ids=lambda quest: quest.partition("/")[2])
@in_the_app
async def test_the_whole_map_fits(library, screen, quest):
    async with playing(library, quest, *MAPS[quest], heroes=None) as terminal:
        text = await terminal.press("B")
        assert not {"▲", "▼"} & set(text)
        assert text == screen


@in_the_app
async def test_set_up_shows_the_tiles(library, screen):
    game = library.new("descent/ghost-town", {"heroes": "4", "play": "rumor", "class-tokens": "no", "names": ""})
    async with Terminal(library, game) as terminal:
        assert await terminal.press("B") == screen


@in_the_app
async def test_m_asks_who_and_then_for_a_square(library):
    async with playing(library, "descent/ghost-town") as terminal:
        assert "Who moves?" in await terminal.press("m")
        await terminal.press("1 right right enter")
        assert terminal.view.values["hero-1.square"] == "4,12"
        assert "Who moves?" in await terminal.press("escape m")


@in_the_app
async def test_two_squares_are_measured_and_the_legend_is_a_key_away(library):
    async with playing(library, "descent/ghost-town") as terminal:
        assert "5 squares, in sight" in await terminal.press("B V shift+right")
        assert "search token" in await terminal.press("K")


@in_the_app
async def test_a_click_on_a_place_points_at_it_and_answers_a_question(library):
    async with playing(library, "degenerates/blow-them-to-bits") as terminal:
        await terminal.press("B")
        assert "▸ Witch Hill" in await terminal.click("Witch Hill")
        assert "A party travels 1 space" in await terminal.press("m")
        await terminal.press("y")
        assert terminal.view.values["party.place"] == "witch-hill"
        await terminal.press("m")
        await terminal.click("Watchtower")
        assert terminal.view.values["party.place"] == "watchtower"


@in_the_app
async def test_the_players_screen_has_the_whole_board(library):
    file = playing(library, "heroquest/beyond-the-gate", *DUNGEON).app.game
    app = PlayersScreen(Follower(file.path, library.plugins.find), None)
    async with app.run_test(size=(80, 24)):
        text = "\n".join(strip.text for strip in app.screen._compositor.render_strips())
        assert "1 Barbarian 8/8" in text
        assert "o4" in text
        assert "▼" not in text


@in_the_app
async def test_a_location_is_picked_by_its_own_number(library):
    async with playing(
        library, "tainted-grail/red-death", "do reveal-location number=402 beside=401 side=east"
    ) as terminal:
        await terminal.press("m 4 0 8 enter enter")
        assert terminal.view.values["hero-1.location"] == 408


@in_the_app
async def test_a_party_of_four_fits_inside_a_location(library):
    async with playing(library, "tainted-grail/red-death", *MAPS["tainted-grail/red-death"], heroes="4") as terminal:
        assert "│C1C2C3C4 │" in await terminal.press("B")


@in_the_app
async def test_a_map_that_cannot_be_read_says_who_is_where_until_it_has_room(library):
    async with playing(library, "degenerates/blow-them-to-bits", heroes=None) as terminal:
        assert "Map  B shows the map" in terminal.text
        assert "Tower Island: the party · 1 Scroglin King" in terminal.text
        assert "Witch Hill" not in terminal.text
        await terminal.pilot.resize_terminal(140, 48)
        assert "Witch Hill" in await terminal.press("")
        assert "B shows the map" not in terminal.text


@in_the_app
async def test_a_map_on_which_nothing_has_moved_gives_its_room_to_the_cards(library):
    async with playing(library, "descent/ghost-town", "set round 2") as terminal:
        assert "Entrance: 1 Hero 1" in terminal.text
        assert "Cards and rules" in terminal.text
        assert "H1" in await terminal.press("B")
        assert "H1" in await terminal.press("B right")
        await terminal.press("escape")
        terminal.app.screen.play.send("set", "hero-1.square", "4,12")
        assert "H1" in await terminal.press("")
        assert "Cards and rules" not in terminal.text


def ghost_town(drawn="if it reads truly", **changes):
    view = Play("descent/ghost-town").view
    return board_in(view, replace(view.grid, **changes), drawn)


def lines_of(shown, width, height):
    return [each.plain for each in draw_board(shown, Size(width, height)).lines]


def test_a_grid_with_too_few_rows_gives_way_to_words_unless_it_is_being_pointed_at():
    assert lines_of(ghost_town(), 50, 4)[0].startswith("Entrance: 1 Hero 1")
    assert "H1" in "".join(lines_of(ghost_town(), 50, 5))
    assert "H1" in "".join(lines_of(ghost_town("always"), 50, 2))


@pytest.mark.parametrize("room", [(50, 9), (32, 9), (80, 21), (100, 45)])
def test_the_rulers_give_the_square_that_a_click_does(room):
    shown = ghost_town()
    drawing = draw_board(shown, Size(*room))
    ruler, *rows = lines_of(shown, *room)
    y, row = next((y, row) for y, row in enumerate(rows, 1) if "H1 H2" in row)
    x = row.index("H2")
    assert drawing.clicked(x, y) == ("point", f"{ruler[x : x + 2].strip()},{row[:2].strip()}")
    assert shown.map.find(drawing.clicked(x, y)[1]) == shown.map.find("hero-2")


def test_a_ruler_never_makes_a_grid_scroll():
    columns, rows = natural_size(ghost_town().map)
    lines = lines_of(ghost_town(), columns, rows)
    assert (len(lines), max(map(len, lines))) == (rows, columns)


@in_the_app
async def test_the_column_numbers_stay_in_sight_while_a_grid_scrolls(library):
    async with playing(library, "descent/ghost-town") as terminal:
        assert re.search(r"1  2  3  4 .*▲", terminal.text)


def test_what_is_to_be_put_on_the_board_shows_without_colour():
    hero = ghost_town().map.find("hero-2")
    shown = ghost_town(lit=[hero, (5, 12)])
    [row] = [each for each in draw_board(shown, Size(100, 21)).lines if "H1*H2" in each.plain]
    assert "H1*H2  ·***" in row.plain
    assert [row.plain[each.start : each.end] for each in row.spans if "reverse" in str(each.style)] == ["H2", "**"]
    assert "* put this on the board now" in "".join(lines_of(shown, 100, 21))


@in_the_app
async def test_the_legend_explains_the_numbers_of_figures_and_of_groups(library):
    async with playing(library, "descent/ghost-town") as terminal:
        text = " ".join((await terminal.press("K")).replace("│", " ").split())
        assert "A figure is drawn with its number" in text
        assert "4 and then 0 is Elite" in text
