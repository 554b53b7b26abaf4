"""The panels are painted by hand, so what Textual would do for widgets is checked here."""

import pytest

from tests.tui.driver import in_the_app, playing


def cells(terminal):
    return [segment for strip in terminal.app.screen._compositor.render_strips() for segment in strip]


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
