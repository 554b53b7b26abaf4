import pytest

from tests.support import Play


def start(heroes=2, **given):
    return Play("descent/spreading-affliction", heroes=heroes, **given)


def escape(game, *targets):
    for target in targets:
        game.do("unchain", target=target).do("escape", target=target)
    return game


@pytest.mark.parametrize(("heroes", "supply", "target"), [(2, 7, 4), (3, 9, 5), (4, 11, 6)])
def test_supply_and_target_follow_the_party(heroes, supply, target):
    game = start(heroes)
    assert (game["supply"], game["target"], game["chained"]) == (supply, target, heroes)


def test_an_infected_monster_is_an_elite_with_a_health_per_hero():
    assert start(3).do("damage", target="infected-1", monster="ettin", amount=1)["infected-1.health"] == 9 + 3 - 1


def test_escapes_win_and_bolgoreth_leaves_last():
    game = start(3)
    assert game.warns("escape", target="infected-1")
    assert game.warns("move", target="infected-1")
    escape(game, "infected-1").do("defeat", target="infected-2")
    assert game.warns("escape", target="bolgoreth")
    game.do("defeat", target="infected-3").do("escape", target="bolgoreth")
    assert (game["score"], game["supply"], game.outcome) == (5, 0, "overlord")
    assert game.rewards == {("overlord", "Omen of Rot"), ("overlord", "Epidemic")}


def test_felling_each_hero_wins_but_only_by_the_troll_or_the_infected():
    game = start().do("defeat", times=2, target="hero-1", by="infected").do("defeat", target="hero-2", by="other")
    assert (game["hero-tokens"], game.outcome) == (1, None)
    assert game.do("defeat", target="hero-2", by="bolgoreth").outcome == "overlord"
    assert "second ending" in game.says


def test_by_ruling_the_overlord_needs_both():
    game = escape(start(overlord_victory="both"), "infected-1", "infected-2").do(
        "defeat", target="hero-1", by="bolgoreth"
    )
    assert game.outcome is None
    assert game.do("defeat", target="hero-2", by="bolgoreth").outcome == "overlord"


def test_the_heroes_win_when_the_supply_is_empty_and_that_is_marked_a_ruling():
    game = escape(start(), "infected-1").do("defeat", target="bolgoreth")
    assert "unchain 1 monster for free" in game.next().says
    assert game.do("defeat", target="infected-2").outcome == "heroes"
    assert "ruling" in [each.basis for each in game.view.prompts]
    assert game.rewards == {("heroes", "Talisman of Health"), ("heroes", "Safe Journey")}


def test_by_ruling_a_majority_is_enough():
    game = start().do("defeat", target="infected-1").do("defeat", target="infected-2")
    assert game.outcome is None
    assert game.set("heroes-victory", "majority").outcome == "heroes"


def test_by_ruling_only_a_heros_kill_discards_and_the_quest_still_ends():
    game = (
        start(infected_defeat="by-hero")
        .do("defeat", target="infected-1", by_hero=False)
        .do("defeat", target="infected-2")
    )
    assert (game.do("defeat", target="bolgoreth")["supply"], game.outcome) == (2, "heroes")


def test_the_last_token_must_be_the_lever():
    game = start().do("flip-token", times=3, lever=False)
    assert not game["passage-open"]
    assert (game.do("flip-token").asked, game["passage-open"], "Read aloud" in game.says) == ([], True, True)


def test_a_kill_entered_or_taken_back_by_hand_moves_the_supply():
    game = start()
    assert game.set("infected-1.status", "defeated")["supply"] == 5
    assert game.set("infected-1.health", 3)["supply"] == 7
