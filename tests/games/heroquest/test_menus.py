"""What is on each figure's menu, the keys that it has, and the one number that it goes by."""

import pytest

from gm_assistant.engine.declare.alphabet import ALPHABET, BEGIN_TURN, EVENT_KEYS
from gm_assistant.engine.model.visibility import Audience
from gm_assistant.engine.run.commands import parse
from tests.games.heroquest.dungeons import dungeon, written
from tests.support import PLUGINS, SCENARIOS, Play

DUNGEON = "heroquest/tumultuous-halls"
ALONE = {"enemy_played_by": "assistant"}
TWO_ROOMS = ("Stairway 2 2", "Door 5 3 rightward")


def labels(game, figure, key, view="view"):
    return [each.label for each in getattr(game, view).menus[figure] if each.key == key]


def pick(game, figure, label, **answers):
    return game.run(next(each.line for each in game.view.menus[figure] if label in each.label), **answers)


def on_the_key(game, key):
    return [each.id for each in game.view.actions if key in (each.key, each.grid_key)]


@pytest.mark.parametrize("quest", [each for each in SCENARIOS if each.startswith("heroquest/")])
def test_every_key_is_of_the_alphabet_or_kept_for_events(quest):
    keys = {key for each in PLUGINS.find(quest).actions for key in (each.key, each.grid_key) if key}
    assert keys <= {*ALPHABET, *EVENT_KEYS, BEGIN_TURN}


def in_the_arena():
    game = Play("heroquest/glory-and-gold").do("defeat", target="hero-2")
    for team, tile in (("challengers", "healing-potion"), ("challengers", "skull"), ("defenders", "riposte")):
        game.do("collect-trophy", team=team, tile=tile)
    return game


def on_a_board():
    game = dungeon(*TWO_ROOMS, "PitTrap 3 4", "LetterA 7 3", quest="pit-of-dread", heroes=3, at="5,3")
    game.do("search-here", square="5,3", **{"for": "traps"}).do("look", square="5,3")
    return game.do("open-supply-crate").do("choose-elements", element="fire").set("festral.dread-spells", "Fear")


@pytest.mark.parametrize("start", [in_the_arena, on_a_board])
def test_every_entry_is_accepted_and_does_not_ask_for_its_figure_again(start):
    game = start()
    figures = ("hero-1", "hero-3", "gruzbella", "festral")
    for row in [row for each in figures for row in game.view.menus.get(each, ())]:
        step = game.view.step
        game.send(row.line)
        assert game.view.question is None or game.view.question.id not in row.answers, row.line
        if game.view.question:
            game.send("cancel")
        elif game.view.step != step:
            game.send("undo")


def test_a_potion_is_on_its_holders_menu_and_the_partys_on_everyones():
    game = Play(DUNGEON, heroes=2).do("open-supply-crate").do("give-item", hero="hero-2", item="potion-of-strength")
    drinks = [[it for it in labels(game, each, "i") if it.startswith("Drink")] for each in ("hero-1", "hero-2")]
    assert drinks == [["Drink a Potion of Healing"], ["Drink a Potion of Healing", "Drink a Potion of Strength"]]
    pick(game.do("damage", target="hero-1", amount=5), "hero-1", "Healing", roll=4)
    assert (game.asked, game["hero-1.body"], game["potions-found"]) == (["roll"], 7, 3)


def test_a_campaign_has_one_way_to_drink_what_it_has_carried():
    game = Play("heroquest/campaign", start_at=7).set("campaign.potions", 1)
    assert not any(each.action == "drink-potion" for each in game.view.quest_menu)
    assert pick(game, "hero-1", "Drink", roll="roll")["campaign.potions"] == 0


def test_each_spell_is_an_entry_until_it_is_cast():
    game = Play(DUNGEON).do("choose-elements", element="earth")
    assert labels(game, "hero-3", "z") == ["Cast Heal Body", "Cast Rock Skin", "Cast Pass Through Rock"]
    assert pick(game, "hero-3", "Rock Skin", target="hero-1").asked == ["target"]
    assert (game["hero-1.conditions"], len(labels(game, "hero-3", "z"))) == ("rock-skin", 2)


def test_a_sorcerers_cards_are_on_his_menu_for_zargon_alone():
    game = Play("heroquest/pit-of-dread").do("read-note", note="a").set("festral.dominate", 0)
    game.set("festral.dread-spells", "Fear")
    assert labels(game, "festral", "z") == ["Cast Mind Burst", "Cast Mind Lock", "Cast Fear"]
    assert labels(game, "festral", "z", "players") == []


