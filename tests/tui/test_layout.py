"""Where things go on the screen, at every size."""

import re
from random import Random

import pytest
from textual import events

from gm_assistant.authoring.random_play import any_answer, any_command
from gm_assistant.library.dispatch import run_line
from gm_assistant.storage import SessionFile
from gm_assistant.tui.widgets.play import AtHandPanel, MapPanel
from tests import toy
from tests.support import SCENARIOS, Play
from tests.tui.driver import Terminal, in_the_app, playing, text_of, watching

DUNGEON = ("do look square=3,3", *(f"do place-here square={x},4 monster=orc" for x in (2, 3, 4, 5)))


def cells(terminal):
    return [segment for strip in terminal.app.screen._compositor.render_strips() for segment in strip]


def arrows_in(panel):
    return {each for y in range(panel.size.height) for each in panel.render_line(y).text if each in "▲▼"}


@pytest.mark.parametrize("size", [(60, 20), (80, 24), (109, 33), (110, 34), (203, 61)])
@in_the_app
async def test_every_row_is_filled_exactly_in_every_arrangement(library, size):
    async with playing(library, "heroquest/beyond-the-gate", "set hero-1.name 勇者の名前", size=size) as terminal:
        for keys in ("tab", "escape B", "B x 1 y", "u u"):
            await terminal.press(keys)
            screen = terminal.app.screen
            assert [sum(each.cell_length for each in screen.render_line(y)) for y in range(size[1])] == [
                size[0]
            ] * size[1]


@in_the_app
async def test_a_change_of_theme_recolours_every_cell(library):
    async with playing(library) as terminal:
        dark = {each.style.bgcolor for each in cells(terminal)}
        await terminal.press("colon")
        await terminal.type("dark")
        assert not dark & {each.style.bgcolor for each in cells(terminal)}


