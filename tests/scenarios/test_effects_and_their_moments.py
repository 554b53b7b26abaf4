"""An effect ends by every route, and state neither outlives its moment nor is lost with it."""

import pytest

from tests.support import Play

RED_DEATH = "tainted-grail/red-death"


@pytest.mark.parametrize(
    ("action", "answers"),
    [
        ("damage", {"target": "hero-1"}),
        ("fall-into-pit", {"hero": "hero-1"}),
        ("search-treasure", {"note": "hazard"}),
        ("attack", {"attacker": "hero-2", "target": "hero-1", "skulls": 1}),
    ],
)
def test_rock_skin_ends_on_any_damage(action, answers):
    game = (
        Play("heroquest/beyond-the-gate").do("condition", target="hero-1", condition="rock-skin").do(action, **answers)
    )
    assert game["hero-1.body"] == 7
    assert "rock-skin" not in game["hero-1.conditions"]


def test_a_heros_tempest_ends_with_the_turn_that_it_cost():
    game = Play("heroquest/beyond-the-gate").do("condition", target="hero-1", condition="tempest")
    assert game.next()["hero-1.conditions"] == ""


def test_a_dead_units_tile_goes_to_the_end_of_the_river():
    game = Play("conan/depths-of-the-lost-citadel", track_gems=True).do("defeat", target="champion")
    assert (game["baal-pteor.cost"], game["champion.cost"]) == (2, 4)


def test_ferocity_comes_back_from_under_a_mini_encounter_and_its_pile_is_not_stranded():
    game = Play(RED_DEATH).do("start-encounter", value=14).do("pin-trait", trait="ferocity", ferocity=6)
    game.do("add-mini-encounter", value=2).do("pin-trait", trait="ferocity", ferocity=3).do("gain-markers", amount=2)
    assert game.do("victory-check")["ferocity"] == 6
    game.do("gain-markers", amount=4).do("pin-trait", trait="ferocity")
    assert (game["combat-pool"], game["ferocity-pile"]) == (4, 0)


def test_a_trait_does_not_outlast_the_day():
    assert Play(RED_DEATH).do("pin-trait", trait="corrosive").next()["traits"] == ""


def test_staying_is_no_travel_and_the_dead_do_not_act():
    game = Play(RED_DEATH, heroes=3).do("go-to-verse", verse=820).do("danse-travel", to=436, free=False)
    assert (game["volition"], game["acting"]) == (12, "hero-1")
    assert game.do("defeat", target="hero-1")["acting"] == "hero-2"


def test_a_general_who_was_left_on_the_board_moves_on_the_first_turn():
    game = Play("degenerates/rise-of-the-megaverm").do("place-the-general", place="graveyard")
    assert (game["general.distance"], game.next()["general.distance"]) == (3, 2)


def test_a_note_survives_undoing_past_it_but_not_undoing_just_it():
    game = Play("heroquest/beyond-the-gate").do("wandering-monster").run("note Bob owes pizza").run("undo", times=2)
    assert game.next().session.history.last_note() == "Bob owes pizza"
    assert game.run("note Oops").run("undo").next().session.history.last_note() == "Bob owes pizza"
