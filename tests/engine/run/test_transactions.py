import pytest

from gm_assistant.engine.errors import CommandError, RuleError
from gm_assistant.engine.session.session import Session
from tests import toy
from tests.support import Play


@pytest.fixture
def game():
    return Play(toy.scenario())


def test_a_question_shows_the_draft_and_is_not_a_step(game):
    before = game.view
    game.send("next")
    assert (game.view.phase, game.view.question.id, game.view.step) == ("night", "storm", before.step)
    game.send("answer yes")
    assert (game["tide"], game.view.step) == (2, before.step + 1)


def test_a_question_that_comes_before_any_change_has_the_same_table_and_no_actions(game):
    before = game.view
    game.send("do fish")
    assert before.actions
    assert (game.view.values, game.view.actions, game.view.question.id) == (before.values, [], "catch")


@pytest.mark.parametrize("way_out", ["cancel", "undo", "back"])
def test_leaving_a_question_is_as_if_the_command_was_never_given(game, way_out):
    before = game.view
    game.send("next")
    game.send(way_out)
    assert game.view == before


def test_back_takes_back_one_answer_of_several(game):
    game.send("do fish")
    game.send("answer 7")
    game.send("back")
    assert game.view.question.text == "Roll."
    game.send("answer 2")
    game.send("answer 1")
    assert game["oil"] == 6


def test_a_roll_becomes_a_number_that_later_runs_keep(game):
    game.send("do fish catch=roll")
    first = game["oil"] - 3
    game.send("answer 1")
    assert 2 <= first <= 12
    assert game["oil"] == 3 + first + 1


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "No command"),
        ("nxt", "Did you mean next"),
        ("do", "Usage"),
        ("do fsh", "Did you mean fish"),
        ("do fish catch", "NAME=VALUE"),
        ("do fish catch=13", "from 2 to 12"),
        ("do fish ctach=3", "Did you mean catch"),
        ("answer yes", "No question"),
        ("set tid 1", "Did you mean tide"),
        ("set tide -1", "whole number"),
        ("set spare 1", "oil and tide"),
        ("set keepers 2", "fixed at set-up"),
        ("set storms calm", "mild or wild"),
        ("set hero-1.place moon", "tower or off-map"),
        ('note "unclosed', "closing quotation"),
        ("roll d7", "Did you mean d6|has d6"),
        ("jump 99", "from 1 to 2"),
        ("redo", "nothing to redo"),
    ],
)
def test_a_bad_line_names_its_cause_and_changes_nothing(game, line, cause):
    before = game.view
    with pytest.raises(CommandError, match=cause):
        game.send(line)
    assert game.view == before


def test_next_never_answers_a_question(game):
    game.send("next")
    with pytest.raises(CommandError, match="question is open"):
        game.send("next")


def test_a_warning_can_be_heeded_or_overridden(game):
    assert game.warns("burn")
    assert game["oil"] == 3
    game.do("burn", override=True)
    assert game["oil"] == 2
    assert game.session.history.done[-1].log == "Burn oil. Overridden: It is day"


def test_a_correction_goes_in_before_an_open_question(game):
    game.send("next")
    game.send("set tide 2")
    game.send("note Ada's lamp is out and it's dark")
    game.send("answer no")
    assert game["tide"] == 3
    assert game.session.history.done[-2].log == "Note: Ada's lamp is out and it's dark"


def test_a_correction_that_ends_the_quest_waits_for_the_open_question(game):
    game.send("do fish")
    game.send("set tide 5")
    game.send("answer 2")
    game.send("answer 1")
    assert game.view.question.id == "confirm-outcome"


def test_a_rule_that_raises_names_itself_and_changes_nothing():
    quest = toy.lighthouse()

    @quest.when(lambda s: s.tide == 2, rule="Leaks")
    def leak(table):
        table.state.oil = 1 // 0

    game = Play(toy.scenario(quest))
    game.send("next")
    before = game.view
    with pytest.raises(RuleError, match=r"toy/lighthouse: the rule leak \(Leaks\) failed \(ZeroDivisionError"):
        game.send("answer yes")
    assert game.view == before


def test_a_trigger_that_never_settles_is_stopped():
    quest = toy.lighthouse()

    @quest.when(lambda s: s.oil == 0, rule="Darkness")
    def gutter(table):
        table.tell("Dark.")

    with pytest.raises(RuleError, match=r"gutter .* keeps firing"):
        Play(toy.scenario(quest)).set("oil", 0)


def test_a_state_that_cannot_be_drawn_or_saved_is_not_kept():
    quest = toy.lighthouse()

    @quest.reminder(rule="Ratios")
    def ratio(state):
        yield f"{1 // state.oil}"

    @quest.action(None, "Spill", rule="Spills")
    def spill(table):
        table.state.wreck = None

    game = Play(toy.scenario(quest))
    with pytest.raises(RuleError, match="ratio"):
        game.set("oil", 0)
    with pytest.raises(RuleError, match="wreck must be a whole number"):
        game.do("spill")
    assert (game["oil"], game["wreck"]) == (3, 7)


def test_set_up_takes_answers_rulings_and_values():
    game = Play(toy.scenario(), keepers=3, storms="wild", oil=9)
    assert (game["keepers"], game["storms"], game["oil"]) == (3, "wild", 9)


@pytest.mark.parametrize(("given", "cause"), [({"keeper": "2"}, "Did you mean keepers"), ({"keepers": "9"}, "1 to 3")])
def test_set_up_refuses_what_it_cannot_use(given, cause):
    with pytest.raises(CommandError, match=cause):
        Session.start(toy.scenario(), given)


def test_a_muted_reminder_stays_away_until_it_is_unmuted(game):
    game.next()
    assert "wick" in game.says
    assert "wick" not in game.run("mute trim").next(2).says
    assert "wick" in game.run("mute trim").says


def test_life_set_by_hand_defeats_and_revives(game):
    assert game.set("hero-1.grit", 0)["hero-1.status"] == "defeated"
    assert game.set("hero-1.grit", 2)["hero-1.status"] == "in-play"
    assert game.do("heal", target="hero-1", amount=9)["hero-1.grit"] == 4


def test_control_characters_never_get_in(game):
    game.send("set hero-1.name \x1b[31mA\u202eda\x07")
    assert game["hero-1.name"] == "[31mAda"
