"""Explicit ids, rules that can be taken back, and reminders about hidden figures."""

from dataclasses import replace

import pytest

from gm_assistant.api import Quest
from gm_assistant.api.game import Rules
from gm_assistant.engine.errors import RuleError
from gm_assistant.engine.model.visibility import Audience
from gm_assistant.engine.session.session import Session
from tests import toy
from tests.support import Play


def test_a_save_outlives_reworded_labels():
    def worded(label):
        quest = Quest(toy.GAME, "Worded", toy.Light)
        tower = quest.place(label, id="tower")
        marker = quest.marker(label, id="lamp")
        quest.ending(toy.LOST, label, id="flood", holds=lambda s: s.tide > 0, rule="End")
        quest.setup(lambda table: table.state.add(toy.Keeper(id="ada", place=tower.id, markers=[marker])))
        return toy.scenario(quest)

    old = Play(worded("Before")).set("tide", 1, confirm_outcome=False).session
    game = Play.at(Session(worded("After"), old.document, old.history)).next()
    assert [(area.name, area.pieces[0].marks) for area in game.view.areas] == [("After", ("After",))]
    assert game.asked == []


def test_a_reversible_rule_follows_its_value_both_ways():
    quest = toy.lighthouse()

    @quest.reversible(lambda s: s.tide >= 2, done=lambda s: "crab" in s.figures, rule="Crabs")
    def crab_comes(table):
        table.state.add(toy.Keeper(id="crab", name="Crab"))
        table.tell("Place the crab.")

    @crab_comes.taken_back
    def crab_goes(table):
        del table.state.figures["crab"]
        table.tell("Lift the crab.")

    game = Play(toy.scenario(quest)).set("tide", 2)
    assert game["crab.name"] == "Crab"
    assert game.set("tide", 1)["crab.name"] is None
    assert [each.citation for each in game.view.prompts] == ["Crabs", "Crabs · house"]


def test_only_a_hidden_figure_excuses_a_reminder_from_the_players_view():
    quest = toy.lighthouse()

    @quest.reminder(rule="Deep")
    def lurks(state):
        yield f"{state.figures['kraken'].name} lurks."

    game = Play(toy.scenario(quest))
    assert (game.says, game.players.prompts) == ("Kraken lurks.", [])

    @quest.reminder(rule="Deep")
    def faulty(state):
        yield str(1 // (len(state.figures) - 1))

    with pytest.raises(RuleError, match="faulty"):
        Play(toy.scenario(quest)).session.view(Audience.PLAYERS)


def test_a_games_yielding_action_gives_way_to_a_quests_own():
    shared = Rules(yielding=True)

    @shared.action(None, "The game's", rule="R")
    def signal(table): ...

    quest = Quest(replace(toy.GAME, rules=(*toy.GAME.rules, shared)), "Own", toy.Light)
    assert "The game's" in [each.label for each in Play(toy.scenario(quest)).view.actions]
    quest.action(None, "The quest's", rule="R")(signal)
    assert [each.label for each in Play(toy.scenario(quest)).view.actions if each.id == "signal"] == ["The quest's"]
