import pytest

from gm_assistant.engine.session.session import Session
from tests.support import PLUGINS, Play

SERVE = "degenerates/serve-the-scroglin-king"


def start(purple=1, green=1, **given):
    return Play(SERVE, **{"heroes": 4, "purple_die": purple, "green_die": green} | given)


def prizes(game):
    return {prize for _, prize in game.do("rest-with-king").rewards}


@pytest.mark.parametrize(
    ("passed", "failed", "reading", "pit"),
    [(3, 1, "pit", False), (2, 2, "pit", True), (3, 0, "pit", True), (3, 0, "one-failure", False)],
)
def test_a_tie_or_a_refusal_means_the_pit(passed, failed, reading, pit):
    assert start(passed=passed, failed=failed, refusal=reading)["fighting-pit"] is pit


def test_refusing_fealty_and_betrayal_are_exits():
    game = Play.at(
        Session.start(PLUGINS.find(SERVE), {"heroes": "1", "passed": "1", "swear-fealty": "no", "king-defeated": "yes"})
    )
    game.send("answer yes")
    assert game.rewards == {("heroes", "Crown of Cruelty"), ("heroes", "Establish a Base")}
    assert start().do("betray-the-king").outcome == "establish-a-base"


@pytest.mark.parametrize(
    ("given", "foe"), [({"passed": "1", "swear-fealty": "no"}, "Crab Soldier"), ({"passed": "0"}, "in the pit")]
)
def test_losing_an_opening_fight_proposes_defeat(given, foe):
    game = Play.at(Session.start(PLUGINS.find(SERVE), {"heroes": "1", "failed": str(1 - int(given["passed"]))} | given))
    assert foe in game.says
    game.send("answer no")
    game.send("answer yes")
    assert (game.outcome, game.rewards) == ("defeat", {("heroes", "Establish a Base")})


def test_the_audience_is_off_the_screen_by_the_checklist():
    assert "Performer" not in start().checklist


def test_a_campaign_counts_only_a_won_mission_as_completed():
    assert Play("degenerates/campaign").do("betray-the-king")["campaign.completed"] == ""


def test_only_the_rolled_errands_are_shown():
    game = start(3, 4, heroes=1)
    assert [words in game.checklist for words in ("top 4", "Predator deck", "Spiker", "Albino")] == [
        True,
        True,
        False,
        False,
    ]
    assert game.warns("rest-with-king")


def test_the_swarms_hp_is_said_to_be_a_stand_in():
    given = {"heroes": "1", "passed": "1", "swear-fealty": "yes", "purple-die": "1", "green-die": "6"}
    assert "8 is only a guess" in Session.start(PLUGINS.find(SERVE), given).view().question.text


def test_the_reminder_names_only_the_rebel_who_is_left():
    says = start().do("destroy-rebel", which="bullscrog-patriarch").says
    assert ("Patriarch" in says, "Destroy the Fishoid Warlock too" in says) == (False, True)


def test_gp_past_the_limit_is_said_to_be_lost():
    game = start(heroes=2).do("choose-character", character="bog-conjurer")
    game.do("choose-character", character="bloodsport-brawler").set("hero-2.gp", 20).do("destroy-rebel")
    assert (game.do("rest-with-king", gp_roll=3)["hero-2.gp"], "the limit is 21" in game.says) == (21, True)


def test_both_rebels():
    game = start().do("destroy-rebel", which="bullscrog-patriarch").do("destroy-rebel")
    assert prizes(game) == {"1 Luck", "Elixir of Life", "Spiked Gauntlet", "Warpaint", "D3+2 GP", "Blow Them to Bits"}


def test_a_clue_goes_even_on_a_miss_and_the_net_captures():
    game = start(4).do("explore-clue", place="ghostgate", clue=3, highest_die=2)
    assert (game["clues"], game.warns("spiker-destroyed"), game.next().view.phase) == (2, True, "map-action")
    assert game.do("explore-clue", clue=2, highest_die=2).next().view.phase == "encounter"
    assert prizes(game.do("spiker-destroyed", has_net=True)) == {
        "1 Luck",
        "Hunting Net",
        "Ratspike",
        "D3+1 GP",
        "Blow Them to Bits",
    }


@pytest.mark.parametrize(("reading", "clues"), [("returns", 2), ("fails", 0)])
def test_a_spiker_killed_without_the_net(reading, clues):
    assert start(4, lost_spiker=reading).do("explore-clue").do("spiker-destroyed", has_net=False)["clues"] == clues


def test_both_offerings():
    won = prizes(start().do("offering", times=2))
    assert won >= {
        "Marsh Moss",
        "Wizard Pipe",
        "Mysterious Map",
        "Blessed",
        "Lower the Danger at Tomb Lake",
        "A Gift for the Queen",
    }
    assert "Blow Them to Bits" not in won


@pytest.mark.parametrize(("bite", "won"), [(0, {"8 GP", "Spiked Shield"}), (3, {"5 GP"})])
def test_the_swarm_pays_its_remaining_hp(bite, won):
    game = start(green=6, swarm_hp=8).do("predator-bites", amount=bite).do("deliver-swarm")
    assert prizes(game) == {"1 Luck", "A Gift for the Queen", *won}


@pytest.mark.parametrize(
    ("reading", "outcome", "errand"),
    [("leave", "establish-a-base", "hunter-hunted"), ("reroll", None, "crush-the-rebels")],
)
def test_when_neither_errand_can_be_done(reading, outcome, errand):
    game = start(4, 4, swarm_hp=2, no_errand_left=reading).do("predator-bites", amount=2)
    game.do("explore-clue", times=3, clue=3, highest_die=1, override=True)
    assert (game.outcome, game["purple-errand"]) == (outcome, errand)
