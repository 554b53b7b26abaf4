"""A quest that is played in several encounters."""

import pytest

from gm_assistant.api import Quest
from gm_assistant.engine.model.visibility import Audience
from gm_assistant.engine.session.recap import recap
from gm_assistant.engine.session.session import Session
from tests import toy
from tests.support import Play


def two_nights():
    quest = Quest(toy.GAME, "Two nights", toy.Light)
    first = quest.encounter("The Rocks", id="first")
    second = quest.encounter("The Wreck", id="second")
    rocks = first.place("Rocks")
    second.place("Hold")

    @quest.setup
    def set_up(table):
        table.state.add(toy.Keeper(id="hero-1", name="Ada", place=rocks.id, grit=4, full_life=4))

    @quest.checklist
    def once(state):
        yield "Unpack the box."

    @first.checklist
    def lay_out(state):
        yield "Lay the rocks."

    @first.action("f", "Fish", rule="Rocks")
    def fish(table):
        table.state.oil += 1

    @second.setup
    def board_the_wreck(table):
        table.state.wreck = table.ask.number("depth", "How deep?", range(9), 2)

    @second.checklist
    def lay_out_again(state):
        yield f"Lay the wreck. The rocks went to the {state.encounter_outcomes['first']}."

    @second.action("f", "Salvage", rule="Wreck")
    def salvage(table):
        table.state.wreck -= 1

    first.ending(toy.WON, "Stocked.", holds=lambda s: s.oil >= 4, goal=lambda s: "4 oil", rule="End")
    first.ending(toy.LOST, "Dry.", holds=lambda s: not s.oil, final=True, rule="End")
    second.ending(toy.WON, "Salvaged.", holds=lambda s: not s.wreck, goal=lambda s: "salvage", rule="End")
    quest.ending(toy.LOST, "Flooded.", holds=lambda s: s.tide >= 5, rule="End")
    return quest


@pytest.fixture
def game():
    return Play(toy.scenario(two_nights()))


def test_each_encounter_has_its_own_checklist_keys_places_and_goals(game):
    assert game.checklist == "Lay the rocks.\nUnpack the box."
    assert {"fish", "salvage"} & game.offered == {"fish"}
    game.do("damage", amount=1).do("fish", depth=1)
    assert (game.outcome, game.view.encounter, game.view.phase, game.view.round) == (None, "second", "setup", 0)
    assert game.says.endswith("Lay the wreck. The rocks went to the victory.")
    assert "Unpack" not in game.says
    assert (game["hero-1.grit"], game["hero-1.place"]) == (3, "off-map")

    game.next()
    assert [each.text for each in game.view.goals] == ["salvage"]
    assert [each.id for each in game.view.areas] == ["hold", "off-map"]
    assert {each.key: each.id for each in game.view.actions}["f"] == "salvage"
    assert game.do("salvage").outcome == "victory"


def test_the_question_says_what_would_end(game):
    game.send("do fish")
    assert game.view.question.text.endswith("end the encounter?")


@pytest.mark.parametrize(("name", "value"), [("oil", 0), ("tide", 5)])
def test_a_final_ending_or_the_quests_own_skips_the_rest(game, name, value):
    assert game.set(name, value).outcome == "defeat"


def test_ending_by_hand_goes_on_to_the_next(game):
    assert "went to the defeat" in game.do("end", result="defeat").says


def test_undo_and_a_reload_cross_encounters(game):
    before = game.view
    after = game.do("fish").view
    session = Session(game.session.scenario, game.session.document, game.session.history)
    assert session.view() == after
    assert Play.at(session).run("undo").view == before


def test_the_recap_covers_every_encounter(game):
    game.run("note on the rocks").do("fish").next()
    assert "on the rocks" in recap(game.session, Audience.GAME_MASTER)


def test_a_save_without_encounters_does_not_mention_them():
    assert "encounter-outcomes" not in Play(toy.scenario()).session.document["state"]
