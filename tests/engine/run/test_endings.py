import pytest

from gm_assistant.engine.errors import CommandError
from tests import toy
from tests.support import Play


@pytest.fixture
def game():
    return Play(toy.scenario())


def test_an_ending_is_proposed_and_pays_only_once_confirmed(game):
    game.send("set tide 5")
    assert (game.outcome, game.rewards) == (None, set())
    game.send("answer yes")
    assert (game.outcome, game.rewards, game.offered) == ("defeat", {("heroes", "3 gold")}, {"pack-away"})
    with pytest.raises(CommandError, match="over"):
        game.send("next")


def test_a_declined_ending_returns_only_after_its_condition_has_been_false(game):
    game.set("tide", 5, confirm_outcome=False)
    assert game.set("tide", 6).asked == []
    game.set("tide", 4)
    assert game.set("tide", 5).outcome == "defeat"


def test_two_endings_at_once_ask_which():
    game = Play(toy.scenario(), oil=30, tide=0)
    assert game.outcome == "victory"
    game.send("undo")
    game.set("tide", 5)
    game.next(which_outcome="victory")
    assert (game.asked, game.outcome) == (["which-outcome", "confirm-outcome"], "victory")


def test_any_quest_can_be_ended_by_hand_and_that_undone(game):
    game.do("end", result="victory")
    assert (game.outcome, game.view.prompts[0].basis) == ("victory", "house")
    game.send("undo")
    assert game.outcome is None
