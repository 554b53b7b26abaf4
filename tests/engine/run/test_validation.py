from dataclasses import dataclass

import pytest

from gm_assistant.api import GM, Phase, Quest, counter
from gm_assistant.api.testing import Play
from gm_assistant.engine.errors import PluginError
from gm_assistant.engine.model.visibility import Audience
from gm_assistant.engine.views.view import Line
from tests import toy


def burn(table):
    pass


def other(table):
    pass


@pytest.mark.parametrize(
    ("declare", "cause"),
    [
        (lambda quest: quest.action(None, "Again", rule="R")(burn), "2 actions named burn"),
        (lambda quest: quest.action("f", "Dig", rule="R")(other), "2 actions on the key f"),
        (lambda quest: quest.action("u", "Up", rule="R")(other), "small letter other than u"),
        (lambda quest: quest.on(toy.NIGHT, rule="R")(other), r"\.start or \.end"),
        (lambda quest: quest.on(Phase("dusk", "Dusk").start, rule="R")(other), "phase that this game does not have"),
        (lambda quest: quest.reminder(Phase("dusk", "Dusk"), rule="R")(other), "phase that this game does not have"),
        (lambda quest: quest.place("Tower"), "2 places named tower"),
    ],
)
def test_a_clash_or_a_wrong_hook_is_an_error_at_load(declare, cause):
    quest = toy.lighthouse()
    declare(quest)
    with pytest.raises(PluginError, match=cause):
        toy.scenario(quest)


def test_a_value_may_not_shadow_its_games():
    @dataclass
    class Clashing(toy.Light):
        oil: int = counter("Oil again")

    with pytest.raises(PluginError, match="2 values named oil"):
        toy.scenario(Quest(toy.GAME, "Clash", Clashing))


def test_a_state_must_be_a_dataclass():
    class Plain(toy.Light):
        fog: int = counter("Fog")

    with pytest.raises(PluginError, match="@dataclass"):
        toy.scenario(Quest(toy.GAME, "Plain", Plain))


def test_a_rule_cites_the_section_it_is_under_and_keeps_its_secret():
    quest = toy.lighthouse()
    quest.section("The Smuggler", "He hides in the cellar.", basis="ruling", visible=GM)

    @quest.reminder()
    def smuggler(state):
        yield "The smuggler listens."

    @quest.reminder(rule="Gulls")
    def gulls(state):
        yield "The gulls cry."

    game = Play(toy.scenario(quest))
    cited = {each.text: each.citation for each in game.view.prompts}
    assert (cited["The smuggler listens."], cited["The gulls cry."]) == ("The Smuggler", "Gulls")
    assert {"The smuggler listens.", "The gulls cry."} & {each.text for each in game.players.prompts} == {
        "The gulls cry."
    }
    summary = Line("He hides in the cellar.", "The Smuggler", "ruling")
    assert summary in game.session.viewer().explanations()
    assert summary not in game.session.viewer(Audience.PLAYERS).explanations()