def test_only_an_imported_quest_offers_any_monster_a_dread_spell():
    imported = written('quest-format = 1\ntitle = "Bare"').do("place-monsters", monsters="1 orc")
    bundled = Play(DUNGEON).do("place-monsters", monsters="1 orc")
    assert (labels(imported, "orc-1", "z"), labels(bundled, "orc-1", "z")) == (["Cast a Dread spell"], [])


def test_a_trophy_is_on_the_menus_of_its_team():
    game = in_the_arena().do("damage", target="hero-3", amount=3)
    assert [each for each in labels(game, "gruzbella", "i") if "Use" in each] == ["Use the Riposte tile"]
    pick(game, "hero-3", "Potion tile")
    assert (game.asked, game["hero-3.body"], game["challenger-trophies"]) == ([], 5, "skull")


def test_a_board_changes_which_action_has_a_key_and_never_gives_it_two():
    bare, drawn = Play(DUNGEON), dungeon(*TWO_ROOMS)
    assert [on_the_key(bare, key) for key in "ospm"] == [
        ["open-stone-door"], ["search-treasure"], ["place-monsters"], ["move"],
    ]  # fmt: skip
    assert [on_the_key(drawn, key) for key in "ospm"] == [["look"], ["search-here"], ["place-here"], ["move-on-board"]]
    assert on_the_key(drawn, "enter") == []


def test_a_hero_acts_from_its_own_square_only_while_the_board_is_up_to_date():
    game = dungeon(*TWO_ROOMS, "Orc 8 3", at="5,3")
    [line] = [each.line for each in game.view.menus["hero-1"] if each.key == "o"]
    assert (game.run(line).asked, game.players.values["orc-1.square"]) == ([], "8,3")
    assert game.until("heroes").run(line).asked[0] == "square"


def test_a_move_from_a_menu_asks_only_where_to():
    game = pick(dungeon(*TWO_ROOMS, at="5,3"), "hero-1", "Move", square="3,3")
    assert (game.asked, game["hero-1.square"]) == (["square"], "3,3")


def test_whoever_searches_from_a_menu_takes_the_harm():
    game = pick(Play(DUNGEON), "hero-2", "Search", note="hazard")
    assert (game.asked, game["hero-2.body"]) == (["note"], 6)


def test_the_map_is_drawn_on_through_the_key_that_places():
    game = dungeon(*TWO_ROOMS).do("place-here", square="4,4", monster="piece", what="pittrap")
    assert "pit trap" in game.view.grid.squares[4, 4].about


def numbers(view):
    return {each.name: each.digit for each in view.pieces.values() if not each.id.startswith("hero")}


def test_a_hidden_monster_has_no_number_and_leaves_no_gap():
    game = dungeon(*TWO_ROOMS, at="5,3").do("place-here", square="8,3", monster="orc")
    game.do("place-here", square="3,4", monster="orc")
    assert (numbers(game.view), numbers(game.players)) == ({"Orc": "", "Orc 3": "3"}, {"Orc 3": "3"})
    game.do("look", square="5,3")
    assert numbers(game.players) == {"Orc 3": "3", "Orc 4": "4"}
    assert game.view.grid.squares[3, 4].kind == "Orc 3"


def test_a_monster_with_no_card_goes_by_the_number_of_its_key():
    game = dungeon(*TWO_ROOMS, "Orc 3 3", "ChaosSorcerer 4 4", at="2,2")
    assert numbers(game.view) == {"Orc 3": "3", "Dread sorcerer 4": "4"}


def test_the_first_proposal_in_the_arena_names_a_monster_by_its_key():
    game = Play("heroquest/tournament", heroes=2, defenders="2 goblin", **ALONE).run("undo")
    game.session.run(parse("next"), Audience.PLAYERS)
    assert numbers(game.players) == {"Goblin 3": "3", "Goblin 4": "4"}
    assert game.players.question.text.startswith(("Goblin 3 ", "Goblin 4 "))


def packed(game):
    game.do("pack-away")
    return [each for each in game.asked if each in ("rooms", "searched", "traps", "trophies", "chests")]


def test_packing_away_asks_only_what_the_board_does_not_know():
    assert packed(Play(DUNGEON)) == ["rooms", "searched", "traps"]
    assert packed(Play("heroquest/glory-and-gold")) == ["trophies", "chests"]
    game = dungeon(*TWO_ROOMS, "PitTrap 3 4", at="5,3").do("move-on-board", square="2,2", target="hero-2")
    game.do("search-here", square="5,3", **{"for": "traps"}).do("search-here", square="5,3", **{"for": "treasure"})
    assert packed(game) == []
    assert ("Searched: Barbarian in the room of 2,2." in game.says, "1 pit trap (3,4)" in game.says) == (True, True)
