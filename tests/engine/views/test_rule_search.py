"""The rule look-up."""

from gm_assistant.engine.model.visibility import Audience
from gm_assistant.engine.views.rule_search import search, topics
from tests.support import Play

GM, PLAYERS = Audience.GAME_MASTER, Audience.PLAYERS


def found(play, query, audience=Audience.GAME_MASTER):
    session = play.session
    return [each.heading for each in search(topics(session.viewer(audience), session.view(audience)), query)]


def test_a_heading_is_found_before_a_mention():
    assert found(Play("heroquest/beyond-the-gate"), "mind po")[0] == "Mind Points"


def test_the_players_cannot_look_up_a_secret_ruling():
    play = Play("heroquest/beyond-the-gate")
    assert found(play, "chamber")
    assert not found(play, "chamber", PLAYERS)
