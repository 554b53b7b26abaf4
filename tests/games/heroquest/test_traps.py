"""Each trap on the board: sprung, found, jumped and disarmed."""

import pytest

from gm_assistant.engine.errors import CommandError
from tests.games.heroquest.dungeons import dungeon, move

BLADE = ("SwingingAxe 5 1", "SwingingBladeTrap 6 1", "SwingingBladeTrap 7 1")


def found(*lines, at="2,1"):
    return dungeon(*lines, at=at).do("search-here", square=at, **{"for": "traps"})


def hero(game):
    return game["hero-1.square"], game["hero-1.body"]


def test_a_hidden_pit_stops_the_move_and_stays_open():
    game = move(dungeon("PitTrap 4 1", at="2,1"), "hero-1", "8,1")
    assert (*hero(game), game["hero-1.conditions"]) == ("4,1", 7, "in-a-pit")
    assert game.warns("disarm", square="4,1", hero="hero-2")
    assert move(game, "hero-1", "5,1")["hero-1.conditions"] == ""


@pytest.mark.parametrize(("skulls", "after"), [(0, ("8,1", 8)), (1, ("4,1", 7))])
def test_a_found_pit_is_jumped_unless_a_skull_is_rolled(skulls, after):
    assert hero(move(found("PitTrap 4 1"), "hero-1", "8,1", jump_skulls=skulls)) == after


def test_a_found_trap_in_a_room_is_walked_round():
    game = move(found("PitTrap 3 2", at="2,2"), "hero-1", "4,2")
    assert (hero(game), game.asked, "4 squares" in game.says) == (("4,2", 8), ["square", "to", "route"], True)


@pytest.mark.parametrize(("route", "after"), [("walk", ("3,2", 7)), ("place", ("3,3", 8))])
def test_one_of_two_ways_is_drawn_before_it_is_walked(route, after):
    assert hero(move(dungeon("PitTrap 3 2", at="2,2"), "hero-1", "3,3", route=route)) == after


@pytest.mark.parametrize(("skulls", "after"), [(0, ("8,1", 8)), (1, ("4,1", 7))])
def test_a_spear_is_dodged_with_a_shield_and_is_then_gone(skulls, after):
    game = move(dungeon("SpearTrap 4 1", at="2,1"), "hero-1", "8,1", skulls=skulls)
    assert hero(game) == after
    assert "skulls" not in move(move(game, "hero-1", "9,1"), "hero-1", "2,1").asked


@pytest.mark.parametrize("step", ["3,1", "5,1"])
def test_a_falling_block_hurts_and_shuts_the_way(step):
    game = move(dungeon("FallingRock 4 1", at="2,1"), "hero-1", "8,1", skulls=2, step=step)
    assert (hero(game), "shields" in game.asked) == ((step, 6), False)
    assert "blocked square" in game.players.grid.about((4, 1))


@pytest.mark.parametrize(("armour", "body"), [("none", 7), ("metal", 6), ("plate", 5)])
def test_a_pit_of_darkness_costs_more_in_armour_and_cannot_be_disarmed(armour, body):
    game = found("DeepPitTrap 4 1")
    assert game.warns("disarm", square="4,1", hero="hero-2")
    assert hero(move(game, "hero-1", "8,1", jump_skulls=1, armour=armour)) == ("4,1", body)


def test_a_blade_strikes_every_hero_under_it():
    game = dungeon(*BLADE, at="2,1").do("move-on-board", square="7,1", target="hero-2")
    move(game, "hero-1", "9,1", skulls=2, shields=1)
    assert (hero(game), game["hero-2.body"]) == (("5,1", 7), 6)


def test_a_blade_is_found_only_where_its_gold_square_is():
    blade = ("SwingingAxe 8 14", "SwingingBladeTrap 8 13", "SwingingBladeTrap 8 12")
    assert "Nothing is found" in found(*blade, at="9,12").says
    assert "swinging blade square" in found(*blade, at="7,16").do("look", square="9,12").players.grid.about((8, 12))


def test_a_monster_springs_nothing():
    game = dungeon("PitTrap 4 1", at="1,1").do("place-here", square="6,1", monster="orc")
    assert move(game, "orc-1", "2,1")["orc-1.square"] == "2,1"
    assert "pit" not in game.players.grid.about((4, 1))


