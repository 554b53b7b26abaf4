"""Moving, reach and searching, on the board."""

import pytest

from tests.games.heroquest.dungeons import dungeon, move
from tests.support import Play


def test_a_move_goes_round_a_wall_and_says_how_far():
    game = dungeon("OpenDoor 5 4 rightward", at="5,2")
    assert "Barbarian moves 5 squares." in move(game, "hero-1", "6,2").says


def test_a_move_goes_through_a_friend_and_round_a_foe_and_furniture():
    game = dungeon("Throne 3 3", at="2,2").do("move-on-board", square="3,2", target="hero-2")
    assert "2 squares" in move(game, "hero-1", "4,2").says
    game.do("place-here", square="4,3", monster="orc")
    assert "4 squares" in move(game, "hero-1", "4,4").says


def test_a_move_with_no_open_path_is_a_placement():
    game = move(dungeon("PitTrap 6 3", at="5,3"), "hero-1", "7,3")
    assert (game["hero-1.square"], game["hero-1.body"], "put straight" in game.says) == ("7,3", 8, True)


def test_a_monster_that_comes_into_sight_on_the_way_stops_the_move():
    game = move(dungeon("Orc 4 1", "SingleBlockedSquare 1 6", at="1,4"), "hero-1", "6,1")
    assert (game["hero-1.square"], game["orc-1.square"]) == ("3,1", "4,1")


def test_sight_down_a_corridor_stops_at_a_block_and_passes_an_open_door():
    game = dungeon("SingleBlockedSquare 1 6", "Orc 1 8", "OpenDoor 1 3 rightward", "Goblin 5 2", at="1,3")
    assert (game["orc-1.body"], game["goblin-1.square"]) == (None, "5,2")
    assert "1 goblin (5,2)" in game.says


def test_a_large_monster_trails_its_second_square_and_strikes_ten():
    game = dungeon(at="5,4").do("place-here", square="2,2", monster="ogre-champion")
    assert game["ogre-champion-1.squares"] == "2,2 3,2"
    assert game.warns("attack", attacker="ogre-champion-1", target="hero-1")
    move(game, "ogre-champion-1", "4,2")
    move(game, "ogre-champion-1", "4,3")
    assert game["ogre-champion-1.squares"] == "4,3 4,2"
    assert not game.warns("attack", attacker="ogre-champion-1", target="hero-1")


def test_a_large_monster_whose_square_is_typed_stays_in_its_room():
    game = dungeon().do("place-monsters", monsters="1 ogre-lord").set("ogre-lord-1.square", "5,2")
    assert game["ogre-lord-1.squares"] == "5,2 5,3"


@pytest.mark.parametrize(
    ("monster", "square", "in_reach"),
    [("orc", "3,2", True), ("orc", "3,3", False), ("orc", "2,1", False), ("ranged-orc", "5,4", True)],
)
def test_a_monsters_reach(monster, square, in_reach):
    game = dungeon(at="2,2").do("look", square="2,1").do("place-here", square=square, monster=monster)
    assert game.warns("attack", attacker=f"{monster}-1", target="hero-1") != in_reach


def test_a_figure_blocks_an_arrow_and_a_spell():
    game = dungeon(at="2,2", names="wizard").do("place-here", square="3,2", monster="orc")
    game.do("place-here", square="5,2", monster="ranged-orc")
    assert game.warns("attack", attacker="ranged-orc-1", target="hero-1")
    assert game.warns("cast", caster="hero-1", spell="ball-of-flame", target="ranged-orc-1")


def test_the_board_knows_whether_an_archer_is_adjacent():
    game = dungeon(at="2,2").do("place-here", square="3,2", monster="ranged-orc")
    game.send("do attack attacker=ranged-orc-1 target=hero-1")
    assert "on 1 die" in game.view.question.text


def test_the_attack_list_starts_on_who_is_in_reach():
    game = dungeon(at="2,2").do("place-here", square="5,4", monster="orc").do("place-here", square="2,3", monster="orc")
    game.send("do attack attacker=hero-1")
    assert game.view.question.default == "orc-2"


def test_a_party_that_is_never_moved_is_never_out_of_reach():
    game = dungeon("Stairway 2 2", "Door 5 3 rightward", "Orc 9 4").do("look", square="5,3")
    assert not game.warns("attack", attacker="hero-1", target="orc-1")
    assert not game.warns("attack", attacker="orc-1", target="hero-1")


def test_the_arena_has_paths_too():
    game = Play("heroquest/tournament", heroes=1).do("move-on-board", square="6,5", target="hero-1")
    assert "4 squares" in move(game, "hero-1", "8,5").says


def test_each_hero_searches_a_room_once_and_never_a_corridor():
    game = dungeon().do("search-here", square="2,2", hero="hero-1")
    assert game.warns("search-here", square="5,4", hero="hero-1")
    assert not game.warns("search-here", square="5,4", hero="hero-2")
    assert not game.warns("search-here", square="6,2", hero="hero-1")
    assert game.warns("search-here", square="1,1")


@pytest.mark.parametrize("sought", ["treasure", "traps", "doors"])
def test_a_monster_forbids_a_search(sought):
    game = dungeon("Orc 4 4", at="2,2")
    assert game.warns("search-here", square="2,2", **{"for": sought})
    assert not game.do("defeat", target="orc-1").warns("search-here", square="2,2", **{"for": sought})


def test_a_wandering_monster_comes_beside_the_searcher_who_takes_any_hazard():
    game = dungeon(at="2,2").do("search-here", square="2,2", card="wandering")
    assert {game["abomination-1.square"], game["abomination-2.square"]} == {"3,2", "2,3"}
    game = dungeon(at="2,2").do("search-here", square="2,2", card="hazard")
    assert (game["hero-1.body"], "hero" in game.asked) == (7, False)


@pytest.mark.parametrize(("skulls", "opened"), [(1, 0), (2, 1)])
def test_a_stone_door_takes_two_skulls(skulls, opened):
    game = dungeon("StoneDoorway 5 3 rightward", "Orc 8 3", at="5,3").do("look", square="5,3", skulls=skulls)
    assert (game["stone-doors-opened"], game["orc-1.body"]) == (opened, opened or None)


def test_an_older_script_may_still_say_that_a_stone_door_was_forced():
    game = dungeon("StoneDoorway 5 3 rightward", at="5,3")
    game.send("do look square=5,3 forced=yes")
    assert (game.view.question, game["stone-doors-opened"]) == (None, 1)


def test_furniture_and_blocked_squares_cannot_be_stood_on():
    game = dungeon("Throne 3 3", "SingleBlockedSquare 4 4", at="2,2")
    assert all(game.warns("move-on-board", square="2,2", to=each) for each in ("3,3", "4,4"))


def test_with_nobody_in_reach_the_nearest_foe_is_the_default():
    game = dungeon(at="2,2").set("hero-2.square", "23,17").do("place-here", square="5,4", monster="orc")
    game.send("do attack attacker=orc-1")
    assert game.view.question.default == "hero-1"
