"""Input that cannot slip."""

import pytest
from textual import events
from textual.widgets import Input, OptionList

from tests.tui.driver import END_BY_HAND, in_the_app, playing


@in_the_app
async def test_a_number_waits_for_enter_so_the_name_after_it_is_not_run_as_keys(library):
    async with playing(library, "descent/mini-campaign") as terminal:
        await terminal.press(f"{END_BY_HAND} t 1 1 0 0")
        assert terminal.view.question.kind == "number"
        await terminal.press("enter")
        await terminal.type("Iron Spear")
        assert "Iron Spear" in terminal.app.game.session.history.done[-1].log


@pytest.mark.parametrize("typed", ["sun stone", "2.5", "1o0", "sUn"])
@in_the_app
async def test_whatever_is_not_a_number_stays_in_the_box_and_is_refused(library, typed):
    async with playing(library, "descent/mini-campaign") as terminal:
        await terminal.press(f"{END_BY_HAND} t 2")
        steps = terminal.view.step
        assert "does not fit here. esc clears it" in await terminal.type(typed)
        assert (terminal.view.step, terminal.view.question.id) == (steps, "amount")


@pytest.mark.parametrize(
    ("scenario", "keys"),
    [
        ("degenerates/blow-them-to-bits", "m s u n k e n space v enter y w"),
        ("tainted-grail/red-death", "v"),
        ("tainted-grail/red-death", "e"),
        ("heroquest/beyond-the-gate", "p enter enter a 4 1"),
        ("descent/mini-campaign", f"{END_BY_HAND} t 2"),
        ("descent/mini-campaign", f"{END_BY_HAND} t 1"),
        ("descent/mini-campaign", f"{END_BY_HAND} b up enter z enter 1"),
    ],
)
@in_the_app
async def test_enter_alone_invents_no_roll_no_sum_and_no_number_from_a_card(library, scenario, keys):
    async with playing(library, scenario, heroes=None) as terminal:
        await terminal.press(keys)
        asked = terminal.view.question
        assert "Type the number first" in await terminal.press("enter")
        assert terminal.view.question == asked


@in_the_app
async def test_a_doubled_space_after_the_rewards_stops_at_the_checklist(library, monkeypatch):
    monkeypatch.setattr("gm_assistant.tui.play.state.HASTY_S", 600)
    async with playing(library, "descent/mini-campaign") as terminal:
        await terminal.press(END_BY_HAND)
        while terminal.view.question:
            await terminal.press("enter")
        await terminal.press("space")
        while terminal.view.question:
            await terminal.press("enter")
        assert "when the board is laid out" in await terminal.press("space")
        assert terminal.view.phase == "setup"


@in_the_app
async def test_redo_does_not_confirm_a_warning_about_undo(library):
    async with playing(library) as terminal:
        assert "Press u again" in await terminal.press("a 1 5 u")
        await terminal.press("U")
        assert terminal.view.question is not None


@in_the_app
async def test_a_dialog_takes_a_click_on_enter(library):
    async with playing(library) as terminal:
        await terminal.press("N h i")
        box = terminal.app.screen.query_one(".dialog")
        await terminal.pilot.click(box, offset=(box.region.width - 20, box.region.height - 1))
        await terminal.press("")
        assert terminal.app.game.session.history.last_note() == "hi"


@in_the_app
async def test_the_page_keys_turn_a_long_list(library):
    async with playing(library, "conan/citadel-of-horrors") as terminal:
        assert "Area 33" not in await terminal.press("m 1")
        assert "Area 33" in await terminal.press("pagedown")
        assert "▸Start and exit" in await terminal.press("pageup")


@in_the_app
async def test_healing_marks_a_wounded_hero_and_logs_what_was_regained(library):
    async with playing(library, "heroquest/beyond-the-gate", "do damage target=hero-2 amount=2") as terminal:
        assert "Dwarf is healed by 2" in await terminal.press("w h enter 5 enter")
        assert "Elf regains nothing" in await terminal.press("h 3 enter")


