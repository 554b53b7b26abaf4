"""The sheets during a turn, and between quests."""

from tests.support import Play


def named(quest="descent/ghost-town"):
    return Play(quest, heroes=2, names="Grisban,Jain")


def test_a_lieutenant_from_another_book_has_only_what_was_typed():
    game = Play("descent/encounter").do("add-figure", role="lieutenant", name="Belthir", health=9, defence="black")
    assert game.view.units[-1].members[0].card == "Def black"


def test_a_rest_also_clears_the_fatigue_that_follows_it_in_that_turn_alone():
    game = named().do("rest", hero="hero-2").do("fatigue", target="hero-2", amount=2)
    assert game["hero-2.fatigue"] == 2
    assert game.next()["hero-2.fatigue"] == 0
    assert game.do("fatigue", target="hero-2", amount=1).next(2)["hero-2.fatigue"] == 1


def test_whoever_was_ticked_off_is_the_one_who_tires_rests_and_searches():
    game = named().do("activate", target="hero-2").do("fatigue").do("draw-search-card", card="health-potion")
    assert (game["hero-2.fatigue"], game["hero-2.search-cards"]) == (1, "Health Potion")
    assert game.do("rest")["hero-2.fatigue"] == 0


def test_a_class_that_is_typed_brings_its_gear_and_its_skill():
    game = named().set("hero-1.hero-class", "berserker")
    assert [game[f"hero-1.{each}"] for each in ("hero-class", "items", "skills")] == [
        "Berserker",
        "Chipped Greataxe",
        "Rage",
    ]


def test_with_sheets_the_key_for_xp_buys_a_card_and_pays_once():
    game = named("descent/mini-campaign").do("choose-class", hero="hero-1", **{"class": "berserker"}).do("end")
    assert [each.id for each in game.view.actions if each.key == "e"] == ["buy-with-xp"]
    game.do("buy-with-xp", who="hero-1", skill="brute")
    assert game["hero-1.skills"] == "Rage, Brute"
    assert game["campaign.xp-left"].startswith("heroes 4, 5;")


def test_a_purchase_ticks_off_the_shop():
    game = named("descent/mini-campaign").do("end").do("buy-item", item="leather-armor", hero="hero-1")
    assert "☑ Shop" in game.says


def test_an_attack_says_when_its_target_falls():
    game = named().do("attack", attacker="hero-1", target="elite-harpy", hearts=9, surges=0, shields=0)
    assert "Elite harpy takes 9, and falls" in game.says


def test_a_reinforcement_is_not_offered_again_once_it_is_placed():
    game = named().do("defeat", target="elite-harpy").until("overlord")
    assert "may place the elite Sarcomant" in game.says
    assert "may place the elite Sarcomant" not in game.do("reinforce").says
