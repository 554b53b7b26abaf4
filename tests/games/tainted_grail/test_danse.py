import re

import pytest

from gm_assistant.engine.errors import CommandError
from gm_assistant.engine.model.visibility import Audience
from tests.support import Play

# These routes are made up. The real ones are only on the card.
DOWN = "436 430 405 408"


@pytest.fixture
def game():
    return Play("tainted-grail/red-death", heroes=2).do("go-to-verse", verse=100, danse_location=408)


def everything(game):
    return repr([game.view, game.session.viewer().explanations()]).lower()


def test_each_stage_is_unknown_until_its_verse(game):
    assert "danse" not in everything(Play("tainted-grail/red-death"))
    assert not any(spoiler in everything(game) for spoiler in ("volition", "820", "870", "turn around"))
    with pytest.raises(CommandError) as caught:
        game.send("set volitin 3")
    assert "volition" not in str(caught.value)


def test_no_menu_or_form_names_a_stage_that_is_still_to_come():
    game = Play("tainted-grail/red-death").do("choose-character", character="beor").do("start-encounter", value=3)
    shown = [everything(game)]
    for action in sorted(game.offered):
        game.send(f"do {action}")
        question = game.view.question
        shown.append(repr(question))
        if question and (question.form or question.kind == "number"):
            shown.append(game.session.try_the_form({"verse": "820"}, Audience.GAME_MASTER).result)
        game.send("cancel" if question else "undo")
    assert re.findall("danse|volition|820|870|109", " ".join(shown).lower()) == []


def test_its_place_and_side_are_a_counter_even_off_the_map(game):
    def shown():
        return next(each.shown for each in game.view.counters if each.name == "danse-location")

    assert shown() == "408, Up the City"
    game.do("go-to-verse", verse=820)
    assert shown() == "436, Down the City"


def test_a_danse_that_stays_where_it_is_frightens_nobody(game):
    assert game.do("reveal-location", number=402).do("danse-moves", to=408)["hero-1.terror"] == 0


def test_its_three_actions_are_on_the_menu_of_whoever_is_due(game):
    menus = game.do("go-to-verse", verse=820).do("danse-explore").view.menus
    assert [sum(row.action.startswith("danse") for row in menus[each]) for each in ("hero-1", "hero-2")] == [0, 3]
    assert "first or last" in game.do("danse-turn-around").says


def test_as_a_hazard_it_follows_the_card_and_turns_at_the_end(game):
    assert "Verse 109" in game.next().says
    assert game.do("danse-moves", to=411)["danse-location"] == 411
    game.do("enter-route", route="411, 405").set("other-side", "reversed")
    assert (game.do("danse-moves")["danse-location"], "1 Terror" in game.says) == (405, True)
    assert (game.do("danse-moves")["danse-location"], game["danse-side"]) == (411, "down")


def test_with_no_route_it_moves_on_one_key_and_a_route_can_take_over(game):
    def on_j():
        return next(each.id for each in game.view.actions if each.key == "j")

    assert (game.do(on_j()).asked, "1 Terror" in game.says, "408" in repr((game.view.areas, game.says))) == (
        [],
        True,
        False,
    )
    assert game.do("enter-route", route="408 405 430")["danse-location"] == 405
    assert (game.do(on_j()).asked, game["danse-location"]) == ([], 430)


def test_a_guardian_where_it_is_first_placed_is_discarded(game):
    assert "discard any Guardian" in game.says


def test_a_mistyped_route_is_refused_and_asked_again(game):
    game.send("do enter-route side=up")
    with pytest.raises(CommandError, match="unlike 4o5"):
        game.send("answer 408 4o5")
    assert game.view.question.id == "route"


@pytest.mark.parametrize(("level", "volition"), [("low", 12), ("medium", 9), ("high", 6)])
def test_volition_follows_miasma(game, level, volition):
    game.set("miasma-level", level).do("go-to-verse", verse=820)
    assert (game["volition"], game["danse-location"], game["danse-side"]) == (volition, 436, "down")


def test_travel_is_free_along_the_card_or_on_to_it(game):
    game.do("enter-route", side="down", route=DOWN).do("go-to-verse", verse=820)
    steps = [(game.do("danse-travel", to=to)["volition"], game["acting"][-1]) for to in (430, 436, 411, 412, 405)]
    assert steps == [(12, "2"), (11, "1"), (10, "2"), (9, "1"), (9, "2")]
    assert game.warns("danse-turn-around")
    assert game.do("danse-travel").do("danse-turn-around")["danse-side"] == "up"
    assert ("upside-down" in game.do("danse-explore").says, game["acting"]) == (True, "hero-1")


def test_with_no_route_it_asks_and_zero_points_to_the_event_card(game):
    game.do("go-to-verse", verse=820).set("volition", 1).do("danse-travel", to=430, free=True).do(
        "danse-travel", to=431, free=False
    )
    assert ("Event card" in game.says, game.outcome) == (True, None)
