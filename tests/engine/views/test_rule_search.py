"""The rule look-up."""

from gm_assistant.engine.model.visibility import Audience
from gm_assistant.engine.views.rule_search import cited_topics, search, topics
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


def test_the_cited_topics_are_the_ones_that_the_look_up_puts_first():
    session = Play("descent/food-for-worms").session
    cited = cited_topics(session.viewer(), session.view())
    assert {each.heading for each in cited} == {each.rule for each in session.view().prompts} != set()
    assert cited == topics(session.viewer(), session.view())[: len(cited)]


def test_a_card_is_explained_when_its_heading_is_asked_for():
    viewer = Play("descent/food-for-worms").session.viewer()
    assert [each.rule for each in viewer.explanations({"Health Potion"})] == ["Health Potion"]