@in_the_app
async def test_healing_does_not_point_out_which_monster_is_wounded(library):
    async with playing(library) as terminal:
        await terminal.press("h")
        unhurt = terminal.view.question.default
        await terminal.press("escape d 6 2 1 enter h")
        assert terminal.view.values["zombie-2.health"] == 2
        assert terminal.view.question.default == unhurt


@in_the_app
async def test_a_few_numbers_are_a_list_that_takes_a_digit_at_once(library):
    async with playing(library, "descent/food-for-worms", "undo", "undo") as terminal:
        assert terminal.view.question.id == "heroes"
        await terminal.press("4")
        assert terminal.view.question.id != "heroes"


@in_the_app
async def test_a_figure_has_one_digit_in_the_turn_order_and_every_picker_even_after_a_death(library):
    async with playing(library, "heroquest/proven-worthy") as terminal:
        assert "1 Barbarian" in terminal.text
        await terminal.press("k 5 d 1 2 enter k 6")
        values = terminal.view.values
        assert (values["hero-1.body"], values["goblin-1.status"], values["goblin-2.status"]) == (
            6,
            "defeated",
            "defeated",
        )


@in_the_app
async def test_a_filter_takes_spaces_and_ranks_a_whole_name_first(library):
    async with playing(library, "degenerates/blow-them-to-bits") as terminal:
        await terminal.press("m")
        await terminal.pilot.press(*"holy order")
        assert terminal.app.screen.play.answering.marked_choice.label == "Holy Order"
        await terminal.press("escape")
        await terminal.pilot.press(*"crossroads")
        assert terminal.app.screen.play.answering.marked_choice.label == "Crossroads"


@in_the_app
async def test_caps_lock_answers_a_question_and_is_hinted_at(library):
    async with playing(library) as terminal:
        await terminal.press("space N")
        assert terminal.view.values["clock"] == 1
        assert "Caps Lock" in await terminal.press("D")


@in_the_app
async def test_showing_secrets_takes_a_second_key(library):
    async with playing(library) as terminal:
        assert "secrets hidden" in await terminal.press("H H")
        assert "secrets hidden" not in await terminal.press("y")


@in_the_app
async def test_a_doubled_space_keeps_the_news_of_the_turn_that_it_passed(library, monkeypatch):
    monkeypatch.setattr("gm_assistant.tui.play.state.HASTY_S", 600)
    async with playing(library, "descent/three-heads-one-mind", size=(140, 40)) as terminal:
        await terminal.press("space")
        missed = terminal.view.prompts[0]
        text = await terminal.press("space")
        assert missed not in terminal.view.prompts
        assert missed.text[:40] in text


@in_the_app
async def test_a_key_that_would_throw_away_a_fight_warns_first(library):
    fight = ("do start-encounter value=8", "do gain-markers amount=3")
    async with playing(library, "tainted-grail/red-death", *fight, heroes=None) as terminal:
        for keys in ("space", "e 2"):
            await terminal.press(keys)
            assert terminal.view.question.id == "override"
            await terminal.press("escape")
        assert terminal.view.round == 1


@in_the_app
async def test_the_miasma_shows_its_level_and_plus_carries_it_into_the_next(library):
    lines = ("do reveal-miasma", "set miasma-dial 8")
    async with playing(library, "tainted-grail/red-death", *lines, heroes=None) as terminal:
        assert "Low 8" in terminal.text
        assert "Medium 1" in await terminal.press("tab plus")


@in_the_app
async def test_a_modifier_alone_or_in_a_chord_is_not_a_command(library):
    async with playing(library, "descent/food-for-worms", "set clock 2") as terminal:
        assert "Caps Lock" in await terminal.press("D")
        terminal.app.post_message(events.Key("left_shift", None))
        assert "Caps Lock" in await terminal.press("")
        terminal.app.post_message(events.Key("alt+u", "u"))
        await terminal.press("")
        assert terminal.view.values["clock"] == 2