@in_the_app
async def test_no_color_is_honoured(library, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with playing(library) as terminal:
        colours = [each.style.color.get_truecolor() for each in cells(terminal) if each.style.color]
        assert all(red == green == blue for red, green, blue in colours)
        assert "Food for Worms" in terminal.text


@in_the_app
async def test_an_open_question_stays_in_sight_through_resizes(library):
    quest = toy.lighthouse()

    @quest.action("z", "Ramble", rule="R")
    def ramble(table):
        for number in range(12):
            table.tell(f"Line {number}. " + "The keeper talks on. " * 5)
        table.ask.yes("awake", "Is anyone awake?")

    game = SessionFile.create(library.folder / "toy.toml", Play(toy.scenario(quest)).session)
    async with Terminal(library, game) as terminal:
        await terminal.press("z")
        for size in ((200, 50), (80, 24), (200, 50)):
            await terminal.pilot.resize_terminal(*size)
            assert "Is anyone awake?" in await terminal.press("home")


@in_the_app
async def test_the_answer_box_takes_keys_after_losing_the_focus(library):
    async with playing(library) as terminal:
        await terminal.press("enter x a d d enter")
        terminal.app.screen.set_focus(None)
        await terminal.type("Bobby")
        assert "extra.bobby" in terminal.view.values


@in_the_app
async def test_the_players_screen_fits_half_a_terminal(library):
    file = playing(library).app.game
    app = watching(library, file.path)
    async with app.run_test(size=(100, 16)):
        assert "Bol'Goreth" in text_of(app)


@in_the_app
async def test_the_page_keys_scroll_the_players_screen(library):
    app = watching(library, playing(library).app.game.path)
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press(*["pagedown"] * 6)
        assert arrows_in(app.screen.query_one(MapPanel)) == {"▲"}


@in_the_app
async def test_the_game_survives_a_resize_to_any_size(library):
    async with playing(library, "heroquest/beyond-the-gate") as terminal:
        before = await terminal.press("B")
        for size in [(1, 1), (3, 60), (200, 2), (59, 19), (300, 90), (80, 24)]:
            await terminal.pilot.resize_terminal(*size)
            await terminal.pilot.pause()
        assert terminal.text == before


def wander(file, rng, moves):
    """Play at random, and stop short of any ending."""
    for _ in range(moves):
        run_line(file, any_command(file.session, rng))
        while question := file.session.view().question:
            run_line(file, f'answer "{any_answer(question, rng)}"')
        if file.session.view().outcome or file.session.view().is_packed_away:
            run_line(file, "undo")


@pytest.mark.parametrize("scenario", SCENARIOS)
@in_the_app
async def test_every_hero_is_on_the_smallest_screen_in_random_positions(library, scenario):
    rng = Random(scenario)
    terminal = playing(library, scenario, heroes=None)
    async with terminal:
        for position in range(4):
            wander(terminal.app.game, rng, 8)
            terminal.app.screen.play.say()
            text = await terminal.press("B" if position == 2 else "")
            heroes = [each for each in terminal.view.units if each.is_hero and terminal.app.screen.play.in_play]
            for unit in heroes:
                [hero] = unit.members
                life = f".* {hero.life}/{hero.full_life}" if hero.full_life else ""
                assert re.search(f"{unit.digit} {re.escape(hero.name[:9])}{life}", text), text


@in_the_app
async def test_the_map_stays_where_it_is_through_the_keys_of_a_wound(library):
    async with playing(library, "descent/food-for-worms", "do condition target=hero-1 condition=poisoned") as terminal:
        rows = terminal.app.screen.query_one(MapPanel).size.height
        for key in ("d", "4", "1", "enter"):
            await terminal.press(key)
            assert terminal.app.screen.query_one(MapPanel).size.height == rows
        assert terminal.app.game.session.history.done[-1].log == "Iron lock takes 1 damage"


@in_the_app
async def test_a_list_gives_the_map_its_rows_back_when_the_command_is_over(library):
    async with playing(library, "heroquest/beyond-the-gate", *DUNGEON) as terminal:
        panel = terminal.app.screen.query_one(MapPanel)
        await terminal.press("d")
        under_the_list = panel.size.height
        await terminal.press("1")
        under_the_amount = panel.size.height
        await terminal.press("enter")
        assert under_the_amount <= under_the_list < panel.size.height


@in_the_app
async def test_a_large_window_has_the_monsters_cards(library):
    async with playing(library, "descent/source-of-sickness", size=(140, 40)) as terminal:
        assert "Cards and rules" in terminal.text
        assert "Speed" in terminal.text


@in_the_app
async def test_the_page_keys_reach_the_cards_beside_a_map(library):
    async with playing(library, size=(140, 34), heroes="4") as terminal:
        [cards] = [each for each in terminal.app.screen.query(AtHandPanel) if each.size]
        assert "There is no more that way" in await terminal.press("pagedown " * 6)
        assert arrows_in(cards) == {"▲"}
        assert "There is no more that way" not in await terminal.press("pageup")


@in_the_app
async def test_a_map_too_short_to_read_is_put_in_words_and_one_key_shows_it(library):
    async with playing(library, "conan/citadel-of-horrors") as terminal:
        assert "Start and exit: 1 Hero 1" in await terminal.press("m 1")
        assert "Where does Hero 1 move to?" in await terminal.press("B")
        panel = terminal.app.screen.query_one(MapPanel)
        drawn = " ".join(each.plain for each in panel.drawing(panel.size).lines)
        assert {"5", "6", "7", "8", "16", "18"} <= set(re.findall("[0-9]+", drawn))


@in_the_app
async def test_the_whole_map_says_how_many_reminders_it_leaves_out(library):
    async with playing(library, "descent/food-for-worms", "do condition target=hero-1 condition=poisoned") as terminal:
        assert re.search(r"[1-9] more: B", await terminal.press("B"))


@in_the_app
async def test_a_panel_with_more_says_so_and_scrolls(library):
    async with playing(library, "heroquest/beyond-the-gate", "do look square=3,3") as terminal:
        top = await terminal.press("left")
        assert "▼" in top
        assert "▲" not in top
        assert "▲" in await terminal.press("pagedown")


@in_the_app
async def test_the_wheel_scrolls_the_panel_under_it(library):
    async with playing(library, "heroquest/beyond-the-gate", "do look square=3,3") as terminal:
        await terminal.press("left")
        panel = terminal.app.screen.query_one(MapPanel)
        for turn, arrows in ((events.MouseScrollDown, {"▲", "▼"}), (events.MouseScrollUp, {"▼"})):
            terminal.app.post_message(turn(None, *panel.content_region.offset, 0, 0, 0, False, False, False))
            await terminal.press("")
            assert arrows_in(panel) == arrows
