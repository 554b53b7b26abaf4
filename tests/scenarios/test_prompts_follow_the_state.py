"""No reminder or question names the dead, offers what cannot happen, or defaults to harm."""

from gm_assistant.engine.session.session import Session
from gm_assistant.engine.views.matchup import matchups
from gm_assistant.engine.views.rule_search import search, topics
from tests.support import PLUGINS, Play

DEPTHS = "conan/depths-of-the-lost-citadel"


def test_the_troll_is_said_to_clear_the_cart_only_while_he_stands():
    game = Play("descent/food-for-worms").until("overlord")
    assert "Bol'Goreth may test Might" in game.says
    assert "Bol'Goreth may test Might" not in game.do("defeat", target="bolgoreth").says


def test_a_secret_room_card_is_put_back_even_if_the_room_was_cleared():
    game = Play("descent/ghost-town").do("explore-secret-room").set("challenge-tokens", 0)
    assert "Secret Room card" in game.do("end", result="heroes").says
    assert "Secret Room card" not in Play("descent/ghost-town").do("end", result="heroes").says


def test_the_mini_campaign_lists_neither_an_act_two_quest_nor_a_relic_that_is_owned():
    game = Play("descent/mini-campaign", heroes=3).do("end", result="heroes")
    assert not [each for each in game.view.rewards if each.kind == "quest"]
    game.do("next-quest").next().do("end", result="heroes")
    assert not [each for each in game.view.rewards if each.kind == "relic"]
    assert game["campaign.hero-xp"] == 7


def test_a_hero_is_known_by_any_proper_word_of_the_name():
    game = Play("descent/ghost-town", heroes=3, names="Augur, Tom the Shade, Widow")
    assert [game[f"hero-{number}.health"] for number in (1, 2, 3)] == [12, None, 10]


def test_depths_has_a_dark_hero_and_not_the_citadels_monster():
    game = Play(DEPTHS).until("overlord")
    assert "stance" in game.says
    assert "Dark Hero" in search(topics(game.session.viewer(), game.view), "winged")[0].text
    attacker, target = next(each.cast for each in matchups(game.session.viewer()) if each.cast).values()
    assert attacker.side != target.side
    assert "Champion" not in game.do("defeat", target="champion").says


def test_the_target_and_the_strongest_hero_are_named_when_gems_are_tracked():
    game = Play("conan/on-the-edge", heroes=2, track_gems=True).set("hero-1.reserve", 1)
    assert f"most gems in Reserve ({game['hero-2.name']})" in game.says
    assert f"Target Hero ({game['hero-1.name']})" in game.do("servant-activates").says


def test_no_maneuver_under_a_tempest():
    game = Play("heroquest/glory-and-gold").do("activate", target="gruzbella")
    assert (
        "maneuver"
        not in game.do("condition", target="gruzbella", condition="tempest").do("activate", target="hero-1").says
    )


def test_a_trap_gives_no_riposte():
    game = Play("heroquest/tournament", heroes=2).do("challengers-take-trophy", tile="riposte").set("hero-1.body", 1)
    assert "use-riposte" not in game.do("search-chest", hero="hero-1", roll=2).asked


def test_a_sleeper_is_rolled_for_and_a_monster_ends_unthreatened_movement():
    game = Play("heroquest/tumultuous-halls")
    assert "as 4" in game.says
    assert "as 4" not in game.do("place-monsters", monsters="1 orc").says
    assert "any 6 wakes the sleeper" in game.do("condition", target="orc-1", condition="asleep").until("zargon").says


def test_gruzbella_yields():
    game = Play("heroquest/glory-and-gold").do("defeat", times=3, target="gruzbella")
    assert "Gruzbella yields" in game.session.history.done[-1].log


def test_a_meeting_needs_a_rival_and_outlasts_a_reshuffle_that_came_before_the_bandit_king():
    def nearly_gathered():
        game = Play("degenerates/blow-them-to-bits")
        for rival in ("emissary", "wanderer"):
            game.do("move", target=rival, to="last-chance")
        return game.do("move", target="bandit-king", to="bandit-camp-last-chance-path")

    assert nearly_gathered().until("map-action").until("map-action", reshuffled=True)["meeting"] == "over"
    assert nearly_gathered().until("map-action", reshuffled=True)["meeting"] == "in-progress"
    game = nearly_gathered().until("map-action")
    for rival in ("emissary", "wanderer", "bandit-king"):
        game.do("defeat", target=rival)
    assert "Remove Clue 1" in game.says
    assert "reshuffled" not in game.next().asked


def test_a_move_names_the_clue_that_is_on_the_board():
    assert "Move Clue 5" in Play("degenerates/blow-them-to-bits").next(danger_card="odd").says


def test_the_audience_defaults_to_no_pit_and_a_lone_adventurer_has_no_others():
    serve = "degenerates/serve-the-scroglin-king"
    assert not Play(serve, heroes=3, passed=2)["fighting-pit"]
    game = Play(serve, heroes=1).do("destroy-rebel", which="fishoid-warlock")
    assert "Remove Clue 1 from Fishmonger Camp" in game.says
    assert "gold" not in [each.kind for each in game.do("rest-with-king").view.rewards]


def test_clue_one_needs_no_die():
    game = Play("degenerates/serve-the-scroglin-king", purple_die=6).do("explore-clue", clue=1)
    assert (game["spiker-found"], "highest-die" in game.asked) == (True, False)


def test_the_introduction_comes_before_the_ritual():
    view = Session.start(PLUGINS.find("degenerates/rise-of-the-megaverm"), {"heroes": "2"}).view()
    assert (view.question.id, view.prompts[0].text[:10]) == ("passed", "Read aloud")


def test_what_is_printed_and_what_is_our_ruling():
    game = (
        Play("degenerates/a-gift-for-the-queen").do("place-the-general").do("move", target="general", to="tower-island")
    )
    assert [each.basis for each in game.view.prompts if "destroyed the King" in each.text] == ["printed"]
    game = Play("degenerates/campaign").do("end", result="victory")
    assert [each.basis for each in game.view.prompts if "Leave the board" in each.text] == ["ruling"]
