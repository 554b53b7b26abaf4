import pytest

from tests.support import Play


def start(**given):
    return Play("conan/citadel-of-horrors", **given)


def looted(game, *items):
    game.do("search-for-well", token=1).do("retrieve-key")
    for item in items:
        game.do("open-chest", item=item)
    return game


def test_spawns_alternate_and_the_horror_replaces_the_tenth():
    game = start(fires_raging=True)
    assert ["location 1" in game.until("overlord").says for _ in range(9)] == [True, False] * 4 + [True]
    assert "Nameless Horror (5 Life) at location 2, and draw no monster" in game.until("overlord").says
    assert (game.next()["nameless-horror.life"], game["fires-raging"]) == (5, True)
    assert "higher side up" in game.do("check-trap", token=2, symbols=1).says


@pytest.mark.parametrize(("reading", "turns"), [("zero", 15), ("one", 14)])
def test_time_runs_out(reading, turns):
    game = start(turn_marker=reading).until("heroes", times=turns - 3)
    assert "3 turns left, and nobody out yet" in game.says
    assert game.until("overlord", times=3).outcome is None
    assert (game.next().outcome, game.rewards) == ("overlord", {("heroes", "-1 Victory Point")})


def test_the_digital_draw_never_repeats_a_monster_on_the_board():
    game = start().next().do("spawn-monster", monster="winged-one")
    assert game.warns("spawn-monster")
    game.do("spawn-monster", times=4, override=True)
    assert sorted(each for name, each in game.view.values.items() if name.endswith(".life")) == [2, 2, 2, 3, 3]
    assert "nothing spawns" in game.do("open-trap-door", numbered=True).says
    assert (
        "Son of Set (3 Life). It acts now"
        in game.do("defeat", target="son-of-set").do("open-trap-door", numbered=True).says
    )


def test_traps_and_buckets():
    game = (
        start()
        .do("check-trap", token=1)
        .do("check-trap", times=4, token=2, symbols=0)
        .do("check-trap", token=2, symbols=2, override=True)
    )
    assert (game["pit-traps"], game["fire-traps"]) == (3, 1)
    assert game.warns("fill-bucket")
    assert game.warns("douse-fire")
    assert looted(game).do("fill-bucket", times=3).warns("fill-bucket")
    assert (game.do("douse-fire")["fire-traps"], game["buckets"]) == (0, 2)


def test_four_players_hard_mode_and_substitutes():
    game = start(heroes=4, hard=True, in_campaign=False, substitutes="demon-of-the-earth").do("open-door")
    assert (game["ghoul-2.life"], looted(game)["champion.life"], game["champion.name"]) == (2, 5, "Demon of the Earth")
    assert "Yog's Hunger" in game.checklist
    assert start().do("open-door")["ghoul-1.life"] is None


def test_one_hero_out_keeps_what_was_recovered():
    game = start(heroes=2)
    assert game.warns("open-chest")
    assert looted(game, "lockpick").do("hero-escapes").outcome is None
    assert game.do("defeat", target="hero-2").rewards == {("heroes", "1 Victory Point"), ("heroes", "Lockpick")}


@pytest.mark.parametrize(
    ("reading", "items", "outcome"),
    [("one-item", [], "overlord"), ("escape", [], "heroes"), ("all-items", ["mantle"], "overlord")],
)
def test_what_counts_as_the_treasure(reading, items, outcome):
    assert looted(start(heroes=1, treasure_needed=reading), *items).do("hero-escapes").outcome == outcome


def test_a_trap_wounds_the_hero_who_springs_it():
    game = start(track_gems=True).do("check-trap", token=2, symbols=1, hero="hero-2")
    assert (game["hero-2.life"], game["hero-2.fatigue"]) == (8, 3)
    assert game.do("check-trap", token=2, symbols=0, hero="hero-1", damage=2)["hero-1.life"] == 9
    game.set("fires-raging", True).do("check-trap", token=2, symbols=2, hero="hero-3", fire=3)
    assert game["hero-3.life"] == 7


def test_with_no_life_tracked_a_trap_asks_for_nobody():
    game = start().do("check-trap", token=2, symbols=1)
    assert (game.asked, "The hero takes 1 damage" in game.says) == (["token", "symbols"], True)


def test_with_sheets_the_key_and_the_buckets_are_carried():
    game = start().set("sheets", True).do("search-for-well", token=1).do("retrieve-key", taker="hero-1")
    game.run("do fill-bucket hero=hero-2")
    assert (game.asked, game["hero-1.items"], game["hero-2.load"]) == ([], "Key", 2)
    assert not game.do("check-trap", token=2, symbols=1).do("douse-fire")["hero-2.items"]


def test_a_campaign_defeat_lists_what_was_lost_by_its_full_name():
    game = Play("conan/campaign").do("end", result="heroes").do("next-quest")
    assert looted(game, "mantle").do("end", result="overlord")["campaign.lost"] == "Mantle of Gullah"
