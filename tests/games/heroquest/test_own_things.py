"""What is each hero's own: potions, gold, a last spell, and what a dead hero leaves."""

from collections import Counter

import pytest

from gm_assistant.games.heroquest.dungeon.treasure import cards_left
from tests.games.heroquest.dungeons import dungeon, in_the_app
from tests.support import Play


def purses(game):
    return [game[f"hero-{number}.gold"] for number in (1, 2)]


def test_a_potion_is_its_finders_once_sheets_are_in_use():
    game = Play("heroquest/tumultuous-halls", heroes=2).set("sheets", True).do("open-supply-crate", hero="hero-2")
    assert (game["hero-2.items"].count("Potion of Healing"), game["potions-found"]) == (4, 0)
    assert "use-potion" not in game.do("damage", target="hero-1", amount=8).asked
    assert game.do("damage", target="hero-2", amount=7, roll=3)["hero-2.body"] == 3


@pytest.mark.parametrize(("result", "left"), [("heroes", [4, 2]), ("zargon", [4])])
def test_a_pooled_potion_keeps_its_strength_for_as_long_as_the_party_keeps_it(result, left):
    def find(body):
        def change(state):
            state.potions_found, state.found_potion_strengths = 1, [body]

        game.session.amend("a potion is found", change)

    game = Play("heroquest/own-campaign", heroes=2, quest="heroquest/random-dungeon")
    find(4)
    game.do("end", result="heroes").do("next-quest").next()
    find(2)
    game.do("end", result=result).do("next-quest").next().do("damage", target="hero-1", amount=7)
    assert game["campaign.potions"] == len(left)
    for body in left:
        before = game["hero-1.body"]
        assert game.do("drink", hero="hero-1", potion=f"healing-{body}")["hero-1.body"] == before + body
    assert game.warns("drink", hero="hero-1")


def test_purses_add_up_to_the_partys_gold_through_a_campaign():
    game = Play("heroquest/campaign", heroes=2, start_at=7).set("purse", "each")
    game.do("search-treasure", note="b", hero="hero-2").do("leave")
    assert (purses(game), game["campaign.gold"]) == ([0, 200], 200)
    assert game.warns("buy-item", item="helmet", hero="hero-1")
    assert purses(game.do("hand-over-gold", amount=150).do("buy-item", item="helmet", hero="hero-1")) == [25, 50]
    assert purses(game.do("gain-gold", amount=100)) == [75, 100]
    assert game.set("hero-1.gold", 80)["campaign.gold"] == 180
    assert (purses(game.do("next-quest")), game["campaign.gold"]) == ([80, 100], 180)


def test_a_shared_purse_is_split_when_each_takes_their_own():
    game = Play("heroquest/tumultuous-halls", heroes=2).do("search-treasure", note="b").set("purse", "each")
    assert (purses(game), game["gold-found"]) == ([100, 100], 200)
    assert (purses(game.set("purse", "shared")), game["gold-found"]) == ([None, None], 200)


@pytest.mark.parametrize(("has_acted", "body"), [(False, 4), (True, 0)])
def test_a_caster_at_0_body_may_heal_itself_unless_it_has_acted(has_acted, body):
    game = Play("heroquest/tumultuous-halls", heroes=2, names="wizard, elf").do("choose-elements", element="air")
    if has_acted:
        game.do("cast", caster="hero-1", spell="swift-wind", override=True)
    assert game.do("damage", target="hero-1", amount=4)["hero-1.body"] == body


def test_a_dead_heros_gear_lies_where_it_fell():
    game = dungeon("Door 5 3 rightward", at="3,3").do("look", square="5,3").set("sheets", True)
    game.do("move-on-board", square="8,3", target="hero-2").do("defeat", target="hero-1")
    assert game.view.grid.squares[3, 3].about == "Barbarian's things"
    assert game.warns("pick-up-items")
    game.do("move-on-board", square="5,3", target="hero-2").do("pick-up-items")
    assert (game["hero-2.items"], game["hero-2.attack"]) == ("Shortsword, Broadsword", 3)