@pytest.mark.parametrize(
    ("who", "roll", "body"),
    [
        ("hero-1", {"disarm_skulls": 0}, 8),
        ("hero-1", {"disarm_skulls": 1}, 7),
        ("hero-2", {"black_shields": 0}, 7),
        ("hero-2", {"black_shields": 1}, 6),
    ],
)
def test_a_tool_kit_fails_on_a_skull_and_the_dwarf_on_a_black_shield(who, roll, body):
    game = found("PitTrap 4 1").do("disarm", square="4,1", hero=who, **roll)
    assert game[f"{who}.body"] == body
    assert ("pit trap" in game.view.grid.about((4, 1))) == any(roll.values())


def test_the_dwarf_disarms_a_whole_blade_with_no_roll():
    game = found(*BLADE).do("disarm", square="6,1", hero="hero-2")
    assert (game.asked, hero(move(game, "hero-1", "9,1"))) == (["square", "hero"], ("9,1", 8))


def test_only_a_found_trap_can_be_disarmed():
    with pytest.raises(CommandError, match="No trap has been found at 3,3"):
        found("PitTrap 4 1", "PitTrap 3 3").do("disarm", square="3,3")


def test_with_sheets_a_hero_needs_a_tool_kit():
    game = found("PitTrap 4 1").set("sheets", True)
    assert game.warns("disarm", square="4,1", hero="hero-1")
    assert not game.set("hero-1.items", "Tool Kit").warns("disarm", square="4,1", hero="hero-1")


TREASURY = ("LetterC 3 3", "TreasureChest 4 4", "TreasureChest 5 4")


def test_a_notes_chest_springs_once_on_whoever_searches():
    game = dungeon(*TREASURY, quest="fortress-of-the-ogre-lord", at="2,2").do("search-here", square="2,2")
    assert (game["hero-1.body"], game["gold-found"], "disarmed" in game.asked) == (6, 2100, False)
    assert game.do("search-here", square="3,2", hero="hero-2")["hero-2.body"] == 7


def test_a_notes_chest_is_found_and_disarmed_on_the_board():
    game = dungeon(*TREASURY, quest="fortress-of-the-ogre-lord", at="2,2")
    assert "trapped treasure chest at 4,4" in game.do("search-here", square="2,2", **{"for": "traps"}).says
    game.do("disarm", square="4,4", hero="hero-2").do("search-here", square="2,2")
    assert (game["hero-1.body"], game["gold-found"], "disarmed" in game.asked) == (8, 2100, False)


def test_a_trapped_door_springs_as_it_opens_unless_it_is_disarmed():
    game = dungeon("DoorTrap 5 3 rightward", at="5,3").do("look", square="5,3", damage=2)
    assert (game["hero-1.body"], game.view.grid.barriers[(5, 3), (6, 3)].is_open) == (6, True)
    game = found("DoorTrap 5 3 rightward", at="5,3").do("disarm", square="5,3", hero="hero-2")
    assert "damage" not in game.do("look", square="5,3").asked


@pytest.mark.parametrize("trap", ["PitTrap 4 3", "SwingingAxe 4 3", "DoorTrap 5 3 rightward", "UnheardOfTrap 4 3"])
def test_the_players_cannot_tell_that_a_trap_is_there(trap):
    harmless = "Door 5 3 rightward" if "Door" in trap else "Number1 4 3"
    assert dungeon(trap, at="2,2").players == dungeon(harmless, at="2,2").players


def test_a_note_has_one_trap_however_many_the_map_shows():
    lines = ("LetterC 3 3", "TreasureChestTrap 4 4", "TreasureChestTrap 5 4")
    game = dungeon(*lines, quest="fortress-of-the-ogre-lord", at="2,2")
    assert game.do("search-here", square="2,2", **{"for": "traps"}).says.count("chest") == 1


@pytest.mark.parametrize(("is_disarmed", "body"), [(False, 6), (True, 8)])
def test_a_chests_blade_is_the_one_on_the_map(is_disarmed, body):
    lines = ("LetterB 3 3", "TreasureChest 4 2", "SwingingAxe 4 3", "SwingingBladeTrap 4 4")
    game = dungeon(*lines, quest="infiltrating-the-fortress", at="4,4")
    assert "chest" not in game.do("search-here", square="4,4", **{"for": "traps"}).says
    if is_disarmed:
        game.do("disarm", square="4,3", hero="hero-2")
    assert (game.do("search-here", square="4,4", skulls=2)["hero-1.body"], game["gold-found"]) == (body, 50)
