"""Picking a figure and then an action, filling a form in, and mending an old slip, all by keys."""

import pytest

from tests.tui.driver import Terminal, in_the_app, playing

GHOST_TOWN = "descent/ghost-town"
ARMED = ("do choose-class hero=hero-1 class=berserker",)


def a_party(library, *lines):
    return playing(library, GHOST_TOWN, *ARMED, *lines, names="Grisban,Jain,Leoric")


@in_the_app
async def test_a_digit_opens_a_card_and_changes_nothing(library):
    async with a_party(library) as terminal:
        before = terminal.view
        screen = await terminal.press("5")
        assert all(each in screen for each in ("Harpies", "Fly: it ignores enemies", "a Attack"))
        await terminal.press("escape")
        assert terminal.view == before


@pytest.mark.parametrize("keys", ["1 d 3 enter", "d 1 3 enter", "enter 1 d 3 enter"])
@in_the_app
async def test_the_figure_may_come_before_the_letter_or_after_it_or_after_a_spare_enter(library, keys):
    async with a_party(library) as terminal:
        await terminal.press(keys)
        assert terminal.view.values["hero-1.health"] == 11


@in_the_app
async def test_a_spare_enter_does_nothing(library):
    async with a_party(library) as terminal:
        before = terminal.view
        await terminal.press("enter enter enter")
        assert terminal.view == before


@in_the_app
async def test_a_shared_letter_lists_the_quests_action_first(library):
    async with a_party(library) as terminal:
        assert "1▸Search a body" in await terminal.press("1 s")


@in_the_app
async def test_the_sum_is_shown_before_enter_and_an_arrow_changes_the_surge(library):
    async with a_party(library) as terminal:
        assert "3 hearts + 1 (surge) − 1 shield = 3" in await terminal.press("1 a 5 0 3 1 1")
        assert terminal.view.values["elite-harpy.health"] == 5
        assert "3 hearts − 1 shield = 2" in await terminal.press("left")
        await terminal.press("enter")
        assert terminal.view.values["elite-harpy.health"] == 3


@in_the_app
async def test_r_rolls_what_has_not_been_typed_and_enter_keeps_that_roll(library):
    async with a_party(library) as terminal:
        await terminal.press("1 a 5 0 4 0 r")
        hearts, _, shields = (int(each.value) for each in terminal.app.screen.play.answering.fields)
        await terminal.press("enter")
        assert (hearts, terminal.view.values["elite-harpy.health"]) == (4, 5 - (4 - shields))


@in_the_app
async def test_plus_heals_no_further_than_the_maximum(library):
    async with a_party(library, "do damage target=hero-1 amount=1") as terminal:
        assert "can go no higher" in await terminal.press("1 plus plus")
        assert terminal.view.values["hero-1.health"] == 14


@in_the_app
async def test_the_palette_finds_a_potion_by_a_players_word(library):
    held = ("do draw-search-card hero=hero-2 card=health-potion", "do damage target=hero-2 amount=4")
    async with a_party(library, *held) as terminal:
        await terminal.press("colon")
        await terminal.type("drink")
        await terminal.press("enter")
        assert terminal.view.values["hero-2.health"] == 8


@pytest.mark.parametrize(("keys", "health"), [("1", 14), ("2 enter 5 enter", 9)], ids=["taken out", "entered again"])
@in_the_app
async def test_an_old_slip_is_mended_from_the_log_and_one_undo_puts_it_back(library, keys, health):
    async with a_party(library) as terminal:
        await terminal.press(f"d 1 3 enter d 2 2 enter L down enter {keys}")
        assert [terminal.view.values[f"hero-{each}.health"] for each in (1, 2)] == [health, 6]
        await terminal.press("u")
        assert [terminal.view.values[f"hero-{each}.health"] for each in (1, 2)] == [11, 6]


@in_the_app
async def test_a_reminder_is_whole_once_and_then_folded(library, monkeypatch):
    monkeypatch.setattr("gm_assistant.tui.play.state.HASTY_S", 0)
    async with a_party(library) as terminal:
        assert "takes 2 actions" in terminal.text
        screen = await terminal.press("space space")
        assert "takes 2 actions" not in screen
        assert "2 earlier reminders" in screen
        assert "takes 2 actions" in await terminal.press("M down")


@in_the_app
async def test_a_hero_is_ticked_off_only_once_another_acts(library):
    async with a_party(library) as terminal:
        assert "▶ 1 Grisban" in await terminal.press("1 r")
        assert "✓ 1 Grisban" in await terminal.press("2 r")


@in_the_app
async def test_a_long_list_opens_at_its_digits_with_the_default_in_sight(library):
    async with Terminal(library) as terminal:
        await terminal.press("5 1 enter")
        choices = terminal.view.question.choices
        assert f"1 {choices[0].label}" in terminal.text
        assert f"▸{choices[-1].label}" in terminal.text


@in_the_app
async def test_u_filters_a_list_and_clearing_the_filter_brings_the_default_back(library):
    async with playing(library, "descent/source-of-sickness") as terminal:
        await terminal.press("m 1")
        default = terminal.app.screen.play.answering.marked_choice
        assert "▸Underground lake" in await terminal.press("u n d")
        await terminal.press("escape")
        assert terminal.app.screen.play.answering.marked_choice == default


@in_the_app
async def test_packing_away_is_one_screen_and_its_secret_stays_covered(library):
    async with a_party(library) as terminal:
        screen = await terminal.press("P tab tab tab D a s h tab enter")
        assert terminal.view.is_packed_away
        assert ("Dash" in screen, "Secret notes" in screen) == (False, True)
        assert "does nothing" not in await terminal.press("enter n")
        assert "Dash" in await terminal.press("enter y")


@in_the_app
async def test_a_step_too_long_for_the_border_is_told_whole(library):
    async with playing(library, "degenerates/blow-them-to-bits", "do choose-character hero=hero-1") as terminal:
        text = await terminal.press("1 1 t 9 tab tab 1 enter")
        luck = terminal.view.values["hero-1.luck"]
        assert f"Luck goes from {luck - 1} to {luck}" in " ".join(text.replace("│", "").split())


@in_the_app
async def test_a_tab_after_each_die_skips_no_field(library):
    async with playing(library, names="Grisban,Jain") as terminal:
        await terminal.press("1 a 6 0 3 tab 0 tab 1 enter")
        assert terminal.view.values["elite-zombie.health"] == 4


@in_the_app
async def test_a_list_that_cuts_a_card_has_the_marked_one_in_full(library):
    async with playing(library, "descent/food-for-worms", "do choose-class hero=hero-1 class=berserker") as terminal:
        await terminal.press("colon")
        assert "stand up or are revived" in " ".join(
            (await terminal.type("do learn hero=hero-1")).replace("│", "").split()
        )


@in_the_app
async def test_y_after_the_dice_ticks_a_card(library):
    async with playing(
        library, "descent/food-for-worms", 'set hero-1.items "Wooden Shield"', names="Grisban"
    ) as terminal:
        await terminal.press("6 a 1 1 3 1 1 y enter")
        assert terminal.view.values["hero-1.exhausted"] == "Wooden Shield"