@in_the_app
async def test_a_click_does_what_the_key_does(library):
    async with playing(library) as terminal:
        assert "Who takes damage?" in await terminal.click("Damage")
        await terminal.press("escape")
        await terminal.click("space Next")
        assert terminal.view.question.id == "cart-occupied"
        await terminal.press("n")
        await terminal.click("Undo")
        assert terminal.view.phase == "heroes"
        assert "▸Cart sinking" in await terminal.click("Cart sinking")


@in_the_app
async def test_a_name_may_be_typed_with_its_capital(library):
    async with playing(library, "heroquest/beyond-the-gate") as terminal:
        await terminal.press("k E l enter")
        assert terminal.view.values["hero-3.status"] == "defeated"


@in_the_app
async def test_a_refused_number_does_not_stay_in_front_of_the_next(library):
    async with playing(library, "heroquest/beyond-the-gate") as terminal:
        assert "from 0 to 99" in await terminal.press("d 1 2 0 0 enter")
        await terminal.press("2 enter")
        assert terminal.view.values["hero-1.body"] == 6


@in_the_app
async def test_an_activation_token_keeps_its_digit_when_another_unit_dies(library):
    async with playing(library, "conan/on-the-edge") as terminal:
        assert "6 Deep Ones" in await terminal.press("o")
        await terminal.press("escape k 5")
        assert terminal.view.values["champion.status"] == "defeated"
        assert "6 Deep Ones" in await terminal.press("o")


def a_click(terminal, words):
    """A click on `words`, as a terminal reports it."""
    y, line = next((y, line) for y, line in enumerate(terminal.text.splitlines()) if words in line)
    x = line.index(words)
    return [kind(None, x, y, 0, 0, 1, False, False, False) for kind in (events.MouseDown, events.MouseUp)]


@pytest.mark.parametrize("typed", ["z", "zz", "e", "eeee"])
@in_the_app
async def test_a_click_in_the_same_burst_as_a_filter_runs_no_row(library, typed):
    async with playing(library) as terminal:
        before = terminal.view
        await terminal.press("colon")
        for event in (*(events.Key(each, each) for each in typed), *a_click(terminal, "Damage")):
            terminal.app.post_message(event)
        await terminal.press("")
        assert terminal.view == before
        assert terminal.app.screen.query_one(Input).value == typed


@in_the_app
async def test_a_click_after_the_keys_have_taken_effect_runs_its_row(library):
    async with playing(library) as terminal:
        await terminal.press("colon n o t e")
        for event in a_click(terminal, "Write a note"):
            terminal.app.post_message(event)
        assert "It goes in the game master's log" in await terminal.press("")


@in_the_app
async def test_a_row_that_is_picked_as_the_list_is_filtered_is_the_one_that_runs(library):
    async with playing(library) as terminal:
        await terminal.press("colon")
        palette = terminal.app.screen
        rows = palette.query_one(OptionList)
        rows.highlighted = next(at for at, each in enumerate(rows.options) if "Write a note" in each.prompt.plain)
        rows.action_select()
        palette.typed("zz")
        assert "It goes in the game master's log" in await terminal.press("")


@pytest.mark.parametrize("shift", ["ctrl+@", "ctrl+space"])
@in_the_app
async def test_the_shift_that_windows_reports_does_not_cancel_a_second_q(library, shift):
    async with playing(library, "heroquest/beyond-the-gate") as terminal:
        warned = await terminal.press("p o 2 Q")
        assert "Press Q again" in warned
        assert await terminal.press(shift) == warned
        await terminal.press("Q")
        assert terminal.app.return_code == 0


@in_the_app
async def test_a_warning_goes_when_the_key_that_it_names_stops_working(library):
    async with playing(library) as terminal:
        assert "Press y" in await terminal.press("H H")
        assert "Press y" not in await terminal.press("question_mark escape")


@in_the_app
async def test_a_menu_stays_for_the_page_keys(library):
    async with playing(library) as terminal:
        assert "Rampage" in await terminal.press("5 pagedown pageup pageup")
        assert "Rampage" not in await terminal.press("escape")
