"""The roller and its odds, by keys."""

from tests.tui.driver import in_the_app, playing


@in_the_app
async def test_an_attack_is_filled_in_changed_and_rolled(library):
    async with playing(library) as terminal:
        assert "Mean 4.33" in await terminal.press("R 2 2")
        text = await terminal.press("tab")
        assert "Defeat" in text
        assert "Miss 16.7%" in text
        assert "blue red" in await terminal.press("0 1 2")
        text = await terminal.press("enter")
        assert "Attack: " in text
        assert "Defence: " in text
        assert "Miss 100%" in await terminal.press("0 2 down down down down down down 1 2")


@in_the_app
async def test_hiding_secrets_hides_the_dread_spells(library):
    async with playing(library, "heroquest/pit-of-dread") as terminal:
        assert "Dominate" in await terminal.press("R shift+tab")
        assert "Stone door" in await terminal.press("escape H R shift+tab")


@in_the_app
async def test_a_full_pool_says_so_once(library):
    async with playing(library, "heroquest/pit-of-dread") as terminal:
        await terminal.press("R")
        await terminal.press("1 " * 23)
        assert [each.message for each in terminal.app._notifications] == ["Pool takes at most 20."]
