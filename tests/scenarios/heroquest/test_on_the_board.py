"""The book's notes, on small maps of our own."""

from tests.games.heroquest.dungeons import dungeon, move
from tests.support import Play

WAY_IN = ("Stairway 2 2", "Door 5 3 rightward")


def test_the_ogres_of_room_d_are_ekur_and_his_general():
    lines = (*WAY_IN, "LetterD 7 3", "OgreLord 8 2", "OgreChieftain 8 4", "OgreChieftain 23 16")
    game = dungeon(*lines, quest="fortress-of-the-ogre-lord").do("look", square="5,3")
    assert (game["ekur.squares"], game["general.square"], game["ogre-lord-1.body"]) == ("8,2 9,2", "8,4", None)
    assert "Ogre commander" in game.players.grid.about((8, 4))
    assert "General" not in str(game.players)


def test_a_named_monster_waits_at_its_letter_until_its_miniature_is_placed():
    game = dungeon("LetterC 7 3", quest="lair-of-the-ogre-horde").do("read-here", square="7,3")
    assert game["tograk.square"] == "7,3"
    game.do("place-here", square="8,4", monster="ogre-commander")
    assert (game["tograk.square"], game["ogre-commander-1.body"]) == ("8,4", None)


def test_a_sorcerer_with_no_miniature_on_the_map_stands_at_his_letter():
    game = dungeon(*WAY_IN, "LetterD 8 3", quest="lair-of-the-ogre-horde").do("look", square="5,3")
    assert game["nexrael.square"] == "8,3"
    assert "1 dread sorcerer (8,3)" in " ".join(each.text for each in game.players.prompts)


def test_the_effigy_passes_for_an_orc():
    game = dungeon(*WAY_IN, "LetterD 7 3", "Orc 9 3", quest="infiltrating-the-fortress").do("look", square="5,3")
    assert (game["effigy.square"], game["orc-1.body"]) == ("9,3", None)
    assert "Orc" in game.players.grid.about((9, 3))
    assert "ffigy" not in str(game.players)


def test_the_orcs_of_room_c_strike_diagonally():
    game = dungeon("LetterC 4 4", "Orc 3 3", quest="infiltrating-the-fortress", at="2,2")
    assert not game.warns("attack", attacker="orc-1", target="hero-1")


def test_the_chamber_is_cleared_by_its_last_death_and_held_through_the_next_turn():
    game = dungeon("LetterC 13 10", "Orc 12 9", "Orc 14 9", quest="beyond-the-gate", at="11,8")
    assert game.do("defeat", target="orc-1")["chamber"] == "occupied"
    assert game.do("defeat", target="orc-2").until("heroes")["chamber"] == "cleared"
    assert game.next()["chamber"] == "held"


def test_stepping_on_the_x_opens_room_d():
    game = dungeon("LetterX 7 1", "LetterD 8 3", "SecretDoor 7 2", "Mummy 9 4", quest="beyond-the-gate", at="4,1")
    assert game["mummy-1.body"] is None
    assert move(game, "hero-1", "9,1").players.values["mummy-1.square"] == "9,4"
    assert game.view.grid.barriers[(7, 1), (7, 2)].is_open


def test_the_board_says_who_is_in_the_corridors_and_the_alarm_opens_the_chamber():
    lines = ("LetterB 10 12", "Door 13 7", "Gargoyle 12 10")
    game = dungeon(*lines, quest="lair-of-the-ogre-horde", heroes=1, at="1,1")
    assert game.next().asked == []
    move(game.next(), "hero-1", "17,9").next(alarm_roll=2)
    assert (game.asked, game["gargoyle-1.square"]) == (["alarm-roll"], "12,10")


def test_only_the_right_hand_door_swings_the_blade():
    lines = ("LetterA 14 2", "Door 13 1", "Door 14 1", "SwingingBladeTrap 14 1", "SwingingBladeTrap 15 1")
    game = dungeon(*lines, at="14,1").do("look", square="13,1", skulls=2)
    assert game["hero-1.body"] == 8
    assert game.do("look", square="14,1", skulls=2)["hero-1.body"] == 6


def test_a_path_goes_round_the_pit_of_dread_and_a_step_into_it_is_the_end():
    game = move(dungeon("ChaosRoom 10 7", quest="pit-of-dread", at="11,10"), "hero-1", "16,10")
    assert "9 squares" in game.says
    assert "consumed by Dread" in move(game, "hero-1", "15,10").says


def test_the_abyss_takes_a_monster_too_and_its_bridge_is_safe():
    game = move(dungeon("PitRoom 6 14", quest="pit-of-dread", at="6,16"), "hero-1", "9,16")
    game.do("place-here", square="6,14", monster="orc")
    assert (game["hero-1.body"], move(game, "orc-1", "7,14")["orc-1.status"]) == (8, "defeated")


def test_the_flight_wakes_a_room_drops_a_block_and_ends_on_the_surface():
    lines = (*WAY_IN, "LetterA 4 4", "LetterB 6 3", "LetterX 5 3", "Mummy 11 3", "Surface 19 15")
    game = dungeon(*lines, quest="flight-to-the-surface", heroes=1).next(room_roll=1).do("wake-room", square="11,4")
    assert (game["mummy-1.square"], game["rooms-to-wake"]) == ("11,3", 0)
    move(game.next(), "hero-1", "5,3").do("look", square="5,3", skulls=3, step="6,3")
    assert (game["hero-1.body"], game["hero-1.square"], game["orcs-follow"]) == (5, "6,3", False)
    assert move(game, "hero-1", "7,3")["orcs-follow"]
    assert move(game, "hero-1", "20,16").outcome == "heroes"


def test_any_quests_make_a_campaign():
    game = Play("heroquest/own-campaign", quest="heroquest/tumultuous-halls", heroes=2, names="Mira elf")
    game.do("search-treasure", note="b").do("damage", target="hero-1").do("leave")
    game.do("next-quest", quest="heroquest/infiltrating-the-fortress")
    assert (game.view.scenario, game["campaign.gold"]) == ("heroquest/infiltrating-the-fortress", 200)
    assert (game["hero-1.name"], game["hero-1.body"]) == ("Mira", 6)
