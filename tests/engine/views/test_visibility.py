import pytest

from gm_assistant.engine.errors import CommandError
from gm_assistant.engine.model.visibility import GM, Audience
from gm_assistant.engine.run.commands import parse
from tests import toy
from tests.support import Play


@pytest.fixture
def game():
    return Play(toy.scenario())


def as_players(game, line):
    return game.session.run(parse(line), Audience.PLAYERS)


def test_the_players_see_no_secret_value_figure_action_or_warning(game):
    assert "wreck" in repr(game.view).lower()
    for secret in ("wreck", "kraken", "it is day"):
        assert secret not in repr(game.players).lower()
    assert game.players.step is None


def test_a_secret_action_hides_its_question_prompt_and_log_line(game):
    game.send("do shift-wreck")
    assert game.players.question is None
    game.send("answer 3")
    assert "wreck" in game.says
    assert "wreck" not in repr(game.players) + as_players(game, "log")
    assert as_players(game, "undo") == "Undid: a step"


def test_a_public_action_does_not_betray_a_secret_figure(game):
    game.send("do damage")
    assert [each.id for each in game.players.question.choices] == ["hero-1"]
    game.send("answer kraken")
    assert "kraken" not in repr(game.players).lower()
    game.send("answer 9")
    assert "kraken" not in as_players(game, "log").lower()


@pytest.mark.parametrize("line", ["do shift-wrek", "set wrek 1"])
def test_suggestions_draw_only_on_what_is_visible(game, line):
    with pytest.raises(CommandError, match="Did you mean"):
        game.send(line)
    with pytest.raises(CommandError) as caught:
        as_players(game, line)
    assert "wreck" not in str(caught.value)


def test_a_spoiler_is_shown_to_nobody_until_its_moment(game):
    assert "ghost" not in repr(game.view).lower()
    assert game.set("tide", 3).players.values["ghost"] is False


def test_a_quests_secret_place_is_on_the_game_masters_map_alone():
    quest = toy.lighthouse()
    quest.place("Smugglers' cove", visible=GM)
    game = Play(toy.scenario(quest))
    assert {each.name for each in game.view.areas} - {each.name for each in game.players.areas} == {"Smugglers' cove"}
