"""What follows from the app knowing where the party is, and what it carries."""

import pytest

from gm_assistant.engine.views.maps.text import as_text
from tests.support import Play

BITS = "degenerates/blow-them-to-bits"


def test_a_rival_in_the_partys_space_is_fought_in_the_encounter_phase():
    game = Play(BITS)
    game.do("travel", to=game["emissary.place"]).until("encounter", danger_card="even")
    assert game.view.round == 1
    assert "Now fight the Emissary" in game.says


def test_packing_away_lists_the_tracked_board_itself():
    game = Play(BITS, track_board=True).do("travel", to="witch-hill").set("danger.hell-pit", 6).set("doom-red", 1)
    assert {"party", "levels", "doom"}.isdisjoint(game.do("pack-away").asked)
    for line in ("The party's space: Witch Hill", "Levels: Hell Pit Danger 6; the rest as printed", "Doom: 1 red"):
        assert line in game.says


def test_the_net_that_caught_the_spiker_is_gone_before_the_king_gives_his():
    game = Play("degenerates/serve-the-scroglin-king", heroes=1, purple_die=5).do("give-item", item="Hunting Net")
    game.do("explore-clue", clue=1).do("spiker-destroyed")
    assert "clues" not in [each.name for each in game.view.pools]
    assert "cost" not in game.do("rest-with-king").asked
    assert game["hero-1.items"].count("Hunting Net") == 1


def test_adventurers_have_the_first_digits():
    assert [each.digit for each in Play(BITS, heroes=2).set("sheets", True).view.units if each.is_hero] == ["1", "2"]


@pytest.mark.parametrize(("level", "board"), [("sheets", False), ("board", True)])
def test_set_up_picks_the_adventurers_and_how_much_to_track(level, board):
    game = Play(BITS, pick_from_lists=True, heroes=1, plays="void-witch", tracking=level)
    assert (game["hero-1.name"], game["hero-1.mag"], game["track-board"]) == ("Void Witch", 9, board)
    assert (game.view.pieces["hero-1"].digit, game.view.pieces["king"].digit) == ("1", "2")


def test_with_no_names_there_are_no_figures_and_one_can_still_be_picked_from_the_menu():
    game = Play(BITS, pick_from_lists=True)
    assert "hero-1" not in game.view.pieces
    assert "choose-character" in [each.action for each in game.view.quest_menu]


@pytest.mark.parametrize(("plays", "name"), [("void-witch", "Void Witch"), ("skip", None)])
def test_a_campaign_asks_for_its_party_only_once(plays, name):
    game = Play("degenerates/campaign", pick_from_lists=True, heroes=1, plays=plays)
    game.do("offering").do("rest-with-king").run("do next-quest pick-from-lists=yes")
    assert (game.asked, game["hero-1.name"]) == ([], name)


def test_m_moves_the_party_unless_it_is_in_a_counters_menu():
    game = Play(BITS).set("sheets", True)
    assert [each.id for each in game.view.actions if each.key == "m"] == ["travel"]
    for figure, space in (("wanderer", "witch-hill"), ("hero-1", "ghostgate")):
        [row] = [each for each in game.view.menus[figure] if each.key == "m"]
        game.run(row.line, to=space)
    assert (game["wanderer.place"], game["party.place"]) == ("witch-hill", "ghostgate")


@pytest.mark.parametrize(("tracked", "drawn"), [(False, "party King"), (True, "Tower Island 0 [party King]")])
def test_pieces_are_in_brackets_once_the_map_has_levels(tracked, drawn):
    assert drawn in "".join(as_text(Play(BITS, track_board=tracked).view.graph))


def test_travel_lists_the_neighbours_first_goes_onward_and_warns_of_a_long_way():
    game = Play(BITS).do("travel", to="fishmonger-camp")
    assert "A party travels 1 space" in Play(BITS).do("travel", to="hell-pit").says
    game.session.offer_lists()
    game.send("do travel")
    question = game.view.question
    choices = {each.id: each for each in question.choices}
    assert (question.choices[0].detail, question.default) == ("1 space away", "graveyard-fishmonger-camp-road")
    assert (choices["graveyard"].detail, choices["graveyard"].warning) == ("2 spaces away, by Force March", None)
    game.send("answer hell-pit")
    assert "A party travels 1 space" in game.view.question.text
    game.send("answer yes")
    assert game["party.place"] == "hell-pit"


def test_the_wanderer_is_approached_or_escapes_only_where_the_party_may_be():
    def on_its_menu(game):
        return {each.action for each in game.view.menus["wanderer"]} & {"approach-wanderer", "wanderer-escapes"}

    assert on_its_menu(Play(BITS)) == set()
    assert len(on_its_menu(Play(BITS).do("travel", to="sunken-village"))) == 2


def test_hp_is_asked_for_in_capitals():
    game = Play(BITS)
    game.send("do damage target=emissary")
    assert game.view.question.text == "How many HP does Emissary have when unhurt?"
