import pytest

from tests.support import Play


@pytest.fixture
def game():
    return Play("descent/ghost-town", heroes=3)


def with_survivor(game):
    return game.do("search-villager", times=5, passed=True).until("heroes")


def test_each_colour_has_its_test_and_a_failure_takes_nothing(game):
    game.send("do search-villager colour=blue")
    assert "Knowledge" in game.view.question.text
    game.send("answer no")
    game.send("do search-villager colour=red")
    assert "Awareness" in game.view.question.text
    game.send("answer yes")
    assert (game["heroes-tokens"], "Read aloud" in game.says) == (1, True)


def test_contaminated_bodies_rise_next_turn_past_the_group_limit(game):
    game.until("overlord").do("contaminate", times=4).until("overlord", raise_sarcomants=False)
    assert game["contaminated"] == 4
    game.until("overlord", raise_sarcomants=True)
    assert (game["contaminated"], game["overlord-tokens"], game["sarcomant-4.health"]) == (0, 4, 4)


def test_a_hero_can_take_a_contaminated_body_first(game):
    game.do("contaminate").do("search-villager", contaminated=True, passed=True)
    assert game.until("overlord").asked == []


@pytest.mark.parametrize(("heroes", "overlord", "chooser"), [(3, 2, "heroes"), (3, 3, "overlord"), (0, 5, "overlord")])
def test_the_survivor_comes_after_the_overlords_turn(game, heroes, overlord, chooser):
    game.set("heroes-tokens", heroes).set("overlord-tokens", overlord).until("overlord")
    assert not game["survivor-in-play"]
    game.next()
    assert (game["survivor.health"], game["survivor-placed-by"]) == (10, chooser)
    assert "open-group" not in game.says
    assert "open-group monster on the entrance" in game.until("heroes").says


def test_four_bodies_are_not_enough(game):
    assert game.set("heroes-tokens", 4).until("heroes").warns("escape-with-survivor")


def test_by_ruling_the_survivor_comes_at_once(game):
    assert game.set("survivor-arrives", "at-once").set("heroes-tokens", 5)["survivor-in-play"]


def test_the_survivor_is_safe_only_while_carried_and_never_heals(game):
    with_survivor(game).do("pick-up-survivor", hero="hero-2")
    assert game.warns("damage", target="survivor")
    game.do("defeat", target="hero-2")
    assert not game.warns("damage", target="survivor")
    assert game.warns("heal", target="survivor")
    assert game.warns("condition", target="survivor")


def test_the_heroes_win_by_carrying_him_out(game):
    with_survivor(game).do("escape-with-survivor")
    assert game.outcome == "heroes"
    assert game.rewards == {
        ("heroes", "Ring of the Craftsman"),
        ("heroes", "Source of Sickness"),
        ("heroes", "50 gold"),
    }


@pytest.mark.parametrize("tokens", [3, 4])
def test_the_overlord_wins_by_killing_him_and_needs_four_tokens_for_the_card(game, tokens):
    game.set("heroes-tokens", 3).set("overlord-tokens", tokens).until("heroes").do(
        "damage", target="survivor", amount=10
    )
    assert game.outcome == "overlord"
    assert {("overlord", "Ring of the Taskmaster"), ("heroes", "25 gold")} <= game.rewards
    assert (("overlord", "Secret of the Flesh") in game.rewards) == (tokens == 4)
