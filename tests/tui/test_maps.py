"""Every map on the smallest screen, and the one cursor."""

import pytest

from gm_assistant.storage import Follower
from gm_assistant.tui.screens.watch import PlayersScreen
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
async def test_m_is_the_named_move_until_the_cursor_is_picked_up(library):
    async with playing(library, "descent/ghost-town") as terminal:
        assert "Who moves?" in await terminal.press("m")
        await terminal.press("escape right right m 1")
        assert terminal.view.values["hero-1.square"] == "4,12"
        assert "Who moves?" in await terminal.press("escape m")


@in_the_app
async def test_two_squares_are_measured_and_the_legend_is_a_key_away(library):
    async with playing(library, "descent/ghost-town") as terminal:
        assert "5 squares, in sight" in await terminal.press("B enter shift+right")
        assert "search token" in await terminal.press("K")


@in_the_app
async def test_a_click_on_a_place_points_at_it_and_answers_a_question(library):
    async with playing(library, "degenerates/blow-them-to-bits") as terminal:
        await terminal.press("B")
        assert "▸ Witch Hill" in await terminal.click("Witch Hill")
        await terminal.press("t")
        assert terminal.view.values["party.place"] == "witch-hill"
        await terminal.press("t")
        await terminal.click("Last Chance")
        assert terminal.view.values["party.place"] == "last-chance"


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
        await terminal.press("j 4 0 8 enter enter")
        assert terminal.view.values["hero-1.location"] == 408


@in_the_app
async def test_a_party_of_four_fits_inside_a_location(library):
    async with playing(library, "tainted-grail/red-death", *MAPS["tainted-grail/red-death"], heroes="4") as terminal:
        assert "│C1C2C3C4 │" in await terminal.press("B")
