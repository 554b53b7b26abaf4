from itertools import product

import pytest

from gm_assistant.games.descent.data.cards import DICE
from tests.support import Play


@pytest.fixture
def game():
    return Play("descent/food-for-worms", heroes=3, names="Grisban, Sam")


def test_attribute_tests_pass_as_often_as_the_dice_say():
    shields = [a.get("shield", 0) + b.get("shield", 0) for a, b in product(DICE["grey"].faces, DICE["black"].faces)]
    assert [sum(each <= attribute for each in shields) for attribute in range(1, 7)] == [4, 8, 19, 26, 33, 35]


@pytest.mark.parametrize(("heroes", "zombies", "act_one", "act_two"), [(2, 2, 12, 16), (3, 3, 14, 19), (4, 4, 18, 23)])
def test_groups_and_bolgoreth_follow_the_party_and_the_act(heroes, zombies, act_one, act_two):
    game = Play("descent/food-for-worms", heroes=heroes)
    assert (game[f"zombie-{zombies}.health"], game[f"zombie-{zombies + 1}.health"]) == (3, None)
    assert (game["elite-zombie.health"], game["bolgoreth.health"]) == (6, act_one)
    assert Play("descent/source-of-sickness", heroes=heroes)["bolgoreth.health"] == act_two


def test_an_open_group_is_placed_at_its_size_once_named(game):
    assert game.warns("open-group", monster="zombie")
    game.do("open-group", monster="ettin")
    assert (game["elite-ettin.health"], game["elite-ettin.place"], game["ettin-1.health"]) == (8, "pond", None)


def test_a_reinforcement_keeps_to_the_group_limit(game):
    assert game.warns("place-monster", monster="zombie")
    game.do("defeat", target="zombie-1")
    assert not game.warns("place-monster", monster="zombie")
    assert (game["zombie-1.health"], game["zombie-4.place"]) == (0, "sunken-statue")


def test_a_known_name_brings_its_sheet_and_any_other_is_asked_once(game):
    assert (game["hero-1.health"], game["hero-2.name"], game["hero-2.health"]) == (14, "Sam", None)
    game.do("damage", target="hero-2", sheet="jain", amount=3)
    assert game.do("damage", target="hero-2", amount=1).asked == ["target", "amount"]
    assert (game["hero-2.name"], game["hero-2.health"]) == ("Sam", 4)


def test_a_knocked_out_hero_loses_conditions_and_stands_up_with_two_red_dice(game):
    game.do("condition", target="hero-1", condition="poisoned")
    game.do("damage", target="hero-1", amount=14)
    assert "may draw 1 card" in game.says
    assert game["hero-1.conditions"] == ""
    assert game.warns("condition", target="hero-1")
    game.send("do stand-up")
    assert (game.view.question.least, game.view.question.most) == (2, 6)
    game.send("answer 5")
    game.send("answer 0")
    assert (game["hero-1.health"], game["hero-1.status"]) == (5, "in-play")


def test_conditions_are_recalled_on_their_bearers_turn(game):
    game.set("hero-1.conditions", "diseased, weakened, immobilized").set("zombie-1.conditions", "poisoned")
    assert "Diseased (Grisban): test Willpower" in game.says
    assert "1 heart less" in game.says
    assert "Poisoned" not in game.says
    game.next()
    assert "Poisoned (Zombie 1): takes 1 damage" in game.says
    assert game["hero-1.conditions"] == "diseased, weakened"


def test_a_secret_room_pays_only_when_tokens_and_monsters_are_gone(game):
    game.do("explore-secret-room")
    assert game["challenge-tokens"] == 3
    assert game.warns("explore-secret-room")
    assert "Draw 1 Search card" in game.do("reveal-challenge", face="awareness", passed=True).says
    assert "draw nothing" in game.do("reveal-challenge", face="knowledge", passed=False).says
    game.do("reveal-challenge", face="monster").do("move", target="hero-1", to="secret-room")
    assert game["secret-room-open"]
    assert "reward" in game.do("damage", target="room-monster-1", monster="zombie", amount=3).says
    assert (game["secret-room-open"], game["hero-1.place"]) == (False, "entrance")


def test_the_overlords_discards_can_finish_a_secret_room(game):
    game.do("explore-secret-room").do("reveal-challenge", face="monster")
    game.until("overlord", discard_challenge="none").until("overlord", times=2, discard_challenge="token")
    assert game["secret-room-open"]
    assert not game.until("overlord", discard_challenge="monster")["secret-room-open"]


def test_a_hero_knocked_out_in_a_secret_room_lands_outside(game):
    game.do("explore-secret-room").do("move", target="hero-1", to="pond").do("move", target="hero-1", to="secret-room")
    assert game.do("defeat", target="hero-1")["hero-1.place"] == "pond"


def test_class_tokens_are_limited_and_absent_unless_asked_for(game):
    assert not {"give-insight", "place-trap", "infect"} & game.offered
    game = Play("descent/ghost-town", class_tokens=True, prophet=True, stalker=True, infector=True)
    game.do("give-insight", hero="hero-2").do("give-insight", hero="hero-3")
    game.do("place-trap", times=6).do("infect", times=16, hero="hero-1")
    assert (game["insight"], game["hero-1.infection"]) == ("hero-3", 16)
    assert game.warns("place-trap")
    assert game.warns("infect")
    game.do("return-trap").do("discard-infection")
    assert (game["trap-tokens"], game["infection-tokens"], game["hero-1.infection"]) == (1, 1, 15)


@pytest.mark.parametrize(
    ("result", "extras"),
    [
        ("heroes", {("each-hero", "1 XP"), ("overlord", "1 XP"), ("heroes", "Random Act I Shop Item")}),
        ("overlord", {("each-hero", "1 XP"), ("overlord", "2 XP")}),
    ],
)
def test_the_mini_campaign_adds_rewards_and_a_lone_quest_pays_none(result, extras):
    won = {
        play: Play("descent/ghost-town", play=play).do("end", result=result).rewards
        for play in ("rumor", "mini-campaign", "standalone")
    }
    assert won["mini-campaign"] - won["rumor"] == extras
    assert won["standalone"] == set()


def test_a_secret_room_opened_by_hand_gets_its_tokens(game):
    assert game.set("secret-room-open", True)["challenge-tokens"] == 3


def test_monsters_use_the_secret_rooms_entrance_in_neither_direction(game):
    game.do("explore-secret-room").do("reveal-challenge", face="monster")
    assert game.warns("move", target="room-monster-1", to="pond")
    assert game.warns("move", target="bolgoreth", to="secret-room")
    assert game.do("move", target="bolgoreth", to="secret-room", override=True)["bolgoreth.place"] == "secret-room"
    assert not game.warns("move", target="hero-1", to="secret-room")


def test_placing_monsters_can_name_an_open_group(game):
    game.send("do place-monster monster=open-group")
    game.send("answer merriod")
    assert game["elite-merriod.place"] == "pond"
