"""The sheet screen."""

from tests.tui.driver import in_the_app, playing


@in_the_app
async def test_a_hero_s_sheet_shows_an_item_with_its_numbers(library):
    async with playing(library, "heroquest/tumultuous-halls", "do give-item hero=hero-1 item=helmet") as terminal:
        assert "Helmet" in await terminal.press("C")
        assert "Helmet" not in await terminal.press("tab")
