import pytest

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
    assert game.view.areas[-1].tokens == ("[1 Deep Ones]", "[2 Baal-pteor]", "[3 Champion]", "[4 Event]")
    assert zones(game.do("alchemy"), "winged-one") == (6, 4, 1)
