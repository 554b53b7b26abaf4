"""What each game's rules do with a hero's sheet."""

import pytest

from gm_assistant.storage import SessionFile, fresh_path
from tests.support import SCENARIOS, Play


def test_fatigue_past_stamina_is_damage_and_a_rest_clears_it():
    game = Play("descent/food-for-worms", heroes=2, names="Grisban,Jain").do("fatigue", target="hero-2", amount=7)
    assert (game["hero-2.fatigue"], game["hero-2.health"]) == (5, 6)
    game.do("rest", hero="hero-2").next()
    assert (game["hero-2.fatigue"], game["hero-2.health"]) == (0, 6)


def test_a_health_potion_restores_everything_and_is_still_cashed_in():
    game = Play("descent/mini-campaign", heroes=2, names="Grisban,Jain")
    game.do("draw-search-card", hero="hero-1", card="health-potion").do("damage", target="hero-1", amount=9)
    game.do("use-search-card", hero="hero-1", card="health-potion", target="hero-1")
    assert game["hero-1.health"] == 14
    assert game.do("end", result="overlord")["campaign.gold"] == 225


def test_bought_armour_raises_health_in_the_next_quest():
    game = Play("descent/mini-campaign", heroes=2, names="Grisban,Jain").do("end", result="overlord")
    game.do("buy-item", item="leather-armor", hero="hero-2").do("next-quest")
    assert (game["campaign.gold"], game["hero-2.items"], game["hero-2.health"]) == (125, "Leather Armor", 9)


def test_an_item_with_its_own_article_is_not_given_a_second():
    game = Play("descent/mini-campaign", heroes=2, names="Grisban,Jain").do("end", result="overlord")
    game.do("buy-item", item="The Spoon", hero="hero-2", price=5).do("sell-item", hero="hero-2", price=1)
    bought, sold = (each.log for each in game.session.history.done[-2:])
    assert (bought, sold) == ("Jain now has The Spoon; it costs 5 gold", "Jain sells The Spoon")


def test_the_later_seats_move_up_with_their_items_when_a_player_leaves():
    game = Play("descent/mini-campaign", heroes=3, names="Grisban,Jain,Leoric")
    game.do("give-item", hero="hero-3", item="sunburst").do("end", result="overlord")
    game.do("change-party", heroes=2, leaver="hero-1").do("next-quest")
    assert (game["hero-1.name"], game["hero-2.name"], game["hero-2.items"]) == ("Jain", "Leoric", "Sunburst")


def test_armour_adds_dice_only_while_it_is_held():
    game = Play("heroquest/tumultuous-halls", heroes=2).do("give-item", hero="hero-1", item="helmet")
    assert (game["hero-1.defend"], game["hero-2.defend"]) == (3, 2)
    game.do("hand-over-item", hero="hero-1", item="helmet", to="hero-2")
    assert (game["hero-1.defend"], game["hero-2.defend"]) == (2, 3)


def test_the_wizard_is_warned_off_armour():
    assert Play("heroquest/tumultuous-halls", heroes=4).warns("give-item", hero="hero-4", item="plate-mail")


def test_a_spell_is_cast_once():
    game = Play("heroquest/tumultuous-halls", heroes=4).do("damage", target="hero-1", amount=5)
    game.do("cast", caster="hero-4", spell="heal-body", target="hero-1")
    assert game["hero-1.body"] == 7
    assert game.warns("cast", caster="hero-4", spell="heal-body", target="hero-1")


def test_a_recovered_gem_leaves_life_alone():
    game = Play("conan/depths-of-the-lost-citadel", track_gems="yes").do("recover-gems", hero="hero-1", amount=2)
    assert (game["hero-1.reserve"], game["hero-1.fatigue"], game["hero-1.life"]) == (9, 2, 11)


def test_the_parts_of_a_status_are_gathered_in_order():
    game = Play("tainted-grail/red-death", heroes=2)
    game.do("gain-status", status="Old Debt", part=4).do("gain-status", status="old debt", part=1)
    assert "Old Debt 1 4" in game["statuses"]


def test_an_adventurer_has_twice_con_in_hit_points():
    game = Play("degenerates/blow-them-to-bits").do("choose-character", hero="hero-1", character="void-witch")
    assert (game["hero-1.mag"], game["hero-1.hp"]) == (9, 2 * game["hero-1.con"])


def test_an_item_from_another_box_is_kept_as_typed():
    game = Play("heroquest/tumultuous-halls", heroes=2).do("give-item", hero="hero-1", item="Gran's [b]Ladle")
    assert game["hero-1.items"] == "Broadsword, Gran's [b]Ladle"


def test_an_item_whose_name_is_left_blank_is_still_kept():
    game = Play("heroquest/tumultuous-halls", heroes=2).do("give-item", hero="hero-1", item="something-else", name="")
    assert game["hero-1.items"] == "Broadsword, Unnamed item"


def test_healing_stops_at_a_maximum_that_was_set():
    game = Play("descent/food-for-worms", heroes=2).set("zombie-1.max-health", 9)
    assert game.do("heal", target="zombie-1", amount=20)["zombie-1.health"] == 9


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_sheets_stay_off_until_one_is_used(scenario):
    assert not Play(scenario).session.document.get("sheets")


def test_a_packed_game_reopens_on_its_notes_and_keeps_the_secret_ones(library, tmp_path):
    game = Play("descent/food-for-worms", heroes=2).do("pack-away", tokens="north door open", hand="two Frenzies")
    file = SessionFile(fresh_path(tmp_path, "packed"), game.session)
    file.save()
    game.session = library.open(file.path).session
    assert "north door open" in game.says
    assert "two Frenzies" in game.says
    assert "two Frenzies" not in repr(game.players)
    assert "north door open" not in game.next().says
