import pytest
from hypothesis import given
from hypothesis import strategies as st

from gm_assistant.engine.errors import CommandError
from gm_assistant.engine.run import history
from tests import toy
from tests.support import Play

KEYS = st.sampled_from(["a", "b", "c", "d.e"])
TREES = st.recursive(st.integers(0, 3) | st.lists(st.integers(0, 1)), lambda inner: st.dictionaries(KEYS, inner))
DOCUMENTS = st.fixed_dictionaries({"state": st.dictionaries(KEYS, TREES)})


@given(DOCUMENTS, DOCUMENTS)
def test_changes_turn_any_document_into_any_other_in_order(source, target):
    result = history.patched(source, history.changes(source, target))
    assert result == target
    assert list(result["state"]) == list(target["state"])


def test_undo_and_redo_name_the_step_and_are_exact():
    game = Play(toy.scenario())
    before = game.view
    after = game.next(storm=True).view
    assert game.send("undo") == "Undid: Night phase"
    assert game.view == before
    game.send("redo")
    assert game.view == after


def test_a_new_step_ends_redo_but_a_cancelled_one_does_not():
    game = Play(toy.scenario()).next()
    game.send("undo")
    game.send("do fish")
    game.send("cancel")
    assert len(game.session.history.undone) == 1
    assert game.set("oil", 1).session.history.undone == []


def test_jump_goes_both_ways():
    game = Play(toy.scenario()).set("oil", 4).set("oil", 5).set("oil", 6)
    assert game.run("jump 3")["oil"] == 4
    assert game.run("jump 5")["oil"] == 6


def test_undoing_set_up_asks_its_questions_again():
    game = Play(toy.scenario(), keepers=2)
    game.send("undo")
    game.send("undo")
    assert (game.view.question.id, game.view.question.default) == ("keepers", 2)
    with pytest.raises(CommandError, match="nothing to undo"):
        game.send("undo")


def test_old_steps_keep_their_line_but_cannot_be_undone(monkeypatch):
    monkeypatch.setattr(history, "UNDO_DEPTH", 2)
    game = Play(toy.scenario()).set("oil", 4).set("oil", 5).set("oil", 6)
    game.run("undo", times=2)
    with pytest.raises(CommandError, match="too far back"):
        game.send("undo")
    assert game["oil"] == 4
    assert "Set-up" in game.send("log")
