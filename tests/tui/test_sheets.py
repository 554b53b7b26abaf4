"""The sheet screen."""

from gm_assistant.engine.model.visibility import Audience
from gm_assistant.engine.views.sheets import pages
from tests.support import Play
from tests.tui.driver import in_the_app, playing


@in_the_app
async def test_a_hero_s_sheet_shows_an_item_with_its_numbers(library):
    async with playing(library, "heroquest/tumultuous-halls", "do give-item hero=hero-1 item=helmet") as terminal:
        assert "Helmet" in await terminal.press("C")
        assert "Helmet" not in await terminal.press("tab")


@in_the_app
async def test_plus_and_minus_adjust_the_marked_row_whatever_the_filter_holds(library):
    async with playing(library, "heroquest/tumultuous-halls") as terminal:
        await terminal.press("C b o d minus minus")
        assert terminal.view.values["hero-1.body"] == 6
        await terminal.press("z z plus backspace backspace b o d plus")
        assert terminal.view.values["hero-1.body"] == 7


@in_the_app
async def test_a_long_list_of_items_is_never_cut_off(library):
    items = [f"Keepsake{each}" for each in range(14)]
    async with playing(library, "descent/ghost-town", f'set hero-1.items "{", ".join(items)}"') as terminal:
        for keys in ("C", "down down down"):
            text = await terminal.press(keys)
            assert all(each in text for each in items)


def test_a_campaigns_number_for_a_seat_is_on_that_heros_page():
    play = Play("descent/mini-campaign", heroes=3)
    found = {
        page.figure: [each.name for each in page.values if "-spent" in each.name and "overlord" not in each.name]
        for page in pages(play.session.viewer(Audience.GAME_MASTER))
    }
    assert found["hero-2"] == ["campaign.hero-2-spent"]
    assert "campaign.hero-2-spent" not in found[None]
