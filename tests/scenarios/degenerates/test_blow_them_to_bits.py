import pytest

from tests.support import Play

RIVALS = ("bandit-king", "emissary", "wanderer")


def start(**given):
    return Play("degenerates/blow-them-to-bits", **given)


def distances(game):
    return [game[f"{each}.distance"] for each in RIVALS]


def gather(game, *rivals):
    for rival in rivals:
        game.do("move", target=rival, to="last-chance")
    return game


@pytest.mark.parametrize(
    ("card", "left"),
    [("odd", [2, 3, 6]), ("even", [2, 4, 5]), ("both", [2, 3, 5]), ("two-odd", [2, 2, 6]), ("two-even", [2, 4, 4])],
)
def test_each_value_on_the_card_moves_a_rival(card, left):
    game = start().next(danger_card=card)
    assert distances(game) == left
    assert {each.basis for each in game.view.prompts if each.text.startswith("Move")} == {"ruling"}


def test_a_clues_tie_takes_no_key_and_names_the_other_way():
    game = start().next(danger_card="two-even")
    assert (game.asked, game["wanderer.place"]) == (["danger-card"], "crystal-crater")
    assert "path to Gutfish Ford" in game.says


def test_an_epic_monsters_tie_is_chosen_or_rolled():
    game, way = start().do("move", target="bandit-king", to="sunken-village"), "gutfish-ford-sunken-village-path"
    assert game.next(route=way)["bandit-king.place"] == way
    assert game.run("undo").next(route="roll")["bandit-king.place"] in (way, "crystal-crater-sunken-village-path")


@pytest.mark.parametrize(
    ("waiting", "confirmed", "meeting"), [(RIVALS[1:2], False, "gathering"), (RIVALS[1:], True, "in-progress")]
)
def test_only_the_arrival_that_starts_the_meeting_is_confirmed(waiting, confirmed, meeting):
    game = gather(start(), *waiting).do("move", target="bandit-king", to="bandit-camp-last-chance-path").next()
    assert ("confirm-move" in game.asked, game["meeting"]) == (confirmed, meeting)
    assert game["bandit-king.place"] == "last-chance"


def test_a_rival_gets_home_without_a_question():
    game = gather(start(), *RIVALS).do("reshuffle-danger-deck").do("move", target="bandit-king", to="bandit-camp")
    game.until("map-action").next()
    assert (game["bandit-king.place"], game.asked) == ("slavers-pass", ["danger-card"])


def test_the_meeting_runs_to_a_reshuffle_and_they_leave_the_turn_after():
    game = gather(start().do("reshuffle-danger-deck"), *RIVALS)
    assert (game.next().asked, game.view.phase, game["meeting"]) == (["reshuffled"], "map-action", "in-progress")
    assert "Wasteland and the Foothills" in game.next(reshuffled=True).says
    assert distances(game.next()) == [3, 4, 6]
    assert (distances(game.next(danger_card="odd")), game.outcome) == ([2, 3, 6], None)


@pytest.mark.parametrize(
    ("rulings", "meeting"),
    [({}, "cancelled"), ({"lone_rival": "meets"}, "in-progress"), ({"escaped_wanderer": "literal"}, "in-progress")],
)
def test_a_lone_survivor(rulings, meeting):
    game = start(**rulings).do("defeat", target="bandit-king").do("wanderer-escapes")
    assert gather(game, "emissary")["meeting"] == meeting


@pytest.mark.parametrize("destroyed", [True, False])
def test_victory_needs_two_kills_and_a_dead_wanderer_adds_a_reward(destroyed):
    game = start().do("defeat", target="emissary")
    assert game.warns("rest-with-king")
    game.do("defeat", target="wanderer") if destroyed else game.do("wanderer-escapes")
    assert ("Mystic Geode" in game.says) == destroyed
    game.do("defeat", target="bandit-king").do("rest-with-king")
    assert {("each-hero", "1 Luck"), ("heroes", "A Gift for the Queen")} <= game.rewards
    assert (("heroes", "Lower the Danger at the Burning Lakes") in game.rewards) == destroyed


def test_the_wanderers_deal_needs_a_two_and_adds_red_doom():
    game = start().do("approach-wanderer", roll=1, accept=True)
    assert game.outcome is None
    game.do("approach-wanderer", roll=2, accept=True)
    assert (game.outcome, game["doom-red"], ("heroes", "The Black Sword") in game.rewards) == (
        "tear-open-the-gates",
        1,
        True,
    )
    assert start().do("betray-the-king").outcome == "establish-a-base"
