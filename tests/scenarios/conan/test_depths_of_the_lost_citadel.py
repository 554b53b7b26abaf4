import pytest

from tests.support import Play


def start(**given):
    return Play("conan/depths-of-the-lost-citadel", pirates=7, **given)


def test_six_true_sacrifices_win():
    game = start().next().do("poison-pirate", times=4)
    assert "may not attack heroes yet: 3 pirates unpoisoned" in game.says
    assert game.do("poison-pirate", times=3)["may-attack-heroes"]
    game.do("sacrifice", on_altar=False).do("sacrifice", constricted=False).do("sacrifice", times=5, constricted=True)
    assert (game["sacrifices"], game.outcome) == (5, None)
    assert game.do("sacrifice", constricted=True).outcome == "overlord"


@pytest.mark.parametrize(("reading", "warned"), [("needs-poison", True), ("no-poison", False)])
def test_the_winged_ones_death_lifts_the_ban_and_the_altar_rule(reading, warned):
    game = start(winged_one_dead=reading).do("defeat", target="winged-one")
    assert (game["may-attack-heroes"], game.warns("sacrifice"), "on-altar" in game.asked) == (True, warned, False)


@pytest.mark.parametrize(("reading", "allowed"), [("ignored", True), ("literal", False)])
def test_pirates_who_die_unpoisoned(reading, allowed):
    game = start(missing_pirates=reading).do("pirate-killed", times=2).do("poison-pirate", times=5).next()
    assert (game["may-attack-heroes"], "Too few pirates" in game.says) == (allowed, True)


def test_the_ban_can_be_a_switch():
    assert start(pirate_count="manual").set("all-poisoned", True)["may-attack-heroes"]


def test_treasure_counts_in_points_and_twos_flood():
    game = start()
    assert game.warns("event", choice="waters-rise")
    game.do("pick-up-treasure", times=4, token=2).do("deliver-treasure", points=8).do("event", choice="waters-rise")
    assert (game["water"], game.outcome, game.warns("pick-up-treasure", token=2)) == (5, None, True)
    assert game.set("delivery", "all-at-once").do("treasure-leaves-start", points=2)["treasure"] == 6
    assert game.do("deliver-treasure", points=3).outcome == "heroes"


def test_killing_baal_pteor_wins():
    assert start().do("damage", target="baal-pteor", amount=4).outcome == "heroes"


@pytest.mark.parametrize(("strangled", "outcome"), [(False, "tie"), (True, "overlord")])
def test_two_dead_heroes_tie_unless_one_was_strangled(strangled, outcome):
    game = start(strangling="same-attack").do("defeat", target="hero-1")
    assert game.do("defeat", target="hero-2", strangled=strangled).outcome == outcome


def test_the_brom_box_heroes():
    assert "Short Sword" in start(substitutes="conan-the-thief").checklist


def test_damaging_a_hero_warns_until_every_pirate_is_poisoned():
    game = start().until("overlord").do("poison-pirate", times=6)
    assert game.warns("damage", target="hero-1")
    assert not game.warns("damage", target="baal-pteor")
    assert not game.do("poison-pirate").warns("damage", target="hero-1")


def test_the_winged_ones_death_ends_that_warning():
    assert not start().do("defeat", target="winged-one").until("overlord").warns("damage", target="hero-1")


def test_a_ban_that_outlasts_the_pirates_says_why():
    game = start(missing_pirates="literal").do("pirate-killed").do("poison-pirate", times=6).until("overlord")
    assert "yet: 1 pirate died unpoisoned" in game.says


def test_alchemy_always_costs_a_gem():
    game = start(track_gems=True).do("spend-gems", hero="winged-one", amount=7).do("alchemy", override=True)
    assert (game["winged-one.life"], game["winged-one.wounds"]) == (10, 1)


def test_with_sheets_a_treasure_is_carried_until_it_is_brought_back():
    game = start().set("sheets", True).do("pick-up-treasure", token=2, taker="hero-2")
    game.run("do pick-up-treasure hero=hero-2", token=1)
    assert (game["hero-2.items"], game["hero-2.load"]) == ("Treasure 2, Treasure 1", 3)
    assert (game.do("deliver-treasure")["treasure"], game["hero-2.items"]) == (3, "")


def test_a_pirates_own_menu_poisons_that_pirate():
    game = start().run("do poison-pirate target=pirate-3")
    assert (game["pirate-3.markers"], game["pirate-1.markers"], game["poisoned"]) == ("poisoned", "", 1)
