import pytest

from gm_assistant.engine.model.visibility import Audience
from tests.support import Play


@pytest.fixture
def game():
    return Play("conan/depths-of-the-lost-citadel", track_gems=True)


def zones(game, figure="hero-1"):
    return tuple(game[f"{figure}.{zone}"] for zone in ("reserve", "fatigue", "wounds"))


def test_nothing_about_gems_is_tracked_unless_asked_for():
    game = Play("conan/on-the-edge")
    assert (game["hero-1.reserve"], {"stance", "spend-gems", "activate-tile"} & game.offered) == (None, set())


@pytest.mark.parametrize(
    ("scenario", "heroes", "tired"), [("on-the-edge", 4, 2), ("citadel-of-horrors", 3, 4), ("citadel-of-horrors", 4, 5)]
)
def test_heroes_start_tired(scenario, heroes, tired):
    assert zones(Play(f"conan/{scenario}", heroes=heroes, track_gems=True, hero_1="conan")) == (11 - tired, tired, 0)


def test_damage_takes_fatigue_first_and_the_last_gem_kills(game):
    assert zones(game.do("stance", hero="hero-1", stance="aggressive")) == (9, 2, 0)
    assert game.warns("stance", hero="hero-1")
    assert zones(game.do("damage", target="hero-1", amount=3)) == (8, 0, 3)
    assert zones(game.do("heal", target="hero-1", amount=2)) == (10, 0, 1)
    assert game.do("damage", target="hero-1", amount=10)["hero-1.status"] == "defeated"


@pytest.mark.parametrize(("stance", "recovered"), [("aggressive", 3), ("cautious", 6)])
def test_a_dead_comrade_adds_to_recovery(game, stance, recovered):
    game.do("defeat", target="hero-2").do("spend-gems", hero="hero-1", amount=7)
    assert game.warns("spend-gems", hero="hero-1", amount=1)
    assert game.do("stance", hero="hero-1", stance=stance)["hero-1.reserve"] == recovered


def test_a_zone_set_by_hand_changes_the_total(game):
    assert game.set("hero-1.reserve", 9)["hero-1.life"] == 13


def test_tiles_cost_their_position_and_go_to_the_end(game):
    game.next().do("activate-tile", tile="champion")
    assert (game["overlord.reserve"], game["overlord.fatigue"], game["champion.cost"], game["baal-pteor.cost"]) == (
        4,
        2,
        4,
        2,
    )
    assert "choice" in game.do("activate-tile", tile="event").asked
    assert game.warns("activate-tile", tile="deep-ones")
    assert game.view.areas[-1].tokens == (
        "Deep Ones costs 1",
        "Baal-pteor costs 2",
        "Champion costs 3",
        "Event costs 4",
    )
    assert zones(game.do("alchemy"), "winged-one") == (6, 4, 1)


def test_one_form_spends_and_recovers(game):
    assert zones(game.do("change-tracks", hero="hero-1", fatigue=3)) == (4, 7, 0)
    assert zones(game.do("change-tracks", hero="hero-1", reserve=2, life=-1, poison=1)) == (6, 4, 1)
    assert game["hero-1.poison"] == 1
    assert game.warns("change-tracks", hero="hero-1", fatigue=7)
    game.do("change-tracks", hero="all", fatigue=1).do("change-tracks", hero="overlord", fatigue=2)
    assert (game["hero-1.reserve"], game["hero-2.reserve"], game["overlord.reserve"]) == (5, 4, 1)


def test_the_form_shows_the_zones_that_it_will_leave(game):
    game.send("do change-tracks hero=hero-1")
    form = game.session.try_the_form({"fatigue": "1", "life": "-6"}, Audience.GAME_MASTER)
    assert form.result == "Conan the Pirate: Reserve 7 → 5, Fatigue 4 → 0, Wound 0 → 6"
    game.send("cancel")
    assert zones(game.do("change-tracks", hero="hero-1", fatigue=1, life=-6)) == (5, 0, 6)


def test_gems_can_be_taken_up_in_mid_game():
    game = Play("conan/depths-of-the-lost-citadel").do("damage", target="hero-1", amount=2).do("start-tracking-gems")
    assert (zones(game), zones(game, "winged-one"), game["overlord.reserve"]) == ((7, 2, 2), (7, 4, 0), 3)


def test_the_cards_that_we_have_count_towards_the_load(game):
    assert game.do("suggested-equipment")["hero-2.load"] == 3
