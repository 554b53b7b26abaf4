import pytest

from tests.support import Play


def start(heroes=3, **given):
    return Play("descent/source-of-sickness", heroes=heroes, **given)


@pytest.mark.parametrize(("heroes", "best"), [(2, 19), (3, 20), (4, 21)])
def test_the_best_case_counts_the_worms(heroes, best):
    assert start(heroes)["best-case"] == best


def test_the_overlord_wins_at_ten():
    game = start().do("deliver", times=2, what="villager").do("deliver", times=2, what="barrel").do("worm-leaves")
    assert (game["score"], game["best-case"]) == (7, 20)
    assert game.warns("deliver", what="talisman")
    assert game.do("find-talisman", by="bolgoreth").do("deliver", what="talisman").outcome == "overlord"
    assert game.rewards == {("overlord", "Omen of Rot"), ("overlord", "Incurable")}


@pytest.mark.parametrize(("reading", "score"), [("none", 0), ("two", 2)])
def test_a_villager_becomes_a_worm(reading, score):
    game = start(worm_points=reading).next(villager_to_worm=True)
    assert (game["score"], game["villagers"], game["plague-worm-2.health"]) == (score, 4, 6)


def test_with_four_heroes_new_worms_keep_to_the_limit():
    game = start(4)
    assert game.next().asked == []
    assert game.do("defeat", target="plague-worm-1").until("overlord").asked == ["villager-to-worm"]


def test_the_heroes_win_once_ten_is_out_of_reach():
    game = start(4).do("destroy-barrel", times=5)
    assert game.warns("cure-villager")
    game.do("find-talisman", by="hero").do("cure-villager", times=3)
    assert (game["best-case"], game.outcome) == (10, None)
    assert game.do("defeat", target="elite-plague-worm").outcome == "heroes"
    assert game.rewards == {("heroes", "Talisman of Health"), ("heroes", "Panacea")}


def test_the_heroes_win_by_leaving_once_all_ten_tokens_are_gone():
    game = start(hopeless="declared").do("find-talisman", by="hero").do("destroy-barrel", times=5)
    assert game.do("cure-villager", times=4).warns("leave")
    assert game.do("cure-villager").outcome is None
    assert game.do("leave").outcome == "heroes"


@pytest.mark.parametrize(("reading", "best"), [("counts", 20), ("safe", 17)])
def test_a_held_talisman_in_the_best_case(reading, best):
    game = start(held_talisman=reading).do("find-talisman", by="hero", hero="hero-2")
    assert game["best-case"] == best
    assert game.do("defeat", target="hero-1")["talisman"] == "hero"
    assert (game.do("defeat", target="hero-2")["talisman"], game["best-case"]) == ("dropped", 20)


def test_bolgoreth_drops_everything_scores_nothing_and_gets_up():
    game = (
        start().set("barrels", 1).do("find-talisman", by="bolgoreth").do("pick-up", target="bolgoreth", what="barrel")
    )
    assert game.warns("destroy-barrel")
    game.do("defeat", target="bolgoreth")
    assert (game["talisman"], game["score"], game["bolgoreth.markers"]) == ("dropped", 0, "")
    assert game.do("stand-up", hearts=4)["bolgoreth.health"] == 4


def test_a_talisman_set_by_hand_follows_its_bearer():
    game = start().do("find-talisman", by="hero").set("talisman", "bolgoreth")
    assert game.do("defeat", target="hero-1")["talisman"] == "bolgoreth"
    assert game.set("talisman", "hero", hero="hero-2").do("defeat", target="hero-2")["talisman"] == "dropped"
