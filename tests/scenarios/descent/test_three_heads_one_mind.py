import pytest

from tests.support import Play

CARD = ("overlord", "Wandering Infirmity")


def start(**given):
    return Play("descent/three-heads-one-mind", heroes=4, **given)


def test_each_guard_has_two_more_health_per_hero():
    game = start()
    assert (game["grugnik.health"], game["chikriy.health"], game["chikriy.place"]) == (16, 13, "off-map")


def test_the_ninth_token_wins_as_the_overlords_turn_starts():
    game = start().until("overlord", times=8)
    assert "harpy" in game.says
    game.next()
    assert "harpy" in game.says
    assert "Last turn for the heroes" in game.says
    assert game.next().outcome == "overlord"
    assert {("overlord", "Healing Vial"), CARD} <= game.rewards


def test_key_then_door_then_exit_and_one_kill_pays_both_sides():
    game = start(key_holder="grugnik")
    assert game.warns("pick-up-key")
    assert game.do("defeat", target="grugnik").warns("open-door")
    assert game.do("pick-up-key").warns("leave")
    assert game.do("open-door").do("leave").outcome == "heroes"
    assert {("heroes", "Immunity Elixir"), ("heroes", "50 gold"), CARD} <= game.rewards


def test_an_untracked_key_is_asked_for_once_and_lands_in_the_swamp_from_off_the_map():
    game = start().do("defeat", target="grugnik", had_key=False)
    assert game["key"] == "guarded"
    assert game.do("defeat", target="chikriy").asked == ["target"]
    assert (game["key"], "in the swamp" in game.says) == ("dropped", True)
    assert CARD not in game.do("end", result="heroes").rewards
    assert ("heroes", "100 gold") in game.rewards


def test_a_box_summons_chikriy_only_while_she_lives():
    game = start().do("remove-jewelry-box")
    assert (game["boxes"], "attacks at once" in game.says) == (3, True)
    assert "nothing comes" in game.do("defeat", target="chikriy").do("remove-jewelry-box").says


def test_a_swap_looks_the_same_whether_or_not_the_key_moved():
    games = [
        start(key_holder="grugnik").do("chikriy-returns").do("swap-keys", key_holder=holder)
        for holder in ("grugnik", "chikriy")
    ]
    assert games[0]["key-holder"] != games[1]["key-holder"]
    assert games[0].players == games[1].players
    assert games[0].send("log") == games[1].send("log")


@pytest.mark.parametrize(
    ("reading", "place", "words"),
    [("allowed", "off-map", "cannot reach her"), ("must-return", "swamp", "may not hide")],
)
def test_chikriy_hiding_with_the_key(reading, place, words):
    game = start(key_holder="chikriy", chikriy_hiding=reading).do("remove-jewelry-box", times=4)
    game.do("defeat", target="grugnik").do("chikriy-leaves")
    assert (game["chikriy.place"], words in game.says) == (place, True)


def test_a_guard_who_was_not_dead_after_all_takes_the_key_back():
    game = start().do("defeat", target="chikriy", had_key=True).set("chikriy.health", 3)
    assert game["key"] == "guarded"
    assert "rusty key" in game.do("defeat", target="chikriy").says
    assert game.warns("open-group", monster="ettin")
