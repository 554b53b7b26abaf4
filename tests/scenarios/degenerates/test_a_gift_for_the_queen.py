import pytest

from tests.support import Play


def hunted(**given):
    game = Play("degenerates/a-gift-for-the-queen", **given).do("feed-children", roll=3)
    return game.until("map-action", clue_card="holy-order")


def test_a_quiet_turn_is_one_key_until_the_queen_is_out():
    game = Play("degenerates/a-gift-for-the-queen").next()
    assert (game.asked, game.view.round, game["bounty"], game.warns("give-gift")) == ([], 2, 3, True)
    assert game.do("feed-children", roll=4)["queen.place"] == "bandit-camp"


def test_the_general_waits_a_turn_lowers_the_city_and_fails_the_mission():
    game = hunted()
    assert (game["general.distance"], game.until("map-action", times=7)["general.distance"], game["town-level"]) == (
        8,
        1,
        4,
    )
    assert (game.next().outcome, game.rewards) == ("defeat", {("heroes", "Establish a Base")})


def test_after_the_gift_he_turns_on_the_king():
    game = hunted().do("give-gift")
    assert (game["general.target"], game["queen.status"]) == ("king", "gone")
    assert game.until("map-action", times=5).outcome == "defeat"


@pytest.mark.parametrize(("failed", "words"), [(0, "Exalted"), (1, "not impressed")])
def test_the_performance_does_not_decide_the_mission(failed, words):
    game = hunted().do("give-gift").do("perform", passed=1, failed=failed)
    assert words in game.says
    assert {("each-hero", "1 Luck"), ("heroes", "Rise of the Megaverm")} <= game.do("rest-with-king").rewards
    assert (game["doom-yellow"], game["doom-green"]) == (-1, -1)


@pytest.mark.parametrize(("reading", "asked"), [("returns", ["clue-card"]), ("once", [])])
def test_a_destroyed_general(reading, asked):
    assert hunted(general_returns=reading).do("defeat", target="general").next().asked == asked


@pytest.mark.parametrize("ruling", [{"same_turn": "party-first"}, {"blocking": "fights-first"}])
def test_rulings_that_can_save_the_queen(ruling):
    assert hunted(**ruling).do("move", target="general", to="windmill", party_first=True, blocked=True).outcome is None