def test_monsters_carry_off_what_no_hero_is_there_to_take():
    game = dungeon("Orc 4 3", at="3,3").set("sheets", True).do("move-on-board", square="9,1", target="hero-2")
    assert "pick-up-items" not in game.do("defeat", target="hero-1").offered
    assert game["hero-1.items"] == ""


def test_the_elixir_of_life_brings_a_hero_back_with_its_gear():
    game = dungeon(at="3,3").do("give-item", hero="hero-2", item="elixir-of-life").do("defeat", target="hero-1")
    game.do("use-item", hero="hero-2")
    assert (game["hero-1.body"], game["hero-1.items"], game["hero-2.items"]) == (8, "Broadsword", "Shortsword")


def test_the_ring_of_return_takes_those_in_sight_to_the_start():
    game = dungeon("Stairway 2 2", at="9,1").do("give-item", hero="hero-1", item="ring-of-return").do("use-item")
    assert game["hero-1.square"] in ("2,2", "3,2", "2,3", "3,3")


def test_holy_water_kills_only_the_undead():
    game = dungeon("Orc 4 3", "Mummy 3 4", at="3,3").do("give-item", hero="hero-1", item="holy-water")
    assert game.warns("use-item", target="orc-1")
    assert game.do("use-item", target="mummy-1")["mummy-1.status"] == "defeated"


def test_gold_and_potions_stay_out_of_the_deck_and_the_rest_go_back():
    game = in_the_app(Play("heroquest/imported", heroes=1).set("treasure-deck", "assistant").set("sheets", True))
    assert len(cards_left(game.session.viewer().state)) == 24
    for _ in range(80):
        assert "card" not in game.set("hero-1.body", 8).do("draw-treasure-card").asked
    assert Counter(cards_left(game.session.viewer().state)) == {"hazard": 4, "wandering": 6}
    assert (game["gold-found"], len(game["hero-1.items"].split(", "))) == (250, 7)


def test_a_card_that_is_out_of_the_deck_warns():
    game = Play("heroquest/tumultuous-halls").do("draw-treasure-card", 2, card="gold-15")
    assert game.warns("draw-treasure-card", card="gold-15")


def test_the_genie_counts_towards_the_teams_power_once_it_is_chosen():
    game = Play("heroquest/tournament", heroes=4)
    game.send("undo")
    assert (game["challenger-power"], game.do("choose-elements", element="air")["challenger-power"]) == (12, 15)


def test_a_change_of_class_changes_the_starting_weapon():
    game = Play("heroquest/tumultuous-halls", heroes=1)
    game.send("undo")
    game.set("sheets", True).do("change-hero", **{"class": "wizard"})
    assert (game["hero-1.items"], game["hero-1.attack"]) == ("Dagger", 1)


def test_a_find_goes_to_the_hero_who_is_named_and_not_to_the_last_who_acted():
    game = Play("heroquest/tumultuous-halls", heroes=2).set("sheets", True).do("search-treasure", note="gold-15")
    game.run("do search-treasure hero=hero-1 note=gold-25").do("draw-treasure-card", card="healing", hero="hero-2")
    assert (game["hero-1.items"], game["hero-2.items"]) == ("Broadsword", "Shortsword, Potion of Healing")


def test_a_change_of_the_party_stays_on_the_screen_until_the_next_quest():
    game = Play("heroquest/campaign", heroes=3, start_at=7).set("sheets", True).do("leave")
    game.do("change-party", heroes=2, leaver="hero-1").do("gain-gold", amount=150)
    assert "Barbarian sits out the next quest." in game.says
    assert game.session.viewer().state.caption() == "2 heroes"
    game.do("change-party", heroes=3, joiner="new").do("hire-mercenary")
    assert "A new hero joins at the next set-up" in game.says
    assert "☑ Hire any ally" in game.says
