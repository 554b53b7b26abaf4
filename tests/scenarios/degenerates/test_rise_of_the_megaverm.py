import pytest

from tests.support import Play


def start(passed=2, **given):
    return Play("degenerates/rise-of-the-megaverm", heroes=3, passed=passed, failed=1, **given).do(
        "win-fight", times=2, meat=4
    )


def assault(game, roll):
    return game.do("move", target="megaverm", to="bruttelburg", assault_roll=roll)


@pytest.mark.parametrize(("reading", "bait", "perilous"), [("one-removed", 1, 0), ("all-eaten", 0, 2)])
def test_a_tied_ritual_needs_bait_at_dusk_falls(reading, bait, perilous):
    game = start(passed=1, summoning_bait=reading)
    assert (game["megaverm-in-play"], game["meat"]) == (False, 6)
    game.do("drop-bait", times=2, place="dusk-falls", override=True).next()
    assert (game["megaverm.place"], game["meat"], game["bait"], game["perilous"]) == ("dusk-falls", 4, bait, perilous)


def test_it_makes_for_the_nearest_bait_and_eats_it_all():
    game = (
        start()
        .do("drop-bait", place="hunt-lodge")
        .do("drop-bait", times=2, place="black-tree", override=True)
        .until("map-action", times=2)
    )
    assert (game["megaverm.place"], game["perilous"], game["megaverm.distance"]) == ("black-tree", 2, 2)
    assert game.set("meat", 0).warns("drop-bait")


def test_equally_near_baits_are_decided_by_a_die():
    game = start().do("drop-bait", place="ghostgate").do("drop-bait", place="fishmonger-camp", override=True)
    assert game.next(bait="fishmonger-camp")["megaverm.place"] == "fishmonger-camp"


@pytest.mark.parametrize(("reading", "perilous"), [("lost", 0), ("kept", 1)])
def test_a_failed_assault_lowers_the_town_and_a_tie_wins_the_next(reading, perilous):
    game = assault(start(perilous=1, failed_assault=reading), 3)
    assert (game.outcome, game["town-level"], game["perilous"], game["megaverm-in-play"]) == (None, 4, perilous, False)
    assert assault(game.do("drop-bait", place="dusk-falls").until("map-action"), 4).outcome == "victory"


@pytest.mark.parametrize(
    ("rulings", "roll", "outcome"),
    [({}, 4, "victory"), ({"city_bait": "too-late"}, 4, None), ({"town_lowered": "before"}, 3, "victory")],
)
def test_bait_in_the_city_and_the_town_level(rulings, roll, outcome):
    assert assault(start(**rulings).do("drop-bait", place="bruttelburg"), roll).outcome == outcome


def test_by_ruling_the_assault_waits_for_the_end_of_the_turn():
    game = assault(start(assault_time="end-of-turn"), 6)
    assert (game.outcome, game.next(assault_roll=6).outcome) == (None, "victory")


def test_the_verm_moves_first_and_the_general_kills_it_and_then_the_king():
    game = (
        start()
        .until("map-action", clue_card="witch-hill")
        .do("move", target="general", to="hunt-lodge-black-tree-path")
    )
    game.do("move", target="megaverm", to="black-tree-dusk-falls-path").do("drop-bait", place="black-tree").until(
        "map-action"
    )
    assert (game["megaverm-in-play"], game["perilous"], game["general.target"], game.outcome) == (
        False,
        0,
        "king",
        None,
    )
    assert game.until("map-action", times=3).outcome == "defeat"


def test_a_step_that_would_set_something_off_can_be_corrected_first():
    game = start().do("drop-bait", place="ghostgate").next(confirm_move=False, to="black-tree-dusk-falls-path")
    assert (game["bait"], game["perilous"], game["megaverm.place"]) == (1, 0, "black-tree-dusk-falls-path")


def test_a_general_left_on_the_board_moves_on_the_first_turn():
    game = start(passed=0).run("undo", times=3).do("place-the-general", place="hunt-lodge").next(2)
    assert (game["general.target"], game["general.distance"]) == ("king", 4)
